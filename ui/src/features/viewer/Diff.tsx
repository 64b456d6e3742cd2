import { useMemo } from "react";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { ChangedFile } from "../../ipc/generated/ChangedFile";
import { VisibleText } from "./invisible";
import { Lines } from "./Lines";
import { type Row, rowsOfHunks } from "./rows";
import "./Diff.css";
import "./Pane.css";

export function FileDiff({ file: { path, action, hunks } }: { file: ChangedFile }) {
  const rows = useMemo(() => hunks && rowsOfHunks(hunks), [hunks]);
  const lines = hunks?.flatMap((hunk) => hunk.lines) ?? [];
  const count = (kind: Row["kind"]) => lines.filter((line) => line.kind === kind).length;
  const counts = hunks && t("diff-counts", { added: count("added"), removed: count("removed") });
  return <Diff title={path} note={t(`file-action-${action}`)} aside={counts} rows={rows} />;
}

interface Props {
  title: string;
  /** What happens to the file as a whole. */
  note: string;
  aside?: string | null;
  /** `null` for a file that is not text. */
  rows: Row[] | null;
}

/** One file's changed lines, with invisible characters made visible. */
export function Diff({ title, note, aside, rows }: Props) {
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
        <p className="block soft">{rows ? t("file-empty") : t("diff-not-text")}</p>
      )}
    </section>
  );
}
