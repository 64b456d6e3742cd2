import { formatDay } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Usage } from "../../ipc/generated/Usage";

/** With no transcripts to read, use is unknown. That is not the same as never used. */
export function usesOf(usage: Usage): string {
  return usage.kind === "unknown" ? t("usage-unknown") : t("usage-uses", { count: usage.uses });
}

/** The count, and the day of the last use if there was one. */
export function usageInFull(usage: Usage): string {
  if (usage.kind === "unknown") return t("usage-unknown-text");
  if (usage.last_used === null) return usesOf(usage);
  return t("usage-last", { uses: usesOf(usage), day: formatDay(usage.last_used) });
}
