import { useQuery } from "@tanstack/react-query";
import { Segments } from "../../components/Choices";
import { SwitchRow } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { Facts } from "../../components/Page";
import { Loaded } from "../../components/States";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { PlanBoard } from "../../ipc/generated/PlanBoard";
import type { PlanRunId } from "../../ipc/generated/PlanRunId";
import type { PlanTask } from "../../ipc/generated/PlanTask";
import type { PlanTaskChange } from "../../ipc/generated/PlanTaskChange";
import { FileDiffs } from "../viewer/Diff";
import { STATUSES, statusName, taskId, taskIds } from "./looks";
import { waitsOf } from "./waits";

interface Props {
  run: PlanRunId;
  board: PlanBoard;
  task: PlanTask;
  onClose: () => void;
}

export function TaskDialog({ run, board: { readiness }, task, onClose }: Props) {
  const command = useCommand("change_plan_task");
  const change = (fields: Partial<PlanTaskChange>) =>
    command.run({
      tree: run.tree,
      change: { task: task.id, status: null, reviewed: null, ...fields },
    });
  const isLive = run.archive === null;
  const need = (symbol: string) => {
    const tasks = taskIds(readiness.suppliers[symbol] ?? []);
    return tasks ? t("plans-need-from", { symbol, tasks }) : symbol;
  };
  return (
    <FormDialog
      isWide
      title={`${taskId(task.id)} ${task.name}`}
      action={null}
      command={command}
      onSubmit={onClose}
      onClose={onClose}
    >
      {isLive && (
        <div className="plan-controls stack">
          <div className="inline">
            <span className="grow">{t("plans-task-status")}</span>
            <Segments
              label={t("plans-task-status")}
              options={STATUSES.map((value) => ({ value, label: statusName(value) }))}
              value={task.status}
              onChange={(status) => change({ status })}
            />
          </div>
          <SwitchRow
            label={t("plans-reviewed")}
            description={t("plans-reviewed-text")}
            isOn={task.reviewed}
            onChange={(reviewed) => change({ reviewed })}
          />
        </div>
      )}
      <Facts
        facts={[
          [t("plans-task-status"), !isLive && statusName(task.status)],
          [t("plans-preflight-review"), !isLive && task.reviewed && t("plans-reviewed")],
          [t("plans-flip"), task.flips && t("plans-flip-text")],
          [t("plans-task-waits"), isLive && waitsOf(task, readiness).join(" · ")],
          [t("plans-task-needs"), joinItems(task.needs.map(need))],
          [t("plans-task-offers"), joinItems(task.offers)],
          [t("plans-task-touches"), joinItems(task.touches)],
          [t("plans-task-tier"), task.tier !== null && t("plans-tier", { tier: task.tier })],
          [t("plans-model"), task.model],
          [t("plans-effort"), task.effort],
          [t("plans-task-base"), task.base],
          [t("plans-task-commit"), task.commit],
        ]}
      />
      {task.base !== null && task.commit !== null ? (
        <Changes run={run} task={task.id} />
      ) : (
        <p className="soft small">{t("plans-diff-later")}</p>
      )}
    </FormDialog>
  );
}

function Changes({ run, task }: { run: PlanRunId; task: number }) {
  return (
    <Loaded query={useQuery(read("plan_task_diff", { run, task }))}>
      {({ files, left_out }) => (
        <>
          <h3>{t("plans-diff", { count: files.length + left_out })}</h3>
          <FileDiffs files={files} />
          {left_out > 0 && <p className="soft">{t("plans-diff-left-out", { count: left_out })}</p>}
        </>
      )}
    </Loaded>
  );
}
