import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { choose } from "../window/harness/choose.js";
import { eventually } from "../window/harness/eventually.js";
import { checkScreen } from "../window/harness/inspect.js";
import { desktopTest } from "../window/harness/test.js";
import { addNotes, commitAll, EDIT, notesScript, REASON } from "./harness/versions.js";
import { withScriptedClaude } from "./harness/window.js";

const DIALOG = "[role=dialog]";
const TABS = "[role=tablist]";

desktopTest("an edit is compared, its regression is opened, and it is reverted", (desktop) => {
  const skill = addNotes(desktop.home, { only: ["ordering", "renames"] });
  commitAll(skill);
  skill.write("MISSES.md", "# Misses\n");
  const original = skill.read("SKILL.md");
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = notesScript;
    await page.click("notes", "[data-testid=card]");
    await page.click(/^Files/, TABS);
    await page.click("Edit");
    await page.append("SKILL.md", EDIT);
    await page.click("Save");
    await eventually(() => assert.ok(skill.read("SKILL.md").includes(EDIT)));

    await page.click("Compare", TABS);
    await page.shows(EDIT, ".compare-changes");
    await page.click("Run comparison…");
    await page.type("Repeats", "1", DIALOG);
    await page.shows("4 trials, about", DIALOG);
    await checkScreen(desktop, "compare-dialog");
    assert.deepEqual(model.requests, []);
    await page.click("Start", DIALOG);
    for (let count = 1; count <= 10; count++) {
      await model.requested(() => model.requests.length >= count);
    }

    await page.shows(/One case regressed.*“ordering” now fails/s, ".banner");
    await page.shows(/ordering.*2\/2 → 1\/2.*renames.*Now passing/s, ".compare-cases");
    await page.click(/^ordering.*Now failing/s, ".compare-cases");
    await page.shows(REASON, "[aria-label=After].compare-output");
    assert.notDeepEqual(await page.texts("[aria-label=Before] del"), []);
    assert.notDeepEqual(await page.texts("[aria-label=After] ins"), []);
    await checkScreen(desktop, "compare");
    assert.equal(existsSync(skill.at("evals/results")), false);

    await page.click("Revert edit…");
    await page.shows(EDIT, DIALOG);
    await checkScreen(desktop, "revert");
    await page.click("Revert", DIALOG);
    await page.shows("Both versions have the same files.", ".compare-changes");
    assert.deepEqual([skill.read("SKILL.md"), skill.read("MISSES.md")], [original, "# Misses\n"]);

    await page.click("Undo");
    await page.shows("One case regressed", ".banner");
    assert.ok(skill.read("SKILL.md").includes(EDIT));
    await choose(page, "Before", "working copy");
    await page.shows("Both versions have the same files.", ".compare-changes");
  });
});

desktopTest("outside git, two runs are compared for free and exported", (desktop) => {
  const { home, screen } = desktop;
  const skill = addNotes(home, { only: ["renames"] });
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = notesScript;
    const measure = async () => {
      await page.click("Run evals…", ".page-header");
      await page.type("Repeats", "1", DIALOG);
      await page.shows(/trials?, about/, DIALOG);
      await page.click("Start", DIALOG);
      await page.shows("Task evals finished", "nav");
      await page.click("Dismiss", "nav");
      await page.click("Compare", TABS);
    };
    await page.click("notes", "[data-testid=card]");
    await page.click("Compare", TABS);
    await page.shows("No earlier version yet");
    await measure();
    skill.write("SKILL.md", `${skill.read("SKILL.md")}${EDIT}\n`);
    await page.shows(EDIT, ".compare-changes");
    await measure();

    model.requests.length = 0;
    const { run_id } = JSON.parse(skill.read("evals/results/latest.json"));
    await page.shows(EDIT, ".compare-changes");
    await choose(page, "After", `tasks run ${run_id}`);
    await page.shows("Passing went from 0 of 1 to 1 of 1 (+100 points).", ".banner");
    await page.click(/^renames.*Now passing/s, ".compare-cases");
    await page.shows("--out", "[aria-label=After] ins");
    await page.click("Export Markdown…");
    await screen.confirmChooser("Save the report", "alt+s");
    await eventually(() => assert.match(home.read("notes-comparison.md"), /renames.*Now passing/));
    assert.deepEqual(model.requests, []);
  });
});
