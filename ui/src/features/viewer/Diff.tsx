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
  return <Diff title={path} note={t(`file-action-${action}`)} rows={rows} />;
}

interface Props {
  title: string;
  /** What happens to the file as a whole. */
  note: string;
  /** `null` for a file that is not text. */
  rows: Row[] | null;
}

/** One file's changed lines, with invisible characters made visible. */
export function Diff({ title, note, rows }: Props) {
  const count = (kind: Row["kind"]) => rows?.filter((it) => it.kind === kind && it.label).length;
  return (
    <section className="diff pane panel" aria-label={title}>
      <div className="pane-header">
        <strong>
          <VisibleText text={title} />
        </strong>
        <Tag>{note}</Tag>
        {rows && (
          <span className="count small">
            {t("diff-counts", { added: count("added") ?? 0, removed: count("removed") ?? 0 })}
          </span>
        )}
      </div>
      {rows?.length ? (
        <Lines rows={rows} />
      ) : (
        <p className="block soft">{rows ? t("file-empty") : t("diff-not-text")}</p>
      )}
    </section>
  );
}
