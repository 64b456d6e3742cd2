import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Field } from "../../components/Fields";
import { Fold } from "../../components/Folded";
import { FormDialog } from "../../components/FormDialog";
import { useLiveCheck } from "../../components/useLiveCheck";
import { t } from "../../i18n/messages";
import type { MissView } from "../../ipc/generated/MissView";
import type { TaskDraft } from "../../ipc/generated/TaskDraft";
import type { TaskView } from "../../ipc/generated/TaskView";
import { useSaving } from "../history/useSaving";
import { Expectations, judged } from "./Expectations";

/** The task to edit, or the miss that a new one closes, or neither. */
export interface TaskSubject {
  task?: TaskView;
  miss?: MissView;
}

function blankDraft(expectation = ""): TaskDraft {
  return {
    id: "",
    prompt: "",
    expectations: [judged(expectation)],
    expected_output: "",
    files: [],
  };
}

export function TaskDialog(props: TaskSubject & { skill: string; onClose: () => void }) {
  const { skill: id, task, miss, onClose } = props;
  const [draft, setDraft] = useState(task?.draft ?? blankDraft(miss?.should_have));
  const edit = (changes: Partial<TaskDraft>) => setDraft({ ...draft, ...changes });
  const add = useSaving("add_task", onClose);
  const change = useSaving("change_task", onClose);
  const live = useLiveCheck("check_task", { id, token: task?.token ?? null, draft });
  const check = live?.answer;
  // A field that is still blank is no mistake.
  const isBegun = !!live?.asked.draft.prompt.trim();
  const problems = live?.asked.draft.expectations.map(
    ({ text }, at) => text && check?.expectations[at],
  );

  const save = () => {
    const filled = { ...draft, expectations: draft.expectations.filter(({ text }) => text !== "") };
    if (task) change.run({ id, token: task.token, draft: filled });
    else add.run({ id, draft: filled, closes: miss?.id ?? null });
  };
  const newTitle = miss ? t("task-from-miss", { miss: miss.id }) : t("task-add");
  return (
    <FormDialog
      title={task ? t("task-edit", { id: task.draft.id }) : newTitle}
      action={task ? t("case-save") : t("case-add")}
      command={task ? change : add}
      onSubmit={save}
      onClose={onClose}
    >
      {miss && <p className="soft">{t("task-miss-text", { what: miss.what })}</p>}
      <Field
        autoFocus
        rows={3}
        label={t("task-prompt")}
        placeholder={miss ? t("task-prompt-of-miss") : t("task-prompt-example")}
        error={isBegun ? check?.prompt : null}
        value={draft.prompt}
        onChange={(prompt) => edit({ prompt })}
      />
      <Expectations
        expectations={draft.expectations}
        problems={problems ?? []}
        onChange={(expectations) => edit({ expectations })}
      />
      {isBegun && check?.whole && <Banner tone="warn">{check.whole}</Banner>}
      <Fold label={t("task-more")}>
        <div className="stack">
          <Field
            label={t("case-id")}
            placeholder={t("case-id-chosen")}
            isReadOnly={!!task}
            error={check?.id}
            value={draft.id}
            onChange={(text) => edit({ id: text })}
          />
          <Field
            rows={2}
            label={t("task-expected-output")}
            value={draft.expected_output}
            onChange={(expected_output) => edit({ expected_output })}
          />
          <Field
            rows={2}
            label={t("task-files")}
            hint={t("task-files-hint")}
            error={check?.files}
            value={draft.files.join("\n")}
            onChange={(text) => edit({ files: text.split("\n") })}
          />
        </div>
      </Fold>
    </FormDialog>
  );
}
