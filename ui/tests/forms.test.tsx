import { screen } from "@testing-library/react";
import axe from "axe-core";
import { expect, test } from "vitest";
import type { SkillRoute } from "../src/navigation/routes";
import { evalsPage, taskView } from "./evalViews";
import * as views from "./views";
import { type Core, find, inside, openWindow } from "./window";

const EVALS: SkillRoute = { screen: "skill", id: "id", tab: "evals" };
const applied = { operation: 7, summary: "Written" };
const saved = { id: "2", file: "evals/evals.json", applied };

function open(script: Core = {}, route = EVALS) {
  const core: Core = {
    evals: () => evalsPage(),
    add_task: () => saved,
    check_task: ({ draft }) => ({
      id: null,
      prompt: draft.prompt ? null : "Type a request.",
      expectations: draft.expectations.map(({ text }) => (text === "(" ? "Not a pattern." : null)),
      files: null,
      whole: null,
    }),
  };
  return openWindow({ ...core, ...script }, route);
}

test("a task is checked as it is typed, and rows left blank are not sent", async () => {
  const { press, user, sent } = await open();
  await press("button", "Add a task");
  await press("button", /Kind of expectation 1/);
  await press("option", "Matches");
  await user.type(await find("textbox", "Expectation 1"), "(");
  await screen.findByText("Not a pattern.");
  expect(screen.queryByText("Type a request.")).toBeNull();
  const rules = { "color-contrast": { enabled: false } };
  expect((await axe.run(screen.getByRole("dialog"), { rules })).violations).toEqual([]);

  await user.type(await find("textbox", "Expectation 1"), "a)");
  await user.type(await find("textbox", "Request"), "Low tide?");
  await press("button", "Add an expectation");
  await press("button", "Add");
  await find("button", "Undo");
  expect(sent("add_task")).toMatchObject([
    {
      closes: null,
      draft: { prompt: "Low tide?", expectations: [{ kind: "regex", text: "(a)" }] },
    },
  ]);
});

test("a refused edit keeps what was typed, and another tool's check goes back as it came", async () => {
  const { press, user, sent } = await open({
    change_task: () => views.failure("changed", "Its file has changed."),
  });
  await press("button", "Edit task 1");
  expect(await find("textbox", "Expectation 2")).toHaveAttribute("readonly");
  await user.type(await find("textbox", "Request"), " Today.");
  await press("button", "Save");

  expect(await (await inside("dialog", "Edit task 1")).findByRole("alert")).toHaveTextContent(
    "has changed",
  );
  expect(await find("textbox", "Request")).toHaveValue("When is high tide? Today.");
  expect(sent("change_task")).toEqual([
    { id: "id", token: "t1", draft: taskView("When is high tide? Today.").draft },
  ]);
});

test("a task made from a miss starts from it and closes it", async () => {
  const blank = { date: null, days_left: null, fix: "", eval: "", source: "" };
  const fromMiss = {
    ...blank,
    id: "m2",
    is_fixed: false,
    line: 1,
    what: "Used feet.",
    should_have: "Use metres",
  };
  const { press, user, sent } = await open({}, { ...EVALS, fromMiss });
  expect(await find("textbox", "Expectation 1")).toHaveValue("Use metres");
  await user.type(await find("textbox", "Request"), "How high?");
  await press("button", "Add");
  await find("button", "Undo");
  expect(sent("add_task")).toMatchObject([{ closes: "m2" }]);
});

test("removing the eval of a miss asks first", async () => {
  const tasks = [taskView("High?", { guards: ["m1"] })];
  const { press, sent } = await open({
    evals: () => evalsPage({ tasks }),
    remove_task: () => applied,
  });
  await press("button", "Remove task 1");
  expect(await find("alertdialog", "Remove task 1?")).toHaveTextContent("m1");
  expect(sent("remove_task")).toEqual([]);
  await press("button", "Remove");
  await find("button", "Undo");
  expect(sent("remove_task")).toEqual([{ id: "id", token: "t1" }]);
});

test("a read-only case and a broken file say why", async () => {
  const tasks = [taskView("High?", { read_only: "It is kept outside the skill." })];
  const broken = [{ file: "evals/cases.yaml", line: 4, message: "It is not valid YAML." }];
  await open({ evals: () => evalsPage({ tasks, broken }) });
  expect(await find("listitem", "task 1")).toHaveTextContent("kept outside");
  expect(screen.queryByRole("button", { name: "Edit task 1" })).toBeNull();
  expect(screen.getByText(/not valid YAML/)).toHaveTextContent("evals/cases.yaml cannot be read");
});

test("pasted queries that will be skipped are named before they are added", async () => {
  const { press, user, sent } = await open({
    check_pasted: ({ text }) => (text ? [{ query: "Tides today", problem: "It is there." }] : []),
    add_triggers: () => ({ added: 1, skipped: [], file: "evals/triggers.json", applied }),
  });
  await press("button", "Add queries that should not fire it");
  await user.type(await find("textbox", "Queries"), "Tides today{Enter}Laundry");
  await screen.findByText("Will be skipped: “Tides today”. It is there.");
  await press("button", "Add");
  await find("button", "Undo");
  expect(sent("add_triggers")).toEqual([{ id: "id", text: "Tides today\nLaundry", fires: false }]);
});

test("only a golden that no approval holds can be edited", async () => {
  const form = (id: string, can_remove: boolean) => ({
    token: id,
    draft: { id, input: "High?", output: "Noon" },
    state: "unapproved" as const,
    read_only: null,
    can_remove,
  });
  const script: Core = {
    skill: () => views.skillPage({ goldens: [views.golden("neap"), views.golden("spring")] }),
    golden_forms: () => [form("neap", true), form("spring", false)],
    change_golden: () => saved,
  };
  const { press, user, sent } = await open(script, { ...EVALS, tab: "goldens" });
  await find("button", "Edit golden neap");
  expect(screen.queryByRole("button", { name: "Edit golden spring" })).toBeNull();
  await press("button", "Edit golden neap");
  await user.type(await find("textbox", "Output"), ".");
  await press("button", "Save");
  await find("button", "Undo");
  expect(sent("change_golden")).toMatchObject([{ token: "neap", draft: { output: "Noon." } }]);
});

test("the conversation picker says when reading is switched off", async () => {
  const { press } = await open({ conversations: () => ({ enabled: false, conversations: [] }) });
  await press("button", "From a conversation…");
  await screen.findByText("Reading transcripts is switched off");
  expect(screen.queryByRole("button", { name: "Add task and golden" })).toBeNull();
});

test("the palette starts a skill, whose name is checked as it is typed", async () => {
  const { press, user, sent } = await open({
    skill_homes: () => [{ path: "/kit", label: "kit" }],
    check_new_skill: ({ name }) => ({
      name: name === "tides" ? null : "Not a name.",
      description: null,
      advice: null,
    }),
    new_skill: () => ({ id: "new", path: "/kit/tides", files: [], left_out: [], applied }),
    open_file: () => ({ text: "", sha256: "", read_only: null }),
  });
  await user.keyboard("{Control>}k{/Control}");
  await press("menuitem", "New skill");
  await user.type(await find("textbox", "Name"), "tide");
  await screen.findByText("Not a name.");
  await user.type(await find("textbox", "Name"), "s{Enter}");
  await find("heading", "new");
  expect(sent("new_skill")).toEqual([{ home: "/kit", name: "tides", description: "" }]);
});
