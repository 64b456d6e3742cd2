import { useQuery } from "@tanstack/react-query";
import { SquareTerminal } from "lucide-react";
import { Banner } from "../../components/Banner";
import { DialogButton } from "../../components/DialogButton";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { useSaving } from "../history/useSaving";
import { useShortPath } from "../marks/Path";
import { Edit } from "../switching/Preview";

export function StatusLineButton() {
  return (
    <DialogButton dialog={(close) => <StatusLineDialog onClose={close} />}>
      <SquareTerminal />
      {t("plans-status-line-open")}
    </DialogButton>
  );
}

function StatusLineDialog({ onClose }: { onClose: () => void }) {
  const short = useShortPath();
  const preview = useQuery({ ...read("preview_status_line"), gcTime: 0 });
  const add = useSaving("add_status_line", onClose);
  return (
    <FormDialog
      isWide
      title={t("plans-status-line-title")}
      action={preview.data?.edit ? t("plans-status-line-add") : null}
      command={add}
      onSubmit={() => add.run()}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {({ edit, notes }) => (
          <>
            <p>{edit ? t("plans-status-line-text") : t("plans-status-line-there")}</p>
            {notes.map((note) => (
              <Banner key={note}>{short(note)}</Banner>
            ))}
            {edit && <Edit edit={edit} />}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
