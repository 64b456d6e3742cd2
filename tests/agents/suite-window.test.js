import { Home } from "../window/harness/home.js";
import { checkScreen } from "../window/harness/inspect.js";
import { desktopTest } from "../window/harness/test.js";
import { addNode, FEATURE, isJudge, suiteScript } from "./harness/suites.js";
import { withScriptedClaude } from "./harness/window.js";

const DIALOG = "[role=dialog]";

async function addRepository(desktop, fill) {
  const project = new Home(desktop.home.at("tea"));
  project.write(".git/HEAD", "");
  fill(project);
  await desktop.cli("folder", "add", project.path);
  return project;
}

/** One at a time, so that a slow machine has the whole of its patience for each. */
async function judged(model, cases) {
  for (let count = 1; count <= cases; count++) {
    await model.requested(() => model.requests.filter(isJudge).length >= count);
  }
}

async function start(page, model) {
  await page.shows("4 trials, about", DIALOG);
  await page.click("Start", DIALOG);
  await judged(model, 4);
  await page.shows("Eval suite finished", "nav");
}

desktopTest("a skill runs its suite, and an edit names the scenario", async (desktop) => {
  const project = await addRepository(desktop, (it) => {
    it.addSkill("brew", { under: "skills" });
    addNode(it, "skills/brew/SKILL.md");
  });
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = suiteScript({ temperature: 1 });
    await page.click("brew", "[data-testid=card]");
    await page.shows(/4 cases on skills\/brew\/SKILL.md\s+No data/);
    await page.click("Run the suite brew");
    await start(page, model);
    await page.shows(/Degraded.*75%.*3 of 4 cases/s, ".figures");
    await page.shows(/Cases.*advice for an oolong.*3\/5, needs 4.*only tea questions/s);
    await checkScreen(desktop, "suite");

    await page.click("advice for an oolong, with the skill, run 1: Failed");
    await page.shows(/temperature 1\/3.*does not suggest milk.*Use 95 C/s, DIALOG);
    await checkScreen(desktop, "suite-trial");
    await page.click("Close", DIALOG);

    project.write(FEATURE, project.read(FEATURE).replace("wants tea", "wants a cup"));
    await page.click("Overview", "[role=tablist]");
    await page.shows(/Incomplete.*Scenarios changed: no leaf is named.*Degraded/s);
  });
});

desktopTest("a suite of another subject runs and compares on its own page", async (desktop) => {
  const project = await addRepository(desktop, (it) => {
    it.write("AGENTS.md", "Ask which leaf it is.");
    addNode(it, "AGENTS.md");
  });
  return withScriptedClaude(desktop, async ({ page, model }) => {
    model.script = suiteScript();
    await page.click("brew", "[data-testid=card]");
    await page.click("Run evals…", ".page-header");
    await start(page, model);
    await page.shows(/Healthy.*4 of 4 cases/s, ".figures");
    await page.shows("Current", ".page-header");

    await page.click("Compare", "[role=tablist]");
    await page.shows("Both versions have the same files.", ".compare-changes");
    project.write("AGENTS.md", "Guess which leaf it is.");
    await page.shows("Guess which leaf", ".compare-changes");
    model.requests.length = 0;
    await page.click("Run comparison…");
    await page.shows("8 trials, about", DIALOG);
    await page.click("Start", DIALOG);
    await judged(model, 8);
    await page.shows("Passing stayed at 4 of 4.", ".banner");
  });
});
