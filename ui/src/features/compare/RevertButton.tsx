import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../components/Button";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import { offerUndo } from "../history/offerUndo";
import { FileDiffs } from "../viewer/Diff";

interface Props {
  id: string;
  to: string;
}

export function RevertButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t("undo-edit-open")}</Button>
      {isOpen && <RevertDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function RevertDialog({ id, to, onClose }: Props & { onClose: () => void }) {
  const preview = useQuery({ ...read("preview_revert", { id, to }), gcTime: 0 });
  const revert = useCommand("revert", {
    onSuccess: (applied) => {
      offerUndo(applied);
      onClose();
    },
    onError: ({ code }) => code === "changed" && preview.refetch(),
  });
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
