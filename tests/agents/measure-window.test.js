import assert from "node:assert/strict";
import { checkScreen } from "../window/harness/inspect.js";
import { desktopTest } from "../window/harness/test.js";
import { DIALOG, openSkill, openTab } from "../window/tour/steps.js";
import { draftedSet, isDraftOfSet } from "./harness/drafts.js";
import { loadSkill, say, writeFile } from "./harness/scripted.js";
import { withScriptedClaude } from "./harness/window.js";

const TIDES = { description: "Draws a tide chart. Use when asked about high or low water." };

/** Only an agent that has the skill draws the chart. */
function drawChart({ skills, turn }) {
  const steps = [loadSkill("tides"), writeFile("chart.svg", "<svg/>")];
  return (skills.includes("tides") && steps[turn]) || say("Done.");
}

async function run(page, kind) {
  await openSkill(page, "tides");
  await page.click("Run evals…", ".page-header");
  await page.click(kind, DIALOG);
  await page.shows(/\d trials, about/, DIALOG);
  await page.click("Start", DIALOG);
  await page.shows(`${kind} finished`, "nav");
}

desktopTest("drafted cases wait in the window until they are accepted", (desktop) => {
  const skill = desktop.home.addSkill("tides", TIDES);
  const evals = [1, 2, 3].map((day) => ({ prompt: `Day ${day}`, expectations: ["contains:cm"] }));
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = (request) =>
      isDraftOfSet(request) ? draftedSet("a", 3, 10) : say(JSON.stringify({ evals }));
    await openSkill(page, "tides");
    await openTab(page, "Evals");
    await page.click(/^Cases/, "main");
    await page.click("Draft with a model…");
    await page.shows("2 model calls", DIALOG);
    await checkScreen(desktop, "draft");
    assert.deepEqual(model.requests, []);

    await page.click("Draft", DIALOG);
    await page.shows("Accept 16", "main");
    await checkScreen(desktop, "proposals");
    assert.throws(() => skill.read("evals/evals.json"), { code: "ENOENT" });
    await page.click("Accept 16");
    await page.shows("Tested", ".page-header");
  });
});

desktopTest("a probe shows the file that only the skill made", (desktop) => {
  desktop.home.addSkill("tides", TIDES);
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = drawChart;
    await run(page, "Probe");
    await page.shows("chart.svg", "main");
    await checkScreen(desktop, "probe-results");
  });
});

desktopTest("gain shows each contract with the skill and without", (desktop) => {
  const tasks = [{ id: "chart", prompt: "Chart today's tide." }];
  const contracts = [{ desc: "is drawn", type: "files_added_matching", glob: "**/*.svg" }];
  const skill = desktop.home.addSkill("tides", TIDES);
  skill.write("evals/contracts.json", JSON.stringify({ skill: "tides", tasks, contracts }));
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = drawChart;
    await run(page, "Gain");
    await page.shows(/is drawn.*100%.*0%/s, "main");
    await checkScreen(desktop, "gain-results");
  });
});
