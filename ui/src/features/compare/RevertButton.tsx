import { useQuery } from "@tanstack/react-query";
import { DialogButton } from "../../components/DialogButton";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { useSaving } from "../history/useSaving";
import { FileDiffs } from "../viewer/Diff";

interface Props {
  id: string;
  to: string;
}

export function RevertButton(props: Props) {
  return (
    <DialogButton dialog={(close) => <RevertDialog {...props} onClose={close} />}>
      {t("undo-edit-open")}
    </DialogButton>
  );
}

function RevertDialog({ id, to, onClose }: Props & { onClose: () => void }) {
  const preview = useQuery({ ...read("preview_revert", { id, to }), gcTime: 0 });
  const revert = useSaving("revert", onClose, preview);
  const token = preview.data?.files.length ? preview.data.token : null;
  return (
    <FormDialog
      isWide
      title={preview.data?.summary ?? t("undo-edit-apply")}
      action={token && t("undo-edit-apply")}
      command={revert}
      onSubmit={() => token && revert.run({ id, to, token })}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {({ files }) => (
          <>
            <p className="soft">
              {files.length > 0 ? t("undo-edit-text") : t("undo-edit-nothing")}
            </p>
            <FileDiffs files={files} />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
