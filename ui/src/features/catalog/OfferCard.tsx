import { Button } from "../../components/Button";
import { Tag } from "../../components/Pill";
import { formatCompact } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { CatalogCard } from "../../ipc/generated/CatalogCard";
import { RouteLink } from "../../navigation/RouteLink";
import { AuditPill, costOf, OfferLevel, overlapOf } from "./marks";
import { offerRoute } from "./route";
import "../../components/Card.css";

interface Props {
  card: CatalogCard;
  sourceName?: string;
  onInstall: () => void;
}

export function OfferCard({ card, sourceName, onInstall }: Props) {
  const { name, plugin, version, tokens, installed, fault } = card;
  const [closest] = card.overlaps;
  const remark = fault ?? (closest ? overlapOf(closest) : t("offer-no-overlap"));
  return (
    <article className="card panel" aria-label={name}>
      <div className="card-line">
        <h3 className="truncate" title={name}>
          <RouteLink className="name-link" to={offerRoute(card.id)}>
            {name}
          </RouteLink>
        </h3>
        <OfferLevel card={card} />
      </div>
      <p className="card-description">{card.description || <em>{t("no-description")}</em>}</p>
      <div className="card-tags">
        {installed && <Tag tone="good">{t("mark-installed")}</Tag>}
        <Tag>{sourceName ?? card.source}</Tag>
        {plugin !== null && <Tag>{t("mark-plugin", { name: plugin })}</Tag>}
        {version !== null && <Tag>{version}</Tag>}
      </div>
      <div className="card-line">
        <AuditPill card={card} />
        {tokens !== null && (
          <span className="count truncate" title={costOf(card)}>
            {t("card-tokens", { tokens: formatCompact(tokens) })}
          </span>
        )}
      </div>
      <div className="card-line card-next" title={remark}>
        <span className={closest || fault ? "truncate" : "truncate soft"}>{remark}</span>
        {fault === null && (
          <Button variant="link" onPress={onInstall}>
            {installed ? t("offer-add-agents") : t("offer-install")}
          </Button>
        )}
      </div>
    </article>
  );
}
