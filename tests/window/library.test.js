import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dropOnWindow } from "./harness/drag.js";
import { desktopTest } from "./harness/test.js";

const WELCOME = "No skills found yet";
const PICKER = "Add a folder of skills";

desktopTest("an empty home offers examples, one at each level", async (desktop) => {
  const { page } = await desktop.open();
  await page.shows("Open a folder");
  await page.click("Try the examples");
  for (const label of ["Below standard", /\bSkill\b/, "Tested", "Superskill", "Sample data"]) {
    await page.shows(label, "[data-testid=card]");
  }
});

desktopTest("skills come and go, also in an agent's folder that is made later", async (desktop) => {
  const { page } = await desktop.open();
  await page.shows(WELCOME);

  const first = desktop.home.addSkill("first", { under: ".codex/skills" });
  await page.showsCards({ first: "no_result" });
  await page.shows("Codex", "nav");
  desktop.home.addSkill("second", { under: ".codex/skills" });
  await page.showsCards({ first: "no_result", second: "no_result" });
  rmSync(first.path, { recursive: true });
  await page.showsCards({ second: "no_result" });
});

desktopTest("a folder is added from the command line", async (desktop) => {
  desktop.home.addSkill("elsewhere");
  desktop.home.addSkill("tides", { under: "work/my skills" });
  const { page } = await desktop.open({ args: ["my skills"], cwd: desktop.home.at("work") });
  await page.shows("my skills", "h1");
  await page.showsCards({ tides: "no_result" });
});

desktopTest("a folder argument that does not exist is named in the window", async (desktop) => {
  const { page } = await desktop.open({ args: [desktop.home.at("no-such-folder")] });
  await page.shows("no-such-folder", "[aria-label=Notices]");
});

desktopTest("the picker opens in the home folder, and adds what is chosen", async (desktop) => {
  const { home, screen } = desktop;
  home.addSkill("tides", { under: "work" });
  const { page } = await desktop.open();
  await page.click("Open a folder");
  await screen.confirmChooser(PICKER);
  await page.showsCards({ tides: "no_result" });
});

desktopTest("a dropped SKILL.md adds its skill", async (desktop) => {
  const skill = desktop.home.addSkill("tides", { under: "work" });
  const { page } = await desktop.open();
  await page.shows(WELCOME);

  const invitesDrop = async () =>
    assert.match((await page.texts("body"))[0], /Drop a folder to add it/);
  await dropOnWindow(desktop, skill.at("SKILL.md"), invitesDrop);
  await page.showsCards({ tides: "no_result" });
  await page.hasNo(".drop-overlay");
});

desktopTest("a broken result affects its own card only", async (desktop) => {
  desktop.home.addMeasuredSkill("sound");
  desktop.home.addSkill("torn").write("evals/results/latest.json", '{"run_at":');
  const { page } = await desktop.open();
  await page.showsCards({ sound: "current", torn: "broken" });
  await page.click("torn", "[data-testid=card]");
  await page.shows("latest.json");
});

desktopTest("a corrupt index is rebuilt", async (desktop) => {
  desktop.home.addMeasuredSkill("tides");
  const first = await desktop.open();
  await first.page.showsCards({ tides: "current" });
  await desktop.closeAndExpectQuit(first.app);
  const cache = desktop.home.at(".local/share/skillmark/cache");
  const files = readdirSync(cache);
  assert.notDeepEqual(files, []);
  for (const file of files) writeFileSync(join(cache, file), "not a database ".repeat(500));

  const { page } = await desktop.open();
  await page.showsCards({ tides: "current" });
  await page.shows(/rebuilt/);
});

desktopTest("a data folder that cannot be made is named in a dialog", async (desktop) => {
  desktop.home.write("a-file", "");
  const app = await desktop.launch({ env: { SKILLMARK_HOME: desktop.home.at("a-file/data") } });
  await desktop.screen.close("Skillmark cannot start");
  assert.equal(await app.ended(), 2);
  assert.match(app.stderr, /a-file\/data cannot be used/);
});
