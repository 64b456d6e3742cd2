import { useQuery } from "@tanstack/react-query";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { FormDialog } from "../../components/FormDialog";
import { Pill } from "../../components/Pill";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { GeneratedFile } from "../../ipc/generated/GeneratedFile";
import type { GeneratedState } from "../../ipc/generated/GeneratedState";
import type { ProjectRequest } from "../../ipc/generated/ProjectRequest";
import { FileDiffs } from "../viewer/Diff";
import { stateLook } from "./looks";

/** What one tool has of one source. */
export interface Cell {
  title: string;
  files: GeneratedFile[];
}

const WITH_DIFF: GeneratedState[] = ["outdated", "missing", "obsolete", "hand-edited"];
const NO_COMMAND = { isPending: false, error: null };

interface Props {
  id: string;
  cell: Cell;
  onAsk: (request: ProjectRequest) => void;
  onClose: () => void;
}

export function CellDialog({ id, cell: { title, files }, onAsk, onClose }: Props) {
  const pathsOf = (some: GeneratedFile[]) => some.map((file) => file.path);
  const edited = pathsOf(files.filter((file) => file.state === "hand-edited"));
  const held = pathsOf(files.filter((file) => file.needsForce));
  const isBehind = files.some((file) => WITH_DIFF.includes(file.state) && !file.needsForce);
  const syncAction = isBehind ? t("sync-now") : null;
  return (
    <FormDialog
      title={title}
      isWide
      action={edited.length > 0 ? t("sync-carry") : syncAction}
      otherAction={
        held.length > 0 && (
          <Button onPress={() => onAsk({ kind: "sync", overwrite: held })}>
            {t("sync-discard")}
          </Button>
        )
      }
      command={NO_COMMAND}
      onSubmit={() =>
        onAsk(
          edited.length > 0 ? { kind: "carry", paths: edited } : { kind: "sync", overwrite: [] },
        )
      }
      onClose={onClose}
    >
      <FoldedList items={files} className="stack">
        {(file) => (
          <li key={file.path} className="stack">
            <div className="inline">
              <Pill look={stateLook[file.state]}>{t(`sync-state-${file.state}`)}</Pill>
              <span className="path">{file.path}</span>
            </div>
            {file.state !== "current" && <p className="soft">{file.message}</p>}
            {WITH_DIFF.includes(file.state) && <Difference id={id} path={file.path} />}
          </li>
        )}
      </FoldedList>
    </FormDialog>
  );
}

function Difference({ id, path }: { id: string; path: string }) {
  const diff = useQuery({ ...read("generated_diff", { id, path }), gcTime: 0 });
  return <Loaded query={diff}>{(file) => <FileDiffs files={[file]} />}</Loaded>;
}
