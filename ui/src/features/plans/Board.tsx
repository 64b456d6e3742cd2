import { FoldedList } from "../../components/Folded";
import { t } from "../../i18n/messages";
import type { PlanStatus } from "../../ipc/generated/PlanStatus";
import { STATUSES, statusName } from "./looks";
import { TaskCard, type TasksProps } from "./TaskCard";

export function Board({ tasks, readiness, onOpen }: TasksProps) {
  if (tasks.length === 0) return <p className="panel block soft">{t("plans-no-tasks")}</p>;
  const next = readiness?.next ?? [];
  const ordered = [...tasks].sort(
    (a, b) => Number(next.includes(b.id)) - Number(next.includes(a.id)),
  );
  const hasUnknown = tasks.some(({ status }) => status === "unknown");
  const columns: PlanStatus[] = hasUnknown ? [...STATUSES, "unknown"] : STATUSES;
  return (
    <div className="plan-board">
      {columns.map((status) => {
        const held = ordered.filter((task) => task.status === status);
        return (
          <section key={status} aria-label={statusName(status)}>
            <h3>
              {statusName(status)} <span className="count">{held.length}</span>
            </h3>
            <FoldedList items={held} first={40} className="plan-cards">
              {(task) => (
                <li key={task.id}>
                  <TaskCard task={task} readiness={readiness} onOpen={onOpen} />
                </li>
              )}
            </FoldedList>
          </section>
        );
      })}
    </div>
  );
}
