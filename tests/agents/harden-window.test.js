import assert from "node:assert/strict";
import { eventually } from "../window/harness/eventually.js";
import { checkScreen } from "../window/harness/inspect.js";
import { desktopTest } from "../window/harness/test.js";
import { addBrew, askedOf, FRESH, GENERAL, playing } from "./harness/behaviour.js";
import { hang } from "./harness/replies.js";
import { countAgents, withScriptedClaude } from "./harness/window.js";

const DIALOG = "[role=dialog]";

/** Each step has the harness's patience to itself. */
async function reaches(model, role, count) {
  for (let seen = 1; seen <= count; seen++) {
    await model.requested(() => askedOf(model, role).length >= seen);
  }
}

async function startHardening(page) {
  await page.click("Harden…", "main");
  await page.shows("A skill that passes at once takes 3 calls", DIALOG);
  await page.click("Start", DIALOG);
}

desktopTest("a failing skill is hardened round by round, then committed and undone", (desktop) => {
  const skill = addBrew(desktop.home);
  const original = skill.read("SKILL.md");
  return withScriptedClaude(desktop, async ({ page, model }) => {
    const git = (...args) => desktop.processes.run("git", ["-C", skill.path, ...args]);
    desktop.home.write(".gitconfig", "[user]\nname = Tester\nemail = tester@example.invalid\n");
    git("init", "--quiet");
    git("add", "--all");
    git("commit", "--quiet", "--message", "Start");

    model.script = playing({ holdout: hang() });
    await page.click("brew", "[data-testid=card]");
    await page.click("Run evals…", ".page-header");
    await page.click("Behaviour", DIALOG);
    await page.shows("1 trial, about", DIALOG);
    await page.click("Start", DIALOG);
    await reaches(model, "grader", 1);
    await page.shows("The absolute score is 2.0, below 8.5.");
    await page.click("Outputs and marks");
    await page.shows(/Not met\s+Works out the kind of leaf/);
    await checkScreen(desktop, "behaviour");

    await startHardening(page);
    await reaches(model, "holdout", 1);
    await page.shows(/Round 1: writing a new scenario.*no way to tell leaves apart.*Genuine/s);
    await checkScreen(desktop, "hardening");
    await page.click(/^Stop/, "main");
    await page.shows(/Nothing to accept.*Interrupted before it had a verdict/s);
    await eventually(() => assert.equal(countAgents(desktop), 0));

    model.requests.length = 0;
    model.script = playing();
    await startHardening(page);
    await reaches(model, "grader", 4);
    await page.shows(/Waiting for you.*Passes with the edit: score 9\.6, lift \+7\.6/s);
    await page.shows(GENERAL, ".diff");
    await page.click("The new scenario");
    await page.shows(FRESH);
    await checkScreen(desktop, "hardened");
    assert.equal(skill.read("SKILL.md"), original);

    await page.click("Accept", "main");
    await page.shows("It is written into the skill.");
    assert.equal(skill.read("SKILL.md"), `${original}${GENERAL}\n`);
    await page.shows("Current", ".page-header");
    await page.click("Undo");
    await page.click("Accept", "main");
    await page.click("Commit…", "main");
    await page.click("Commit", DIALOG);
    await page.shows("and committed as");
    assert.equal(git("log", "--format=%s"), "Harden brew\nStart\n");
    assert.equal(git("status", "--porcelain"), "");

    desktop.cli("undo", "--yes");
    await page.click("Discard", "main");
    await page.shows("It was discarded");
    assert.equal(skill.read("SKILL.md"), original);
  });
});
