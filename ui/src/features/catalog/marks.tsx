import { Pill } from "../../components/Pill";
import { formatRate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { CatalogCard } from "../../ipc/generated/CatalogCard";
import type { CatalogOverlap } from "../../ipc/generated/CatalogOverlap";
import { auditLook, statusLook } from "../marks/looks";
import { LevelMark } from "../marks/Marks";

export function OfferLevel({ card: { level, level_label } }: { card: CatalogCard }) {
  return level_label !== null && <LevelMark level={level} label={level_label} />;
}

/** A skill that could not be read has no audit, which is not a pass. */
export function AuditPill({ card: { audit } }: { card: CatalogCard }) {
  if (audit === null) return <Pill look={statusLook.broken}>{t("offer-faulty")}</Pill>;
  const more = Math.max(audit.risks - 1, 0);
  return (
    <Pill look={auditLook[audit.status]}>{t("offer-risk", { label: audit.label, more })}</Pill>
  );
}

export function costOf({ listing_tokens: always, tokens: used }: CatalogCard) {
  return always === null || used === null ? undefined : t("offer-cost", { always, used });
}

export function overlapOf({ name, same_name, score }: CatalogOverlap): string {
  return same_name || score === null
    ? t("offer-namesake")
    : t("offer-overlap", { name, share: formatRate(score) });
}
