import { useState } from "react";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import type { GoldenForm } from "../../ipc/generated/GoldenForm";
import { useSaving } from "../history/useSaving";

interface Props {
  skill: string;
  /** Of the golden to edit. */
  form?: GoldenForm;
  onClose: () => void;
}

export function GoldenDialog({ skill: id, form, onClose }: Props) {
  const [draft, setDraft] = useState(form?.draft ?? { id: "", input: "", output: "" });
  const bind = (field: keyof typeof draft) => ({
    value: draft[field],
    onChange: (text: string) => setDraft({ ...draft, [field]: text }),
  });
  const add = useSaving("add_golden", onClose);
  const change = useSaving("change_golden", onClose);
  const title = form ? t("golden-edit", { id: form.draft.id }) : t("golden-add");
  const isLocked = !!form?.read_only;
  return (
    <FormDialog
      title={title}
      action={isLocked ? null : form ? t("case-save") : t("case-add")}
      command={form ? change : add}
      onSubmit={() =>
        form ? change.run({ id, token: form.token, draft }) : add.run({ id, draft })
      }
      onClose={onClose}
    >
      <p className="soft">{form?.read_only ?? t("golden-form-text")}</p>
      <Field
        autoFocus
        rows={4}
        isReadOnly={isLocked}
        label={t("golden-input")}
        {...bind("input")}
      />
      <Field rows={10} isReadOnly={isLocked} label={t("golden-output")} {...bind("output")} />
      {!form && <Field label={t("case-id")} placeholder={t("case-id-chosen")} {...bind("id")} />}
    </FormDialog>
  );
}
