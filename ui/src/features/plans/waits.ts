import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { PlanReadiness } from "../../ipc/generated/PlanReadiness";
import type { PlanTask } from "../../ipc/generated/PlanTask";
import { taskId, taskIds } from "./looks";

/** Why a task that is still to do is not among the next. */
export function waitsOf(task: PlanTask, readiness: PlanReadiness): string[] {
  const { id } = task;
  if (task.status !== "todo" || !readiness.has_graph || readiness.next.includes(id)) return [];
  const lacking = id === readiness.flip_pending ? readiness.flip_needs : readiness.waiting[id];
  if (lacking?.length) return needsBySupplier(lacking, readiness);
  if (task.flips) return [t("plans-wait-alone")];
  if (readiness.flip_in_flight) return [t("plans-wait-flip")];
  const inFlight = readiness.in_flight_clashes
    .filter((clash) => clash.task === id)
    .map(({ paths, ...clash }) =>
      t("plans-wait-in-flight", { paths: joinItems(paths), task: taskId(clash.with) }),
    );
  const inWave = readiness.clashes
    .filter(({ tasks: [first, second] }) => second === id && readiness.wave.includes(first))
    .map(({ paths, tasks: [first] }) =>
      t("plans-wait-in-wave", { paths: joinItems(paths), task: taskId(first) }),
    );
  return [...inFlight, ...inWave];
}

function needsBySupplier(symbols: string[], { suppliers }: PlanReadiness): string[] {
  const groups = new Map<string, string[]>();
  for (const symbol of symbols) {
    const tasks = taskIds(suppliers[symbol] ?? []);
    groups.set(tasks, [...(groups.get(tasks) ?? []), symbol]);
  }
  return [...groups].map(([tasks, names]) =>
    tasks === ""
      ? t("plans-wait-unoffered", { symbols: joinItems(names) })
      : t("plans-wait-needs", { symbols: joinItems(names), tasks }),
  );
}
