import assert from "node:assert/strict";
import { choose } from "./harness/choose.js";
import { eventually } from "./harness/eventually.js";
import { CLAUDE_SKILLS, Folder } from "./harness/home.js";
import { checkScreen } from "./harness/inspect.js";
import { desktopTest } from "./harness/test.js";

const DIALOG = "[role=dialog]";
const TABS = "[role=tablist]";
const ENTER = "\uE007";
const WHOLE_LIBRARY = { search: "", filter: "all", sort: "attention", offset: 0, limit: 1 };

/** Opens a form, lets `fill` fill it in, and waits until it has been saved. */
async function submit(page, opener, action, fill) {
  await page.click(opener, "main");
  await fill();
  await page.click(action, DIALOG);
  await page.hasNo(DIALOG);
}

desktopTest("a new skill reaches tested, and a miss is closed and reopened", async (desktop) => {
  const skill = new Folder(desktop.home.at(`${CLAUDE_SKILLS}/tides`));
  const { page } = await desktop.open();
  await submit(page, "New skill", "Create", async () => {
    await page.type("Name", "Tides", DIALOG);
    await page.shows("cannot be a skill’s name", DIALOG);
    await page.type("Name", "tides", DIALOG);
    await page.type("Description", "Reads tide tables. Use when asked about tides.", DIALOG);
  });
  await page.shows("tides", "h1");

  await page.click("Evals", TABS);
  await submit(page, "Add a task", "Add", async () => {
    await page.type("Request", "When is high tide?", DIALOG);
    await choose(page, "Kind of expectation 1", "Matches");
    await page.type("Expectation 1", "[0-9", DIALOG);
    await page.shows("is not a valid pattern", DIALOG);
    await page.type("Expectation 1", "[0-9]+", DIALOG);
  });
  await submit(page, "Add a task", "Add", async () => {
    await page.type("Request", "Can I walk to the island?", DIALOG);
    await page.type("Expectation 1", "Warn of the returning tide", DIALOG);
  });
  const queries = {
    should: ["high tide", "low tide", "neap or spring", "slack water", "tidal range"],
    "should not": ["laundry soap", "moon phase", "wave height", "ferry times", "sunset"],
  };
  for (const [verdict, lines] of Object.entries(queries)) {
    await submit(page, `Add queries that ${verdict} fire it`, "Add", () =>
      page.append("Queries", lines.join(ENTER)),
    );
  }
  await page.shows(/2 of 3\s+Trigger queries\s+10\s/, ".quotas");
  await page.click("Goldens", TABS);
  await submit(page, "Add a golden", "Add", async () => {
    await page.type("Input", "Low tide today?", DIALOG);
    await page.type("Output", "At noon.", DIALOG);
  });
  await page.shows("Tested", ".page-header");

  await page.click("Misses", TABS);
  await submit(page, "Log a miss", "Log it", async () => {
    await page.type("What happened", "Gave heights in feet.", DIALOG);
    await page.type("Should have", "Use metres", DIALOG);
  });
  await submit(page, "Make an eval from this", "Add", () =>
    page.type("Request", "How high is the tide?", DIALOG),
  );
  await page.shows(/How high is the tide\?\s+Guards m1/);
  assert.match(skill.read("MISSES.md"), /· fixed\n.*- Eval: 3\n/s);

  await page.click("History", "nav");
  await page.click("Undo: Add task 3 to tides, and close m1", "main");
  await eventually(() => assert.match(skill.read("MISSES.md"), /· open\n/));
  await eventually(() => assert.equal(JSON.parse(skill.read("evals/evals.json")).evals.length, 2));
});

desktopTest("a past conversation becomes a task and a golden to review", async (desktop) => {
  const { home } = desktop;
  const skill = home.addSkill("tides");
  const talk = (day, request, answer) => {
    const timestamp = `2025-03-0${day}T09:00:00Z`;
    const row = (type, content) => JSON.stringify({ type, timestamp, message: { content } });
    const use = { type: "tool_use", id: "call", name: "Skill", input: { skill: "tides" } };
    const rows = [row("user", request), row("assistant", [use]), row("assistant", answer)];
    home.write(`.claude/projects/harbour/${day}.jsonl`, `${rows.join("\n")}\n`);
  };
  talk(1, "When is high tide?\nIn Whitby.", "At 14:05.");
  const { page } = await desktop.open();
  await page.click("tides", "[data-testid=card]");
  await page.click("Evals", TABS);
  talk(2, "And low tide?", "At 20:20.");

  await submit(page, "From a conversation…", "Add task and golden", async () => {
    await page.shows(/And low tide\?.*Claude Code.*When is high tide\?/s, "[role=listbox]");
    await page.shows("At 20:20.", ".conversation-turn");
    await checkScreen(desktop, "conversations");
    await page.click(/^When is high tide/, DIALOG);
    await page.shows(/In Whitby\..*At 14:05\./s, ".conversation-turn");
  });
  await page.shows("When is high tide?", "[aria-label='task s1']");
  await page.shows("1 to review", TABS);
  assert.equal(skill.read("goldens/s1/output.md"), "At 14:05.\n");

  const [{ id }] = (await page.invoke("library", { query: WHOLE_LIBRARY })).answer.cards;
  const conversation = home.at(".claude/projects/harbour/1.jsonl");
  assert.equal((await page.invoke("conversation", { id, conversation })).error.code, "not_found");
});
