import { Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Confirm } from "../../components/Modal";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { useAction } from "../../components/useAction";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { EvalsPage } from "../../ipc/generated/EvalsPage";
import type { TaskView } from "../../ipc/generated/TaskView";
import { amend } from "../../navigation/history";
import type { SkillRoute } from "../../navigation/routes";
import { offerUndo } from "../history/offerUndo";
import { ConversationDialog } from "../starting/ConversationDialog";
import { VisibleText } from "../viewer/invisible";
import { CaseNotes, EditButton, RemoveButton } from "./CaseMarks";
import { TaskDialog, type TaskSubject } from "./TaskDialog";

export function Tasks({ evals, route }: { evals: EvalsPage; route: SkillRoute }) {
  const { id, fromMiss } = route;
  const isLocked = evals.read_only !== null;
  const [open, setOpen] = useState<TaskSubject | "conversation" | undefined>(
    fromMiss && { miss: fromMiss },
  );
  const close = () => setOpen(undefined);
  useEffect(() => {
    if (route.fromMiss) amend({ ...route, fromMiss: undefined });
  }, [route]);
  const remove = useAction("remove_task", offerUndo);

  const adding = !isLocked && (
    <div className="inline">
      <Button onPress={() => setOpen("conversation")}>{t("conversation-pick")}</Button>
      <Button variant="primary" onPress={() => setOpen({})}>
        <Plus />
        {t("task-add")}
      </Button>
    </div>
  );
  return (
    <>
      <Section title={t("tasks")} aside={adding}>
        {evals.tasks.length === 0 ? (
          <p className="block soft">{t("tasks-none")}</p>
        ) : (
          <FoldedList items={evals.tasks} first={20}>
            {(task) => (
              <TaskRow
                key={task.draft.id}
                task={task}
                isLocked={isLocked}
                onEdit={() => setOpen({ task })}
                onRemove={() => remove.run({ id, token: task.token })}
              />
            )}
          </FoldedList>
        )}
      </Section>
      {open === "conversation" ? (
        <ConversationDialog skill={id} onClose={close} />
      ) : (
        open && <TaskDialog skill={id} {...open} onClose={close} />
      )}
    </>
  );
}

interface RowProps {
  task: TaskView;
  isLocked: boolean;
  onEdit: () => void;
  onRemove: () => void;
}

function TaskRow({ task, isLocked, onEdit, onRemove }: RowProps) {
  const { id, prompt, expectations } = task.draft;
  const name = t("task-named", { id });
  const misses = joinItems(task.guards);
  return (
    <li className="row case" aria-label={name}>
      <div className="grow">
        <div className="task-heading">
          <strong className="case-text">
            <VisibleText text={prompt} />
          </strong>
          {misses && <Tag>{t("task-guards", { misses })}</Tag>}
          <span className="path truncate">
            <VisibleText text={id} />
          </span>
        </div>
        <FoldedList items={expectations} first={4} className="task-expectations">
          {({ kind, text }, index) => (
            <li key={index} className="case-text" data-kind={kind}>
              {kind !== "judged" && <span className="soft">{t(`expectation-kind-${kind}`)} </span>}
              <span>
                <VisibleText text={text} />
              </span>
            </li>
          )}
        </FoldedList>
        <CaseNotes view={task} isLocked={isLocked} />
      </div>
      {task.read_only === null && (
        <div className="case-actions">
          <EditButton name={name} onPress={onEdit} />
          {misses ? (
            <Confirm
              title={t("task-unguard-title", { id })}
              text={t("task-unguard-text", { misses })}
              action={t("remove")}
              onConfirm={onRemove}
            >
              <RemoveButton name={name} />
            </Confirm>
          ) : (
            <RemoveButton name={name} onPress={onRemove} />
          )}
        </div>
      )}
    </li>
  );
}
