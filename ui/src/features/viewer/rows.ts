import type { Tone } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { DiffKind } from "../../ipc/generated/DiffKind";
import type { DiffLine } from "../../ipc/generated/DiffLine";
import type { Hunk } from "../../ipc/generated/Hunk";

/** A line, or a piece of a very long one. */
export interface Row {
  /** What stands in the margin: a line number or a sign. */
  label: string;
  /** A heading says where a run of changes starts. */
  kind: DiffKind | "heading";
  text: string;
  /** For a remark on the line above. */
  tone?: Tone;
}

/** A web view cannot lay out an element tall enough for many more. */
export const MOST_LINES = 500_000;

// Cutting a long line into rows lets a minified file scroll like any other.
const LONGEST_ROW = 2000;
const PIECE = new RegExp(`.{1,${LONGEST_ROW}}`, "gsu");
const SIGNS: Record<DiffKind, string> = { same: "", removed: "−", added: "+" };

export function rowsOfText(text: string): Row[] {
  const lines = withoutLineEnd(text).split(/\r?\n/, MOST_LINES);
  return lines.flatMap((line, index) =>
    cut({ label: String(index + 1), kind: "same", text: line }),
  );
}

export function hasTooManyLines(text: string): boolean {
  return withoutLineEnd(text).split("\n", MOST_LINES + 1).length > MOST_LINES;
}

export function rowsOfDiff(lines: DiffLine[]): Row[] {
  return lines.flatMap(({ kind, text }) =>
    cut({ label: SIGNS[kind], kind, text: withoutLineEnd(text) }),
  );
}

export function rowsOfHunks(hunks: Hunk[]): Row[] {
  return hunks.flatMap(({ line, lines }) => {
    const heading: Row = { label: "", kind: "heading", text: t("diff-from-line", { line }) };
    return line > 1 ? [heading, ...rowsOfDiff(lines)] : rowsOfDiff(lines);
  });
}

/** From lines that start with `+` or `-`. Any other line is a remark on them. */
export function rowsOfSignedLines(diff: string): Row[] {
  return withoutLineEnd(diff)
    .split("\n")
    .flatMap((line): Row[] => {
      if (!/^[+-]/.test(line)) return [{ label: "", kind: "heading", text: line }];
      return rowsOfDiff([
        { kind: line[0] === "+" ? "added" : "removed", text: line.slice(1).trimStart() },
      ]);
    });
}

function withoutLineEnd(text: string): string {
  return text.replace(/\r?\n$/, "");
}

function cut(row: Row): Row | Row[] {
  if (row.text.length <= LONGEST_ROW) return row;
  const pieces = row.text.match(PIECE) ?? [];
  return pieces.map((text, index) => ({ ...row, text, label: index === 0 ? row.label : "" }));
}
