import { useQuery } from "@tanstack/react-query";
import { Wrench } from "lucide-react";
import { DialogButton } from "../../components/DialogButton";
import { FormDialog } from "../../components/FormDialog";
import { Tag } from "../../components/Pill";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { FixChoice } from "../../ipc/generated/FixChoice";
import type { FixPreview } from "../../ipc/generated/FixPreview";
import { useSaving } from "../history/useSaving";
import { FileDiffs } from "../viewer/Diff";

interface Props {
  skill: string;
  choice: FixChoice;
  label: string;
}

export function FixButton({ label, ...props }: Props) {
  return (
    <DialogButton variant="link" dialog={(close) => <FixDialog {...props} onClose={close} />}>
      <Wrench />
      {label}
    </DialogButton>
  );
}

function FixDialog({ skill: id, choice, onClose }: Omit<Props, "label"> & { onClose: () => void }) {
  const preview = useQuery({ ...read("preview_fixes", { id, choice }), gcTime: 0 });
  const apply = useSaving("apply_fixes", onClose, preview);
  const token = preview.data?.fixes.length ? preview.data.token : null;
  return (
    <FormDialog
      isWide
      title={t("fix-title")}
      action={token && t("fix-apply")}
      command={apply}
      onSubmit={() => token && apply.run({ id, choice, token })}
      onClose={onClose}
    >
      <Loaded query={preview}>{(loaded) => <Preview preview={loaded} />}</Loaded>
    </FormDialog>
  );
}

function Preview({ preview: { fixes, files } }: { preview: FixPreview }) {
  if (fixes.length === 0) return <p className="soft">{t("fix-nothing")}</p>;
  return (
    <>
      <ul className="stack">
        {fixes.map(({ key, file, line, summary, safety }) => (
          <li key={`${key}:${line}`} className="inline">
            <strong>{summary}</strong>
            <span className="path">{file}</span>
            {safety === "needs_review" && <Tag tone="warn">{t("fix-needs-review")}</Tag>}
          </li>
        ))}
      </ul>
      <FileDiffs files={files} />
    </>
  );
}
