import type { AuditGroup } from "../../ipc/generated/AuditGroup";
import type { AuditStatus } from "../../ipc/generated/AuditStatus";

const ORDER: AuditStatus[] = ["fail", "warn", "info", "pass"];

export const isFlagged = (status: AuditStatus) => status === "fail" || status === "warn";

/**
 * Groups with something to read come first. An accepted finding keeps its group's place, so that
 * accepting it does not move the page.
 */
export function worstFirst(groups: AuditGroup[]): AuditGroup[] {
  const rank = ({ verdict, checks }: AuditGroup) => {
    const hits = checks.flatMap((check) => check.hits);
    const worst = ORDER.find((it) => isFlagged(it) && hits.some(({ status }) => status === it));
    return worst ? ORDER.indexOf(worst) : ORDER.length + ORDER.indexOf(verdict);
  };
  return [...groups].sort((a, b) => rank(a) - rank(b));
}
