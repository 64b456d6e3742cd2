import { useMemo } from "react";
import { FoldedList } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { ChangedFile } from "../../ipc/generated/ChangedFile";
import { useShortPath } from "../marks/Path";
import { VisibleText } from "./invisible";
import { Lines } from "./Lines";
import { type Row, rowsOfHunks } from "./rows";
import "./Diff.css";
import "./Pane.css";

export function FileDiffs({ files }: { files: ChangedFile[] }) {
  return (
    <FoldedList items={files} className="stack">
      {(file) => (
        <li key={file.path}>
          <FileDiff file={file} />
        </li>
      )}
    </FoldedList>
  );
}

function FileDiff({ file: { path, action, hunks } }: { file: ChangedFile }) {
  const title = useShortPath()(path);
  const rows = useMemo(() => hunks && rowsOfHunks(hunks), [hunks]);
  const lines = hunks?.flatMap((hunk) => hunk.lines) ?? [];
  const count = (kind: Row["kind"]) => lines.filter((line) => line.kind === kind).length;
  const counts = hunks && t("diff-counts", { added: count("added"), removed: count("removed") });
  const note = t(`file-action-${action}`);
  const ifEmpty = action === "edited" ? t("diff-form-only") : undefined;
  return <Diff {...{ title, note, rows, ifEmpty }} aside={counts} />;
}

interface Props {
  title: string;
  /** What happens to the file as a whole. */
  note: string;
  aside?: string | null;
  /** `null` for a file that is not text. */
  rows: Row[] | null;
  ifEmpty?: string;
}

/** One file's changed lines, with invisible characters made visible. */
export function Diff({ title, note, aside, rows, ifEmpty = t("file-empty") }: Props) {
  return (
    <section className="diff pane panel" aria-label={title}>
      <div className="pane-header">
        <strong>
          <VisibleText text={title} />
        </strong>
        <Tag>{note}</Tag>
        {aside && <span className="count small">{aside}</span>}
      </div>
      {rows?.length ? (
        <Lines rows={rows} />
      ) : (
        <p className="block soft">{rows ? ifEmpty : t("diff-not-text")}</p>
      )}
    </section>
  );
}
