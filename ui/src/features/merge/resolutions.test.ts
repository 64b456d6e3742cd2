import { expect, test } from "vitest";
import type { MergeConflict } from "../../ipc/generated/MergeConflict";
import { choicesOf, hunksOf, openConflicts } from "./resolutions";

const conflict: MergeConflict = {
  path: "constructor",
  kind: "text",
  parts: [
    { kind: "agreed", text: "1\n2\n3\n" },
    { kind: "hunk", base: "", mine: "a\nb\n", theirs: "c\n" },
    { kind: "agreed", text: "4\n" },
    { kind: "hunk", base: "5\n", mine: "", theirs: "d\n" },
  ],
};

test("a hunk knows its line and its neighbours", () => {
  expect(hunksOf(conflict).map(({ line, before, after }) => [line, before, after])).toEqual([
    [4, ["2", "3"], ["4"]],
    [7, ["4"], []],
  ]);
});

test("a conflict is open until each of its hunks is decided", () => {
  const [mine] = choicesOf(hunksOf(conflict), { kind: "mine" });
  const open = (second: typeof mine) =>
    openConflicts([conflict], {
      [conflict.path]: { kind: "hunks", choices: [mine ?? null, second ?? null] },
    });
  expect(openConflicts([conflict], {})).toEqual([conflict]);
  expect(open(null)).toEqual([conflict]);
  expect(open(mine)).toEqual([]);
});
