import { useState } from "react";
import { Segments } from "../../components/Choices";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { useLiveCheck } from "../../components/useLiveCheck";
import { t } from "../../i18n/messages";
import type { TriggerView } from "../../ipc/generated/TriggerView";
import { useSaving } from "../history/useSaving";

interface Props {
  skill: string;
  onClose: () => void;
}

export function AddTriggersDialog(props: Props & { title: string; fires: boolean }) {
  const { skill: id, title, fires, onClose } = props;
  const [text, setText] = useState("");
  const add = useSaving("add_triggers", onClose);
  const checks = useLiveCheck("check_pasted", { id, text })?.answer ?? [];
  const skipped = checks.flatMap(({ query, problem }) =>
    problem === null ? [] : [t("triggers-skipped", { query, problem })],
  );
  return (
    <FormDialog
      title={title}
      action={t("case-add")}
      command={add}
      onSubmit={() => add.run({ id, text, fires })}
      onClose={onClose}
    >
      <Field
        autoFocus
        rows={8}
        label={t("triggers-text")}
        placeholder={fires ? t("triggers-yes-none") : t("triggers-no-none")}
        hint={t("triggers-text-hint")}
        value={text}
        onChange={setText}
      />
      <div className="field-error" role="status">
        {[...new Set(skipped)].map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </FormDialog>
  );
}

export function EditTriggerDialog({
  skill: id,
  trigger,
  onClose,
}: Props & { trigger: TriggerView }) {
  const { token } = trigger;
  const [draft, setDraft] = useState(trigger.draft);
  const change = useSaving("change_trigger", onClose);
  const checks = useLiveCheck("check_trigger", { id, token, query: draft.query })?.answer;
  return (
    <FormDialog
      title={t("trigger-edit")}
      action={t("case-save")}
      command={change}
      onSubmit={() => change.run({ id, token, draft })}
      onClose={onClose}
    >
      <Field
        autoFocus
        rows={3}
        label={t("trigger-query")}
        error={checks?.[0]?.problem}
        value={draft.query}
        onChange={(query) => setDraft({ ...draft, query })}
      />
      <div className="inline">
        <Segments<"yes" | "no">
          label={t("trigger-verdict")}
          options={[
            { value: "yes", label: t("triggers-yes") },
            { value: "no", label: t("triggers-no") },
          ]}
          value={draft.should_trigger ? "yes" : "no"}
          onChange={(verdict) => setDraft({ ...draft, should_trigger: verdict === "yes" })}
        />
      </div>
    </FormDialog>
  );
}
