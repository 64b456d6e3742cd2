import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./harness/eventually.js";
import { desktopTest } from "./harness/test.js";

const fixture = (name) => readFileSync(join(import.meta.dirname, "../../fixtures/plans", name));

/** An added project with a plan file, and a way to run `skillmark plan` in it. */
function addProject(desktop, name = "clean.md") {
  const folder = join(desktop.home.path, "tides");
  desktop.home.write("tides/plan.md", fixture(name));
  desktop.cli("folder", "add", folder);
  const plan = (words) => desktop.cli("plan", ...words.split(" "), "--dir", folder);
  const start = () => {
    plan("init --topic export --channel deep");
    plan(`import ${folder}/plan.md`);
  };
  return { folder, plan, start };
}

function showsBoard(page, expected) {
  const board = () =>
    page.evaluate(() =>
      [...document.querySelectorAll(".plan-board section:has(li)")].map((column) => [
        column.getAttribute("aria-label"),
        [...column.querySelectorAll("li strong")].map((id) => id.innerText).join(" "),
      ]),
    );
  return eventually(async () => assert.deepEqual(Object.fromEntries(await board()), expected));
}

desktopTest("the board, the wave, the tray and notifications follow the CLI", async (desktop) => {
  const { notifications, tray } = desktop;
  await tray.startStatusNotifierHost();
  const { page } = await desktop.open();
  await page.click("Plans", "nav");
  await page.shows("No agent is working through a plan");

  const { plan, start } = addProject(desktop);
  start();
  await showsBoard(page, { "To do": "T1 T2 T3 T5 T4 T6" });
  await page.shows(/^Next wave: T1, T2, T3, T5$/, ".plan-wave");
  await page.shows("Needs Reading, readGauge from T1");

  plan("preflight --review everything");
  plan("task 1 --status done");
  plan("task 3 --status active");
  await showsBoard(page, { "To do": "T2 T4 T5 T6", Active: "T3", Done: "T1" });
  await page.shows(/^Next wave: T2, T4, T5$/, ".plan-wave");
  await page.shows(/1\/6 done\s+1 unreviewed[\s\S]*everything/, ".plan-summary");

  await page.click("History", "nav");
  plan("task 4 --status blocked");
  const [blocked] = await notifications.received(1);
  assert.equal(blocked.text, "A task is blocked in export\nT4 find high water");
  await eventually(() => assert.ok(tray.labels().includes("1/6 done, 1 blocked: export")));
  await notifications.click();
  await showsBoard(page, { "To do": "T2 T5 T6", Active: "T3", Blocked: "T4", Done: "T1" });

  for (const id of [2, 3, 4, 5]) plan(`task ${id} --status done`);
  await page.shows("Next: the flip, T6, alone", ".plan-wave");
  plan("task 6 --status done");
  plan("close");
  assert.match((await notifications.received(2))[1].text, /^export is finished\n6\/6 done/);
  await page.shows("Closed", ".plan-summary");
  await page.shows(/Tokens\s+not recorded/);
  await eventually(() => assert.doesNotMatch(tray.labels().join(), /export/));
});

desktopTest(
  "a task is changed and its diff read, and findings sit at their lines",
  async (desktop) => {
    const { home } = desktop;
    const { folder, plan, start } = addProject(desktop, "warnings.md");
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
        cwd: folder,
        env: desktop.processes.env,
      });
    git("init", "-q", "--initial-branch=main");
    for (const text of ["grams\n", "ounces\n"]) {
      home.write("tides/unit.txt", text);
      git("add", "unit.txt");
      git("commit", "-qm", text);
    }
    start();
    plan("task 3 --base main~1 --commit main");
    const gitProgram = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
    symlinkSync(gitProgram, join(desktop.programs, "git"));
    const { page } = await desktop.open();
    await page.click(/^Plans/, "nav");
    await page.click("Graph");
    await page.shows("Shares src/recipe.rs, tests/label.rs with T2, which goes first");
    await page.click(/^T3/, ".plan-graph");
    await page.shows(/grams\s+ounces/, ".modal");
    await page.click("Done", ".modal");
    await page.shows("1 unreviewed", ".plan-summary");
    await page.click("Reviewed", ".modal");
    await eventually(() => {
      const { status, reviewed } = JSON.parse(plan("show --json")).tasks[2];
      assert.deepEqual([status, reviewed], ["done", true]);
    });
    await page.click("Close", ".modal");

    await page.click(/^Plan\s+\(7 findings/, "main");
    await page.shows(/multiply each weight\s+Warning: task 1: 1 of 2 steps/, ".lines");
    home.write("tides/plan.md", `${fixture("warnings.md")}- [ ] TBD -> later\n`);
    await page.shows(/TBD -> later\s+Error: task 4 leaves something TBD/, ".lines");

    const run = { tree: folder, archive: null };
    const state = JSON.parse(plan("show --json"));
    home.write("private.md", "Not the project's.");
    home.write("tides/.sluice/run.json", JSON.stringify({ ...state, plan: "../private.md" }));
    await page.shows("lies outside the project");
    for (const id of [
      { ...run, tree: home.path },
      { ...run, archive: "../run.json" },
    ]) {
      assert.ok((await page.invoke("plan_board", { run: id })).error);
    }

    home.write("tides/.sluice/run.json", '{ "topic": ');
    await page.shows(/run\.json cannot be read: .*line 1/, "[role=alert]");
    home.write("tides/.sluice/run.json", JSON.stringify(state));
    await page.shows("1/4 done", ".plan-summary");
  },
);

desktopTest("the status line is previewed, added beside the user's and undone", async (desktop) => {
  const own = JSON.stringify({ statusLine: { type: "command", command: "echo mine" } });
  const settings = () => readFileSync(join(desktop.home.path, ".claude/settings.json"), "utf8");
  desktop.home.write(".claude/settings.json", own);
  const { page } = await desktop.open();
  await page.click("Plans", "nav");
  await page.click("Status line…");
  await page.shows("Your status line keeps running", ".modal");
  assert.equal(settings(), own);
  await page.click("Add to the status line", ".modal");
  await eventually(() => assert.match(settings(), /echo mine.*\/skillmark' plan line --full/));
  await page.click("Undo");
  await eventually(() => assert.equal(settings(), own));
});
