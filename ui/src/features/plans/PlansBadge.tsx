import { useQuery } from "@tanstack/react-query";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";

/** Beside the sidebar's entry: the blocked tasks if there are any, or else how far the runs are. */
export function PlansBadge() {
  const entries = useQuery(read("plan_runs")).data ?? [];
  const live = entries.flatMap(({ id, progress }) => (id.archive === null && progress) || []);
  const sum = (field: "done" | "total" | "blocked") =>
    live.reduce((count, progress) => count + progress[field], 0);
  const blocked = sum("blocked");
  if (blocked > 0) return <span className="badge">{t("plans-blocked", { blocked })}</span>;
  return sum("total") > 0 && <span className="count">{`${sum("done")}/${sum("total")}`}</span>;
}
