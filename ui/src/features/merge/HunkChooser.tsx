import { Segments } from "../../components/Choices";
import { Field } from "../../components/Fields";
import { Fold } from "../../components/Folded";
import { t } from "../../i18n/messages";
import type { MergeHunkChoice } from "../../ipc/generated/MergeHunkChoice";
import { Lines } from "../viewer/Lines";
import { rowsOfDiff } from "../viewer/rows";
import { linesOf, type PlacedHunk, textOf } from "./resolutions";

interface Props {
  hunk: PlacedHunk;
  choice: MergeHunkChoice | null;
  onChange: (choice: MergeHunkChoice) => void;
}

export function HunkChooser({ hunk, choice, onChange }: Props) {
  const chosen = choice?.kind ?? "open";
  const choose = (kind: typeof chosen) => {
    if (kind === "text") onChange({ kind, text: textOf(hunk, choice) });
    else if (kind !== "open") onChange({ kind });
  };
  const place = t("resolver-at-line", { line: hunk.line });
  return (
    <div className="block stack">
      <div className="inline">
        <strong className="grow">{place}</strong>
        <Segments<typeof chosen>
          label={place}
          options={[
            { value: "mine", label: t("resolver-mine") },
            { value: "theirs", label: t("resolver-theirs") },
            { value: "both", label: t("resolver-both") },
            { value: "text", label: t("resolver-edit") },
          ]}
          value={chosen}
          onChange={choose}
        />
      </div>
      <Sides hunk={hunk} chosen={chosen} />
      {choice?.kind === "text" && (
        <Field
          label={t("resolver-text")}
          rows={Math.min(linesOf(choice.text).length + 2, 14)}
          value={choice.text}
          onChange={(text) => onChange({ kind: "text", text })}
        />
      )}
      {hunk.base && (
        <Fold label={t("resolver-show-base")}>
          <Side title={t("resolver-side-base")} hunk={hunk} text={hunk.base} />
        </Fold>
      )}
    </div>
  );
}

export function Sides({ hunk, chosen }: { hunk: PlacedHunk; chosen: string }) {
  const isKept = (side: string) => chosen === side || chosen === "both";
  return (
    <div className="resolver-sides">
      <Side title={t("resolver-side-mine")} hunk={hunk} text={hunk.mine} isKept={isKept("mine")} />
      <Side
        title={t("resolver-side-theirs")}
        hunk={hunk}
        text={hunk.theirs}
        isKept={isKept("theirs")}
      />
    </div>
  );
}

interface SideProps {
  title: string;
  hunk: PlacedHunk;
  text: string;
  isKept?: boolean;
}

function Side({ title, hunk: { before, after }, text, isKept }: SideProps) {
  const context = (lines: string[]) => rowsOfDiff(lines.map((it) => ({ kind: "same", text: it })));
  const own = rowsOfDiff(linesOf(text).map((it) => ({ kind: "added", text: it })));
  const rows = own.length
    ? own.map((row) => ({ ...row, label: row.label && "›" }))
    : [{ label: "", kind: "heading" as const, text: t("resolver-nothing") }];
  return (
    <section
      className="resolver-side pane panel"
      aria-label={title}
      data-kept={isKept || undefined}
    >
      <h3 className="small">{isKept ? t("resolver-side-kept", { title }) : title}</h3>
      <Lines rows={[...context(before), ...rows, ...context(after)]} />
    </section>
  );
}
