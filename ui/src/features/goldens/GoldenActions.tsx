import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import type { GoldenForm } from "../../ipc/generated/GoldenForm";
import { EditButton, RemoveButton } from "../evals/CaseMarks";
import { offerUndo } from "../history/offerUndo";

interface Props {
  skill: string;
  form?: GoldenForm;
  onEdit: (form: GoldenForm) => void;
}

/** Nothing while an approval stands, or the skill is read-only. */
export function GoldenActions({ skill, form, onEdit }: Props) {
  const remove = useAction("remove_golden", offerUndo);
  if (!form?.can_remove) return null;
  const name = t("golden-named", { id: form.draft.id });
  return (
    <div className="inline">
      <EditButton name={name} onPress={() => onEdit(form)} />
      <RemoveButton name={name} onPress={() => remove.run({ id: skill, token: form.token })} />
    </div>
  );
}
