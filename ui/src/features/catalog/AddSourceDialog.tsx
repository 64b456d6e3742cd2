import { useState } from "react";
import { Button } from "../../components/Button";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { SourceView } from "../../ipc/generated/SourceView";
import type { UiError } from "../../ipc/generated/UiError";
import { amend } from "../../navigation/history";
import { catalogRoute } from "./route";

export function AddSourceDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  // Of the three ways, the one that was tried last.
  const [error, onError] = useState<UiError | null>(null);
  const onSuccess = (added: SourceView | null) => {
    if (added === null) return;
    amend(catalogRoute({ source: added.address }));
    onClose();
  };
  const fetch = useCommand("start_fetch", { onSuccess: onClose, onError });
  const folder = useCommand("pick_source_folder", { onSuccess, onError });
  const archive = useCommand("pick_source_archive", { onSuccess, onError });
  return (
    <FormDialog
      title={t("sources-add-title")}
      action={t("sources-add")}
      isBlocked={text.trim() === ""}
      command={{ isPending: fetch.isPending, error }}
      onSubmit={() => fetch.run({ request: { kind: "add", text } })}
      onClose={onClose}
    >
      <Field
        autoFocus
        label={t("sources-address")}
        placeholder={t("sources-address-example")}
        hint={t("sources-address-hint")}
        value={text}
        onChange={setText}
      />
      <div className="inline">
        <span className="soft">{t("sources-local")}</span>
        <Button isPending={folder.isPending} onPress={() => folder.run()}>
          {t("sources-pick-folder")}
        </Button>
        <Button isPending={archive.isPending} onPress={() => archive.run()}>
          {t("sources-pick-archive")}
        </Button>
      </div>
    </FormDialog>
  );
}
