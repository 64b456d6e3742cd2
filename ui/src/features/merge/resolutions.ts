import type { MergeConflict } from "../../ipc/generated/MergeConflict";
import type { MergeHunkChoice } from "../../ipc/generated/MergeHunkChoice";
import type { MergeResolution } from "../../ipc/generated/MergeResolution";

/** By the path of the conflict. */
export type Resolutions = Record<string, MergeResolution>;

export interface PlacedHunk {
  base: string;
  mine: string;
  theirs: string;
  /** Where it starts when every hunk is as the user has it. */
  line: number;
  /** The agreed lines next to it. */
  before: string[];
  after: string[];
}

const CONTEXT_LINES = 2;

export const linesOf = (text: string) => (text ? text.replace(/\n$/, "").split("\n") : []);

export const hasHunks = ({ kind }: MergeConflict) => kind === "text" || kind === "added_on_both";

/** A file may be called `constructor`. */
export function resolutionOf({ path }: MergeConflict, resolutions: Resolutions) {
  return Object.hasOwn(resolutions, path) ? resolutions[path] : undefined;
}

export function openConflicts(conflicts: MergeConflict[], resolutions: Resolutions) {
  return conflicts.filter((conflict) => {
    const resolution = resolutionOf(conflict, resolutions);
    return !resolution || (resolution.kind === "hunks" && resolution.choices.includes(null));
  });
}

export function hunksOf({ parts }: MergeConflict): PlacedHunk[] {
  const agreed = (index: number) => {
    const part = parts[index];
    return part?.kind === "agreed" ? linesOf(part.text) : [];
  };
  let next = 1;
  return parts.flatMap((part, index) => {
    const line = next;
    next += linesOf(part.kind === "agreed" ? part.text : part.mine).length;
    if (part.kind === "agreed") return [];
    const before = agreed(index - 1).slice(-CONTEXT_LINES);
    return [{ ...part, line, before, after: agreed(index + 1).slice(0, CONTEXT_LINES) }];
  });
}

/** One for each hunk; `null` while it is undecided. */
export function choicesOf(hunks: PlacedHunk[], resolution?: MergeResolution) {
  return hunks.map((_, index): MergeHunkChoice | null => {
    if (resolution?.kind === "hunks") return resolution.choices[index] ?? null;
    return resolution && resolution.kind !== "text" ? { kind: resolution.kind } : null;
  });
}

/** An undecided hunk gives both sides, so that an edit starts with nothing missing. */
export function textOf({ mine, theirs }: PlacedHunk, choice: MergeHunkChoice | null): string {
  if (choice?.kind === "text") return choice.text;
  if (choice?.kind === "mine") return mine;
  return choice?.kind === "theirs" ? theirs : mine + theirs;
}
