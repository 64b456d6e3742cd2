import { Check, CircleDashed } from "lucide-react";
import { Button } from "../../components/Button";
import { Segments } from "../../components/Choices";
import { FoldedList } from "../../components/Folded";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { MergeConflict } from "../../ipc/generated/MergeConflict";
import type { MergeResolution } from "../../ipc/generated/MergeResolution";
import { VisibleText } from "../viewer/invisible";
import { HunkChooser, Sides } from "./HunkChooser";
import {
  choicesOf,
  hasHunks,
  hunksOf,
  openConflicts,
  type Resolutions,
  resolutionOf,
} from "./resolutions";
import "../viewer/Pane.css";
import "./ConflictResolver.css";

interface Props {
  conflicts: MergeConflict[];
  resolutions: Resolutions;
  onChange: (next: Resolutions) => void;
}

/** Each place where the user's edits and a new version disagree, with the ways to settle it. */
export function ConflictResolver({ conflicts, resolutions, onChange }: Props) {
  const open = openConflicts(conflicts, resolutions);
  return (
    <FoldedList items={conflicts} first={20} className="stack">
      {(conflict) => (
        <li key={conflict.path}>
          <ConflictFile
            conflict={conflict}
            isOpen={open.includes(conflict)}
            resolution={resolutionOf(conflict, resolutions)}
            onChange={(resolution) => onChange({ ...resolutions, [conflict.path]: resolution })}
          />
        </li>
      )}
    </FoldedList>
  );
}

interface FileProps {
  conflict: MergeConflict;
  resolution?: MergeResolution;
  onChange: (resolution: MergeResolution) => void;
}

function ConflictFile({ isOpen, ...props }: FileProps & { isOpen: boolean }) {
  const { conflict } = props;
  return (
    <section className="resolver pane panel" aria-label={t("resolver-in", { path: conflict.path })}>
      <div className="pane-header">
        <strong>
          <VisibleText text={conflict.path} />
        </strong>
        <span className="soft grow">{t("resolver-why", { kind: conflict.kind })}</span>
        {isOpen ? (
          <Pill look={{ tone: "warn", icon: CircleDashed }}>{t("resolver-open")}</Pill>
        ) : (
          <Pill look={{ tone: "good", icon: Check }}>{t("resolver-decided")}</Pill>
        )}
      </div>
      {hasHunks(conflict) ? <ByHunk {...props} /> : <AsWhole {...props} />}
    </section>
  );
}

function ByHunk({ conflict, resolution, onChange }: FileProps) {
  const hunks = hunksOf(conflict);
  const choices = choicesOf(hunks, resolution);
  return (
    <>
      {hunks.length > 1 && (
        <div className="inline block resolver-all">
          <span className="soft grow">{t("resolver-places", { count: hunks.length })}</span>
          <Button onPress={() => onChange({ kind: "mine" })}>{t("resolver-all-mine")}</Button>
          <Button onPress={() => onChange({ kind: "theirs" })}>{t("resolver-all-theirs")}</Button>
        </div>
      )}
      <FoldedList items={hunks} first={20}>
        {(hunk, index) => (
          <li key={index}>
            <HunkChooser
              hunk={hunk}
              choice={choices[index] ?? null}
              onChange={(choice) =>
                onChange({ kind: "hunks", choices: choices.with(index, choice) })
              }
            />
          </li>
        )}
      </FoldedList>
    </>
  );
}

function AsWhole({ conflict, resolution, onChange }: FileProps) {
  const [hunk] = hunksOf(conflict);
  const { kind, path } = conflict;
  const chosen = resolution?.kind ?? "open";
  return (
    <div className="block stack">
      {hunk && <Sides hunk={hunk} chosen={chosen} />}
      <div className="inline">
        <Segments
          label={t("resolver-choice-for", { path })}
          options={[
            { value: "mine", label: t("resolver-whole-mine", { kind }) },
            { value: "theirs", label: t("resolver-whole-theirs", { kind }) },
          ]}
          value={chosen}
          onChange={(side) => onChange({ kind: side === "mine" ? "mine" : "theirs" })}
        />
      </div>
    </div>
  );
}
