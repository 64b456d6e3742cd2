import { Zap } from "lucide-react";
import type { CSSProperties } from "react";
import { Button, type ButtonProps } from "react-aria-components";
import { t } from "../../i18n/messages";
import type { PlanReadiness } from "../../ipc/generated/PlanReadiness";
import type { PlanTask } from "../../ipc/generated/PlanTask";
import { VisibleText } from "../viewer/invisible";
import { STATUS_ICONS, statusName, taskId } from "./looks";
import { waitsOf } from "./waits";
import "./TaskCard.css";

/** What the board and the graph are drawn from. */
export interface TasksProps {
  tasks: PlanTask[];
  /** `null` for a closed run. */
  readiness: PlanReadiness | null;
  onOpen: (task: number) => void;
}

interface Props
  extends Omit<TasksProps, "tasks">,
    Pick<ButtonProps, "onHoverChange" | "onFocusChange"> {
  task: PlanTask;
  /** In the graph it has a fixed size, and no column to say its status. */
  isNode?: boolean;
  isFaded?: boolean;
  style?: CSSProperties;
}

export function TaskCard({ task, readiness, onOpen, isNode, isFaded, ...props }: Props) {
  const { id, name, status } = task;
  const Icon = STATUS_ICONS[status];
  const isNext = readiness?.next.includes(id) ?? false;
  const waits = readiness && !isNode ? waitsOf(task, readiness) : [];
  const mark = (isNext && t("plans-next")) || (task.owes_review && t("plans-unreviewed"));
  return (
    <Button
      {...props}
      className={isNode ? "plan-task plan-node" : "plan-task"}
      data-status={status}
      data-next={isNext}
      data-debt={task.owes_review}
      data-faded={isFaded}
      onPress={() => onOpen(id)}
    >
      <span className="plan-task-head">
        <Icon />
        <strong>{taskId(id)}</strong>
        {task.flips && (
          <span className="plan-flip" title={t("plans-flip-text")}>
            <Zap />
            {t("plans-flip")}
          </span>
        )}
        <span className="plan-task-mark truncate">{mark || (isNode && statusName(status))}</span>
      </span>
      <span className="plan-task-name" title={name}>
        <VisibleText text={name} />
      </span>
      {waits.map((wait) => (
        <span key={wait} className="soft small">
          {wait}
        </span>
      ))}
    </Button>
  );
}
