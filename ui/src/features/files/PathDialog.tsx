import { useState } from "react";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { Applied } from "../../ipc/generated/Applied";
import { amend } from "../../navigation/history";
import { editorRoute, fileRoute } from "../../navigation/routes";
import { offerUndo } from "../history/offerUndo";

interface Props {
  skill: string;
  /** The file to rename. With none, a file is added. */
  from?: string;
  onClose: () => void;
}

export function PathDialog({ skill: id, from, onClose }: Props) {
  const [typed, setTyped] = useState(from ?? "");
  const path = typed.trim();
  const onSuccess = (applied: Applied) => {
    offerUndo(applied);
    amend(from === undefined ? editorRoute(id, path) : fileRoute(id, path));
    onClose();
  };
  const add = useCommand("add_file", { onSuccess });
  const rename = useCommand("rename_file", { onSuccess });
  const form =
    from === undefined
      ? {
          title: t("file-add"),
          action: t("file-add-action"),
          command: add,
          onSubmit: () => add.run({ id, path, text: "" }),
        }
      : {
          title: t("file-rename-title", { path: from }),
          action: t("file-rename-action"),
          command: rename,
          onSubmit: () => rename.run({ id, from, to: path }),
        };
  return (
    <FormDialog {...form} onClose={onClose}>
      <Field
        autoFocus
        label={t("file-path")}
        placeholder={t("file-path-example")}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}
