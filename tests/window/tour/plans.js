import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FIXTURES = join(import.meta.dirname, "../../../fixtures/plans");

/** Each task's name, then the tasks that it needs. */
const FERRY_TASKS =
  `money type; timetable parser; harbour list; audit log; fare table 1; sailings store 2 3;
  vehicle classes 1; seat inventory 6; deck space 6 7; quote a crossing 5 7; hold a seat 8; hold deck space 9;
  discount codes 5; basket 10 11 12; card payments 1 4; refund rules 15; checkout 13 14 15; ticket numbers 17;
  confirmation mail 18; boarding pass 18; cancel a booking 16 18; weather notices 6; rebook after a storm 21 22;
  manifest export 20; gate scanner 20; daily takings 17; accessibility labels; Gaelic translation;
  load test 17 25; open online booking 19 23 24 25 26 29`.split(";");

function ferryPlan() {
  const tasks = FERRY_TASKS.map((entry, index) => {
    const symbolOf = (text) =>
      text
        .trim()
        .replace(/ \d.*/, "")
        .replace(/ (.)/g, (_, it) => it.toUpperCase());
    const needs = (entry.match(/\d+/g) ?? []).map((id) => symbolOf(FERRY_TASKS[id - 1]));
    const file = [11, 12].includes(index + 1) ? "holds" : symbolOf(entry);
    return `### Task ${index + 1}: ${entry.trim().replace(/ \d.*/, "")}
**Contract:** Needs: ${needs.join(", ")} | Offers: ${symbolOf(entry)}
**Touches:** src/${file}.ts (new) | tests/${symbolOf(entry)}.ts (test)
- [ ] build it -> its tests pass\n`;
  });
  return `# Plan: online booking\n## Ground Rules\n- Prices are pence.\n${tasks.join("\n")}**Flips:** the booking page is public\n`;
}

/** Visits a long run, a short one and a closed one. */
export async function tourPlans(desktop, stop) {
  const { home } = desktop;
  const { page } = await desktop.open();
  const begin = (project, topic, text, ...options) => {
    home.write(`${project}/plan.md`, text);
    const plan = (...words) => desktop.cli("plan", ...words, "--dir", home.at(project), ...options);
    plan("init", "--topic", topic, "--channel", "deep");
    plan("import", home.at(`${project}/plan.md`));
    return plan;
  };
  const mark = (plan, ids, ...flags) =>
    ids.map((id) => plan("task", `${id}`, "--status", ...flags));

  const earlier = begin(
    "tides",
    "gauge import",
    readFileSync(join(FIXTURES, "clean.md")),
    "--now",
    "2026-12-25T11:40:00Z",
  );
  mark(earlier, [1, 2, 3, 4, 5, 6], "done", "--reviewed");
  desktop.cli("plan", "final", "--dir", home.at("tides"), "--now", "2026-12-25T11:58:00Z");
  earlier("close");
  const sessions = `.claude/projects/${home.at("tides").replace(/[^a-z0-9]/gi, "-")}`;
  const transcript = readFileSync(join(FIXTURES, "transcripts/dispatch.jsonl"), "utf8");
  home.write(`${sessions}/dispatch.jsonl`, transcript.replaceAll("/workspace", home.at("tides")));
  cpSync(join(FIXTURES, "transcripts/dispatch"), home.at(`${sessions}/dispatch`), {
    recursive: true,
  });

  const tides = begin("tides", "tide table export", readFileSync(join(FIXTURES, "clean.md")));
  mark(tides, [1], "done");
  mark(tides, [3], "active");
  const ferries = begin("ferries", "online booking", ferryPlan());
  ferries(
    "preflight",
    "--review",
    "tier 1 and up",
    "--model",
    "cheap where marked",
    "--workspace",
    "a worktree per implementer",
  );
  mark(ferries, [1, 2, 3, 4, 5, 6], "done", "--reviewed");
  mark(ferries, [7, 8, 9], "done");
  mark(ferries, [10], "review");
  mark(ferries, [13, 22], "active");
  mark(ferries, [15], "blocked");
  for (const project of ["ferries", "tides"]) desktop.cli("folder", "add", home.at(project));

  await page.click(/^Plans/, "nav");
  await page.shows("Next wave: T11");
  await stop("plans-board");
  await page.click("Graph");
  await stop("plans-graph-long");
  await page.click(/^Plan\b/, "main");
  await page.click(/^Line/);
  await stop("plans-plan");
  await page.click(/^tides/, "main");
  await page.click("Graph");
  await stop("plans-graph");
  await page.click(/^T4/, ".plan-graph");
  await stop("plans-task");
  await page.click("Close", ".modal");
  await page.click("Closed runs");
  await page.click("gauge import");
  await page.shows("T2: moon phase helper");
  await stop("plans-ledger");
  await page.click("Status line…");
  await page.shows("statusLine", ".modal");
  await stop("plans-status-line");
}
