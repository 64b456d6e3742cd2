import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { choose } from "../window/harness/choose.js";
import { eventually } from "../window/harness/eventually.js";
import { addGolden, CLAUDE_SKILLS, Folder } from "../window/harness/home.js";
import { checkScreen } from "../window/harness/inspect.js";
import { desktopTest } from "../window/harness/test.js";
import { hang, loadSkill, say } from "./harness/replies.js";
import { countAgents, withScriptedClaude } from "./harness/window.js";

const NAME = "release-notes";
const NOTES = "Breaking: replace --out. New: dark mode. Fixed: search.";
const DIALOG = "[role=dialog]";
const TABS = "[role=tablist]";

const isGrader = (request) => request.text.includes("You are grading");

/** An example that is "tested", with three tasks. */
function addReleaseNotes(home) {
  const skill = new Folder(home.at(`${CLAUDE_SKILLS}/${NAME}`));
  const example = resolve(import.meta.dirname, "../../fixtures/examples", NAME);
  cpSync(example, skill.path, { recursive: true });
  return skill;
}

/** Only an agent that has the skill writes the notes, and only they pass. */
function script(request) {
  if (isGrader(request)) {
    const grade = { check: 1, pass: request.text.includes(NOTES), reason: "The grader's reason." };
    return say(JSON.stringify({ grades: [grade] }));
  }
  if (!request.skills.includes(NAME)) return say("No idea.");
  return request.turn === 0 ? loadSkill(NAME) : say(NOTES);
}

async function startRun(page, trials) {
  await page.click("Run evals…", ".page-header");
  await page.type("Repeats", "1", DIALOG);
  await page.shows(`${trials} trials, about`, DIALOG);
  await page.click("Start", DIALOG);
}

/** Each trial has the harness's patience to itself. */
async function finishes(page, model, graded) {
  for (let count = 1; count <= graded; count++) {
    await model.requested(() => model.requests.filter(isGrader).length >= count);
  }
  await page.shows("Task evals finished", "nav");
}

desktopTest("an approved golden and a run make a superskill, until it is edited", (desktop) => {
  const skill = addReleaseNotes(desktop.home);
  addGolden(skill, "minor", { input: "Notes for 2.1?", output: "New: faster exports." });
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = script;
    await page.click(NAME, "[data-testid=card]");
    await page.click(/^Goldens/, TABS);
    await page.click("Review minor");
    await page.type("Your name", "Reviewer");
    await page.click("Approve");
    await page.hasNo(DIALOG);
    await page.shows("Tested", ".page-header");
    assert.deepEqual(model.requests, []);

    await startRun(page, 8);
    await finishes(page, model, 6);
    await page.shows(/With the skill\s+100%.*4 of 4.*Without it\s+0%.*0 of 4/s, ".figures");
    await page.shows(/Superskill\s+Current/, ".page-header");
    await checkScreen(desktop, "task-results");

    await page.click("groups, with the skill, run 1: Passed");
    await page.shows(/The grader's reason\..*Skill.*New: dark mode/s, DIALOG);
    await checkScreen(desktop, "trial");
    await page.click("Close", DIALOG);
    await choose(page, "Save report", "As a web page…");
    await desktop.screen.confirmChooser("Save the report", "alt+s");
    await eventually(() => assert.match(desktop.home.read(`${NAME}-tasks.html`), /4 of 4/));

    skill.edit("SKILL.md");
    await page.shows(/Tested\s+Stale/, ".page-header");
    await page.click("Re-run", "main");
    await page.type("Repeats", "1", DIALOG);
    await page.shows("4 trials, and 4 from earlier runs", DIALOG);
    await checkScreen(desktop, "run-dialog");
  });
});

desktopTest(
  "a run is stopped from another screen, and resumed with no trial repeated",
  (desktop) => {
    const skill = addReleaseNotes(desktop.home);
    const isHeldUp = (request) => !isGrader(request) && request.prompt.includes("2.4.1");
    return withScriptedClaude(desktop, async ({ page, model }) => {
      model.script = (request) => (isHeldUp(request) ? hang() : script(request));
      await page.click(NAME, "[data-testid=card]");
      await startRun(page, 6);
      await page.click("Inbox", "nav");
      await model.requested(isHeldUp);
      await page.shows("4 of 6", "nav");
      await page.click(/^Stop Task evals/, "nav");
      await page.shows("Task evals stopped", "nav");
      assert.throws(() => skill.read("evals/results/latest.json"), { code: "ENOENT" });

      model.script = script;
      model.requests.length = 0;
      await page.click(NAME, ".jobs");
      await page.click("Resume…");
      await page.shows("2 trials, about", DIALOG);
      await checkScreen(desktop, "resume");
      await page.click("Resume", DIALOG);
      await finishes(page, model, 2);
      await page.shows(/Finished.*6 of 6 trials measured/s, ".run-header");
      await page.shows(/^Task evals finished/, ".jobs");
      assert.ok(model.requests.every((request) => isGrader(request) || isHeldUp(request)));
    });
  },
);

desktopTest("quitting ends the agents, and leaves a run to resume", (desktop) => {
  addReleaseNotes(desktop.home);
  return withScriptedClaude(desktop, async ({ app, page, model }) => {
    model.script = hang;
    await page.click(NAME, "[data-testid=card]");
    await startRun(page, 6);
    await model.requested();
    assert.notEqual(countAgents(desktop), 0);

    await desktop.closeAndExpectQuit(app);
    await eventually(() => assert.equal(countAgents(desktop), 0));
    const [run] = JSON.parse(desktop.cli("eval", "runs", "--json")).runs;
    assert.deepEqual([run.state, run.can_resume, run.errors], ["interrupted", true, 0]);
  });
});

desktopTest("a trigger run shows the neighbour that stole a request", (desktop) => {
  const queries = [{ query: "High water?", should_trigger: true }];
  desktop.home.addSkill("tides").write("evals/triggers.json", JSON.stringify(queries));
  desktop.home.addSkill("weather");
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = ({ skills, turn }) =>
      turn > 0 ? say("Done.") : loadSkill(skills.includes("weather") ? "weather" : "tides");
    await page.click("tides", "[data-testid=card]");
    await page.click("Run evals…", ".page-header");
    await page.click("Triggers", DIALOG);
    await page.type("Repeats", "1", DIALOG);
    await page.click(/other skills/, DIALOG);
    await page.shows("2 trials, about", DIALOG);
    await page.click("Start", DIALOG);
    await page.shows("Triggers finished", "nav");
    await page.shows(/100%.*weather/s);
    await checkScreen(desktop, "trigger-results");

    const [run] = JSON.parse(desktop.cli("eval", "runs", "--json")).runs;
    assert.match(desktop.cli("eval", "report", run.id), /High water.*weather/s);
  });
});
