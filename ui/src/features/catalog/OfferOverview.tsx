import type { ReactNode } from "react";
import { FoldedList } from "../../components/Folded";
import { Facts, PageBody, Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { AuditHit } from "../../ipc/generated/AuditHit";
import type { CatalogPreview } from "../../ipc/generated/CatalogPreview";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { Quote } from "../audit/Hit";
import { Summary } from "../audit/Summary";
import { isFlagged, worstFirst } from "../audit/worstFirst";
import { auditLook } from "../marks/looks";
import { useShortPath } from "../marks/Path";
import { VisibleText } from "../viewer/invisible";
import { costOf, overlapOf } from "./marks";
import { offerRoute } from "./route";
import "../audit/AuditTab.css";
import "../skill/OverviewTab.css";

export function OfferOverview({ preview }: { preview: CatalogPreview }) {
  const { card, scorecard, extras, to_do } = preview;
  const short = useShortPath();
  const checks = worstFirst(scorecard.groups).flatMap((group) => group.checks);
  const hits = checks.flatMap((check) => check.hits).filter(({ status }) => isFlagged(status));
  return (
    <PageBody>
      <div className="overview">
        <p className="overview-lead overview-description">
          <VisibleText text={card.description} />
        </p>
        <div className="column">
          <Summary audit={preview} />
          <Listed title={t("offer-findings")} items={hits}>
            {(hit) => <Hit id={card.id} hit={hit} />}
          </Listed>
          <Listed title={t("offer-to-do")} items={to_do}>
            {({ message }) => message}
          </Listed>
        </div>
        <div className="column">
          <Section title={t("about")}>
            <div className="block">
              <Facts
                facts={[
                  [t("catalog-source"), short(card.source)],
                  [t("offer-folder"), card.path],
                  [t("offer-plugin"), card.plugin],
                  [t("version"), card.version ?? card.commit?.slice(0, 7)],
                  [t("tokens"), costOf(card)],
                ]}
              />
            </div>
          </Section>
          <Listed title={t("offer-overlaps")} items={card.overlaps}>
            {(overlap) => (
              <div className="inline">
                <span className="grow">{overlapOf(overlap)}</span>
                <RouteLink to={skillRoute(overlap.id)}>{t("offer-see-mine")}</RouteLink>
              </div>
            )}
          </Listed>
          <Listed title={t("offer-extras")} items={extras}>
            {(extra) => <VisibleText text={extra} />}
          </Listed>
        </div>
      </div>
    </PageBody>
  );
}

interface ListedProps<T> {
  title: string;
  items: T[];
  children: (item: T) => ReactNode;
}

function Listed<T>({ title, items, children }: ListedProps<T>) {
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <FoldedList items={items} first={5}>
        {(item, index) => (
          <li key={index} className="block">
            {children(item)}
          </li>
        )}
      </FoldedList>
    </Section>
  );
}

function Hit({ id, hit: { file, line, status, why, match } }: { id: string; hit: AuditHit }) {
  return (
    <div className="stack">
      <div className="hit-heading">
        <Pill look={auditLook[status]}>{t(`audit-status-${status}`)}</Pill>
        <span className="grow">
          <VisibleText text={why} />
        </span>
        <RouteLink to={offerRoute(id, { path: file, line })}>
          <VisibleText text={`${file}:${line}`} />
        </RouteLink>
      </div>
      <Quote text={match} />
    </div>
  );
}
