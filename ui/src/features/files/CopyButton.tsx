import { Copy } from "lucide-react";
import { useState } from "react";
import { DialogButton } from "../../components/DialogButton";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { notify } from "../../components/Toasts";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { navigate } from "../../navigation/history";
import { HomePicker, useHome } from "../folders/HomePicker";
import { offerUndo } from "../history/offerUndo";

/** The way to change a skill that its agent would overwrite. */
export function CopyButton({ page }: { page: SkillPage }) {
  return (
    <DialogButton dialog={(close) => <CopyDialog page={page} onClose={close} />}>
      <Copy />
      {t("copy-skill")}
    </DialogButton>
  );
}

function CopyDialog({ page, onClose }: { page: SkillPage; onClose: () => void }) {
  const [name, setName] = useState(page.card.name.split(":").at(-1) ?? "");
  const home = useHome();
  const copy = useCommand("copy_skill", {
    onSuccess: ({ id, applied, left_out }) => {
      offerUndo(applied);
      if (left_out.length > 0) {
        notify({ tone: "warn", title: t("copy-left-out"), body: joinItems(left_out) });
      }
      navigate({ screen: "skill", id, tab: "files" });
    },
  });
  return (
    <FormDialog
      title={t("copy-skill")}
      action={t("copy-action")}
      command={copy}
      onSubmit={() => copy.run({ id: page.card.id, home: home.path, name: name.trim() })}
      onClose={onClose}
    >
      <p className="soft">
        {page.read_only} {t("copy-text")}
      </p>
      <Field label={t("copy-name")} value={name} onChange={setName} />
      <HomePicker home={home} />
    </FormDialog>
  );
}
