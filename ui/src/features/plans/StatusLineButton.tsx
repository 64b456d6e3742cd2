import { useQuery } from "@tanstack/react-query";
import { SquareTerminal } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import { offerUndo } from "../history/offerUndo";
import { useShortPath } from "../marks/Path";
import { Edit } from "../switching/Preview";

export function StatusLineButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>
        <SquareTerminal />
        {t("plans-status-line-open")}
      </Button>
      {isOpen && <StatusLineDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function StatusLineDialog({ onClose }: { onClose: () => void }) {
  const short = useShortPath();
  const preview = useQuery({ ...read("preview_status_line"), gcTime: 0 });
  const add = useCommand("add_status_line", {
    onSuccess: (outcome) => {
      onClose();
      offerUndo(outcome);
    },
  });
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
