import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import type { ContextReport } from "../src/ipc/generated/ContextReport";
import { contextRoute } from "../src/navigation/routes";
import {
  contextReport,
  contextRow,
  overlapSide,
  switched,
  switchPreview,
  trim,
} from "./contextViews";
import { card, libraryPage } from "./views";
import { type Core, find, inside, openWindow } from "./window";

const NEVER = { kind: "counted", uses: 0, last_used: null } as const;
const TWICE = { kind: "counted", uses: 2, last_used: 1_790_000_000 } as const;

function openContext(fields: Partial<ContextReport> = {}, script: Core = {}) {
  const context: Core["context"] = ({ query }) =>
    contextReport({ project: query.project, ...fields });
  return openWindow({ context, ...script }, contextRoute());
}

test("41,000 skills draw a bounded chart and only the rows in view, costliest first", async () => {
  const skills = Array.from({ length: 41_000 }, (_, n) => contextRow(`skill-${n}`, { wanted: n }));
  const wanted = skills.reduce((sum, row) => sum + row.wanted, 0);
  await openContext({ skills, wanted, used: 4_100_000 });

  await find("link", "skill-40999");
  expect(screen.getAllByRole("row").length).toBeLessThan(40);
  expect(document.querySelectorAll(".chart-bar > *").length).toBeLessThan(600);
});

test("a description lost to the budget is told apart from a name chosen alone", async () => {
  const lost = contextRow("lost", { listed: "name_only", cost: 8 });
  const chosen = contextRow("chosen", { listed: "name_only", cost: 10, wanted: 10 });
  await openContext({ skills: [lost, chosen] });

  const budget = await find("region", "Budget");
  expect(budget).toHaveTextContent("Estimate");
  expect(budget).toHaveTextContent("1 by name only1 without a description");
  expect(await find("row", /lost/)).toHaveTextContent("8 of 100");
});

test("a switch is previewed for the chosen project, then applied, then undone", async () => {
  const { press, sent } = await openContext(
    {},
    { preview_switch: () => switchPreview(["tides"], { siblings: [switched("ebb")] }) },
  );
  await press("button", /Project/);
  await press("option", "~/harbour");
  await waitFor(() => expect(document.querySelector(".context[aria-busy=false]")).not.toBeNull());
  await press("button", "tides: On");
  await press("menuitem", "Turn off");
  expect(await find("region", /1 more skill switches too/)).toHaveTextContent("ebb");
  expect(await find("region", "~/.claude/settings.json")).toHaveTextContent('"tides": "off"');
  expect(sent("apply_switch")).toEqual([]);

  await press("button", "Turn off");
  await press("button", "Undo");
  const request = { skills: ["tides"], agent: "claude-code", position: "off" };
  expect(sent("apply_switch")).toEqual([{ request: { ...request, project: "/home/ada/harbour" } }]);
  expect(sent("undo")).toEqual([{ operation: 7 }]);
});

test("a selection takes a range, and leaves out what a filter hides", async () => {
  const { press, sent, user } = await openContext();
  await press("checkbox", "Select tides");
  await user.keyboard("{Shift>}");
  await press("checkbox", "Select buoys");
  await user.keyboard("{/Shift}");
  expect(await find("region", "Selection")).toHaveTextContent("3 selected");

  await user.type(await find("searchbox", "Filter by name"), "es");
  await press("button", "Make manual only");
  await find("dialog", "Let only you start 2 skills?");
  expect(sent("preview_switch")[0]?.request.skills).toEqual(["tides", "ferries"]);
});

test("a plugin's skill is only on or off", async () => {
  const { press } = await openContext({ skills: [contextRow("tea:brew", { plugin: "tea" })] });
  await press("button", "tea:brew: On");

  expect(await screen.findByRole("menu")).toHaveTextContent(/^Turn off$/);
});

test("an agent with no switch says what a move would affect, and offers nothing", async () => {
  const reason = "Cursor has no switch. Codex would lose it too.";
  const blocked = [
    { skill: switched("tides"), cause: "no_switch" as const, reason, move_affects: [] },
  ];
  const { press } = await openContext(
    { agent: "cursor" },
    { preview_switch: () => switchPreview([], { blocked }) },
  );
  await press("button", "tides: On");
  await press("menuitem", "Turn off");

  expect(await screen.findByText(reason)).toBeVisible();
  expect(screen.queryByRole("button", { name: "Turn off" })).toBeNull();
});

test("unknown usage is never listed as never used", async () => {
  const { press } = await openContext();
  await press("radio", "Never used");

  expect(await screen.findByText("Usage is unknown")).toBeVisible();
});

test("cards tell used, never used and unknown apart", async () => {
  const cards = [card("used", { usage: TWICE }), card("idle", { usage: NEVER }), card("unread")];
  const { press } = await openWindow({ library: () => libraryPage(cards) });
  expect(await find("article", "used")).toHaveTextContent("used 2×");
  expect(await find("article", "idle")).toHaveTextContent("never used");
  expect(await find("article", "unread")).not.toHaveTextContent("never used");

  await press("radio", "Table");
  expect(await find("row", /unread/)).toHaveTextContent("unknown");
});

test("the Library leads with the result, and opens that agent's trim", async () => {
  const text = "4 of your 9 skills reach Claude Code without a description";
  const { press, sent } = await openWindow({
    context_headline: () => ({ agent: "claude-code", text, squeezed: 4, total: 9 }),
    context: () => contextReport({ trim: trim(["buoys"]) }),
  });
  await screen.findByText(`${text}.`);
  await press("link", "Review a trim");
  expect(await find("dialog", "List the unused by name only")).toHaveTextContent("9,000 → 7,900");

  await press("button", "List by name only");
  expect(sent("context")[0]?.query.agent).toBe("claude-code");
  expect(sent("apply_switch")).toEqual([{ request: trim(["buoys"]).request }]);
});

test("a name clash says which copy wins, and why", async () => {
  const winner = { id: "a", path: "/home/ada/.claude/skills/tides" };
  const others = [{ id: "b", path: "/srv/tides" }];
  const { press } = await openContext({
    clashes: [{ name: "tides", winner, others, reason: "It prefers your own." }],
  });
  await press("radio", "Name clashes 1");

  expect((await find("heading", "tides")).closest("li")).toHaveTextContent(
    "It prefers your own.Wins~/.claude/skills/tidesLoses/srv/tides",
  );
});

test("a near miss is added with one click, where the skill can be written to", async () => {
  const pair = { score: 0.7, a: overlapSide("north"), b: overlapSide("south", { refusal: "No." }) };
  const { press, sent } = await openContext(
    {},
    {
      overlaps: () => ({ pairs: [pair], omitted: 0 }),
      add_near_miss: () => ({ operation: 3, file: "", query: "", summary: "Added" }),
    },
  );
  await press("radio", "Overlaps 1");
  await press("button", /^Add near miss/);

  expect(sent("add_near_miss")).toEqual([{ id: "north", other: "south" }]);
  expect(await (await inside("region", "Notices")).findByText("Undo")).toBeVisible();
});

test("usage and the context window are settings", async () => {
  const { press, sent } = await openWindow({}, { screen: "settings" });
  await press("switch", "Count how often skills are used");
  await press("button", /Context window/);
  await press("option", "1,000,000 tokens");

  expect(sent("set_preferences").map(({ preferences }) => preferences)).toMatchObject([
    { read_usage: false },
    { context_window: 1_000_000 },
  ]);
});
