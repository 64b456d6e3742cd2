import { useMemo } from "react";
import { Banner } from "../../components/Banner";
import { FoldedList } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { SettingsEdit } from "../../ipc/generated/SettingsEdit";
import type { SwitchedSkill } from "../../ipc/generated/SwitchedSkill";
import type { SwitchPreview } from "../../ipc/generated/SwitchPreview";
import { useShortPath } from "../marks/Path";
import { Diff } from "../viewer/Diff";
import { rowsOfSignedLines } from "../viewer/rows";
import "./Preview.css";

export function Preview({ preview }: { preview: SwitchPreview }) {
  const { switched, siblings, unchanged, blocked, notes, files } = preview;
  const short = useShortPath();
  const reasons = [...new Set(blocked.map(({ reason }) => reason))];
  const agent = switched[0]?.agent_name ?? "";
  return (
    <div className="switch-preview stack">
      <Names title={t("switch-switched", { agent })} skills={switched} />
      {siblings.length > 0 && (
        <Banner tone="warn">
          <Names title={t("switch-siblings", { count: siblings.length })} skills={siblings} />
        </Banner>
      )}
      {reasons.length > 0 && (
        <FoldedList items={reasons} first={3} className="stack">
          {(reason) => (
            <li key={reason}>
              <Banner tone="warn">
                <Names
                  title={t("switch-blocked")}
                  skills={blocked.filter((it) => it.reason === reason).map(({ skill }) => skill)}
                />
                <p>{short(reason)}</p>
              </Banner>
            </li>
          )}
        </FoldedList>
      )}
      <Names title={t("switch-unchanged")} skills={unchanged} />
      {notes.map((note) => (
        <Banner key={note}>{short(note)}</Banner>
      ))}
      {files.map((file) => (
        <Edit key={file.path} edit={file} />
      ))}
      {files.length > 0 && <p className="soft small">{t("switch-keeps-rest")}</p>}
    </div>
  );
}

function Names({ title, skills }: { title: string; skills: SwitchedSkill[] }) {
  if (skills.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <FoldedList items={skills} first={12} className="switch-names">
        {({ id, agent, name }) => (
          <li key={`${agent}:${id}`}>
            <Tag>{name}</Tag>
          </li>
        )}
      </FoldedList>
    </section>
  );
}

export function Edit({ edit: { path, created, diff } }: { edit: SettingsEdit }) {
  const rows = useMemo(() => rowsOfSignedLines(diff), [diff]);
  const note = created ? t("file-action-added") : t("file-action-edited");
  return <Diff title={useShortPath()(path)} note={note} rows={rows} />;
}
