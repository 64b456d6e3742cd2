import { expect, test } from "vitest";
import { treeOf } from "./tree";

test("folders count their files, and a lone one joins its parent", () => {
  const paths = [".a/skills/x/SKILL.md", ".a/skills/x/run.sh", ".a/skills/y/SKILL.md", "top.json"];
  const tree = treeOf(paths.map((path) => ({ path })));
  expect(tree.files.map((it) => it.name)).toEqual(["top.json"]);
  expect(tree.folders.map((it) => [it.name, it.count])).toEqual([[".a/skills", 3]]);
  expect(tree.folders[0]?.folders.map((it) => [it.name, it.count])).toEqual([
    ["x", 2],
    ["y", 1],
  ]);
});
