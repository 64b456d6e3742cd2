import type { AuditGroup } from "../../ipc/generated/AuditGroup";
import type { AuditStatus } from "../../ipc/generated/AuditStatus";

const ORDER: AuditStatus[] = ["fail", "warn", "info", "pass"];

export const isFlagged = (status: AuditStatus) => status === "fail" || status === "warn";

/** Accepted findings keep their group's place, so that accepting one does not move the page. */
export function worstFirst(groups: AuditGroup[]): AuditGroup[] {
  const rank = ({ verdict, checks }: AuditGroup) => {
    const flags: AuditStatus[] = checks
      .flatMap(({ hits }) => hits.map(({ status }) => status))
      .filter(isFlagged);
    return ORDER.findIndex((status) => status === verdict || flags.includes(status));
  };
  return [...groups].sort((a, b) => rank(a) - rank(b));
}
