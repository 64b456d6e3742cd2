import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { setDraft, settleDraft, useDrafts } from "../src/features/editor/drafts";
import type { MissView } from "../src/ipc/generated/MissView";
import { editorRoute, skillRoute } from "../src/navigation/routes";
import * as views from "./views";
import { type Core, find, inside, openWindow } from "./window";

const ID = "tides";
const APPLIED = { operation: 3, summary: "Changed" };
const ON_DISK = { text: "Theirs", sha256: "new", read_only: null };
const EDITOR: Core = {
  open_file: () => ON_DISK,
  check_draft: () => ({ findings: [], level: "skill", tokens: 2, fold_line: null }),
};

test("what is typed during a save stays a draft of the saved version", () => {
  setDraft(ID, "a.md", { text: "One two", base: "old" });
  setDraft(ID, "b.md", { text: "One", base: "old" });
  for (const path of ["a.md", "b.md"]) settleDraft(ID, path, { text: "One", base: "new" });
  expect(useDrafts.getState().drafts).toEqual({ "tides:a.md": { text: "One two", base: "new" } });
});

test("Keep both writes the draft beside the file and leaves the file alone", async () => {
  setDraft(ID, "SKILL.md", { text: "Mine", base: "old" });
  const core = { ...EDITOR, add_file: () => APPLIED };
  const { press, sent } = await openWindow(core, editorRoute(ID, "SKILL.md"));
  await press("button", "Show the difference");
  await press("button", /^Keep both/);
  await find("button", "Close editor");
  expect(sent("add_file")).toEqual([{ id: ID, path: "SKILL.mine.md", text: "Mine" }]);
  expect(sent("save_file")).toEqual([]);
});

test("a draft whose file was deleted can still be saved", async () => {
  setDraft(ID, "gone.md", { text: "Mine", base: "old" });
  const core: Core = {
    ...EDITOR,
    open_file: () => Promise.reject({ code: "not_found", message: "Gone", hint: null }),
    save_file: () => ({ kind: "saved", sha256: "new", applied: APPLIED }),
  };
  const { press, sent } = await openWindow(core, skillRoute(ID, { kind: "overview" }));
  await press("tab", /^Files/);
  await press("option", /gone\.md/);
  await press("button", "Show the difference");
  await press("button", "Save mine");
  expect(sent("save_file")).toEqual([{ id: ID, path: "gone.md", text: "Mine", base: null }]);
});

test("a miss counts down to the level's drop, and is closed by the newest eval", async () => {
  const blank = { should_have: "", fix: "", eval: "", source: "" };
  const miss: MissView = {
    ...blank,
    id: "m1",
    date: null,
    is_fixed: false,
    days_left: 3,
    line: 1,
    what: "Too deep",
  };
  const guards = ["ebb", "flow"].map((id) => ({ id, prompt: `When is ${id}?` }));
  const core: Core = {
    skill: () => views.skillPage({ card: { ...views.card(ID), level: "superskill" } }),
    misses: () => ({ has_log: true, misses: [miss], guards, findings: [] }),
    close_miss: () => APPLIED,
  };
  const { press, sent } = await openWindow(core, skillRoute(ID, { kind: "misses" }));
  await screen.findByText("The level drops in 3 days");
  await press("button", "Close with an eval…");
  await press("button", "Close the miss");
  expect(sent("close_miss")).toEqual([{ id: ID, miss: "m1", guard: "flow", commit: null }]);
});

test("History offers Undo only where it can work, and tells why one fails", async () => {
  const change = (id: number, summary: string) => ({
    id,
    summary,
    time: 0,
    files: [],
    undone_by: null,
    final_because: null,
  });
  const changes = [
    { ...change(3, "Undo of Add"), final_because: "It is an undo." },
    { ...change(2, "Add"), undone_by: 3 },
    change(1, "Edit"),
  ];
  const core: Core = {
    history: () => ({ changes, problems: [], kept_days: 90, kept_changes: 100 }),
    undo: () =>
      Promise.reject({ code: "changed", message: "SKILL.md was edited since", hint: null }),
  };
  const { press, sent } = await openWindow(core, { screen: "history" });
  await (await inside("listitem", "Add")).findByText("Undone");
  await press("button", /^Undo:/);
  await screen.findByText("SKILL.md was edited since");
  expect(sent("undo")).toEqual([{ operation: 1 }]);
});
