import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { choose } from "./harness/choose.js";
import { eventually } from "./harness/eventually.js";
import { addGolden, CLAUDE_SKILLS } from "./harness/home.js";
import { checkScreen } from "./harness/inspect.js";
import { desktopTest } from "./harness/test.js";

const DIALOG = "[role=dialog]";
const TABS = "[role=tablist]";

async function openSkill(desktop, name, tab) {
  const { app, page } = await desktop.open();
  await page.click(name, "[data-testid=card]");
  if (tab) await page.click(new RegExp(`^${tab}`), TABS);
  return { app, page };
}

const holds = (skill, path, text) => eventually(() => assert.equal(skill.read(path), text));

desktopTest("findings show while typing, and saving keeps the file's form", async (desktop) => {
  const skill = desktop.home.addSkill("tides", { body: "Read the table.\n".repeat(1300) });
  const original = `\u{FEFF}${skill.read("SKILL.md").replaceAll("\n", "\r\n")}`;
  skill.write("SKILL.md", original);
  const { page } = await openSkill(desktop, "tides", "Files");
  await page.click("Edit");
  await page.append("SKILL.md", "See /home/ada/tides.");

  await page.shows("/home/ada", "[aria-label='Findings in this file']");
  await page.shows(/About 5,2\d\d tokens/);
  await page.click("Fold at line 1,256");
  await page.shows("Read the table.", "[data-fold]");
  await page.click("Line 1,307");
  await eventually(async () => assert.equal((await page.texts(".cm-lint-marker-error")).length, 1));
  // CodeMirror's own style sheet has to get past the CSP.
  const display = () => getComputedStyle(document.querySelector(".cm-scroller")).display;
  assert.equal(await page.evaluate(display), "flex");

  assert.equal(skill.read("SKILL.md"), original);
  await page.click("Save");
  await holds(skill, "SKILL.md", `${original}See /home/ada/tides.`);
});

desktopTest("a change on disk meets a draft, and neither is lost", async (desktop) => {
  const skill = desktop.home.addSkill("tides");
  const original = skill.read("SKILL.md");
  const { page } = await openSkill(desktop, "tides", "Files");
  await page.click("Edit");
  await page.append("SKILL.md", "Mine.");
  await page.click("Library", "nav");
  skill.write("SKILL.md", `${original}Theirs.`);
  await page.click("tides", "[data-testid=card]");
  await page.click(/^Files/, TABS);
  await page.shows("changed on disk");

  await page.click("Save");
  await page.shows(/Theirs\..*Mine\./s, DIALOG);
  await page.click("Save mine");
  await holds(skill, "SKILL.md", `${original}Mine.`);

  await page.click("History", "nav");
  await page.click("1 file");
  await page.shows("Theirs.", "del");
  await page.click("Undo: Edit SKILL.md in tides");
  await holds(skill, "SKILL.md", `${original}Theirs.`);
});

desktopTest("a draft outlives the app", async (desktop) => {
  desktop.home.addSkill("tides");
  const first = await openSkill(desktop, "tides", "Files");
  await first.page.click("Edit");
  await first.page.append("SKILL.md", "Half a thought");
  await first.page.shows("Unsaved");
  await desktop.closeAndExpectQuit(first.app);

  const { page } = await openSkill(desktop, "tides", "Files");
  await page.shows("Half a thought", ".cm-content");
});

desktopTest("a file is added, renamed, opened outside and deleted", async (desktop) => {
  const { home } = desktop;
  const skill = home.addSkill("tides");
  const entry = `[Desktop Entry]\nType=Application\nName=Notes\nExec=/bin/cp %f ${home.at("opened")}\n`;
  home.write(".local/share/applications/notes.desktop", entry);
  home.write(".config/mimeapps.list", "[Default Applications]\ntext/plain=notes.desktop\n");
  const { page } = await openSkill(desktop, "tides", "Files");
  const pick = (item) => choose(page, "More for this file", item);

  await page.click("Add a file");
  await page.type("Path in the skill", "scripts/ebb.sh");
  await page.click("Add", DIALOG);
  await page.append("scripts/ebb.sh", "true");
  await page.click("Save");
  await page.click("Close editor");
  await pick("Rename…");
  await page.type("Path in the skill", "flow.sh");
  await checkScreen(desktop, "rename");
  await page.click("Rename", DIALOG);
  await page.shows("flow.sh", ".pane-header");
  await pick("Open in my editor");
  await holds(home, "opened", "true");
  await pick("Delete");
  await eventually(() => assert.ok(!existsSync(skill.at("flow.sh"))));
});

desktopTest("Fix shows its diff and then mends the file", async (desktop) => {
  const path = `${CLAUDE_SKILLS}/tides/SKILL.md`;
  desktop.home.write(path, "---\nname: tides\ndescription: Use when: asked\n---\nEbb.\n");
  const { page } = await openSkill(desktop, "tides");
  await page.click("Fix");
  await page.shows('description: "Use when: asked"', `${DIALOG} ins`);
  await page.click("Apply");
  await holds(desktop.home, path, '---\nname: tides\ndescription: "Use when: asked"\n---\nEbb.\n');
});

desktopTest("a plugin's skill is edited in a copy", async (desktop) => {
  const under = ".codex/plugins/cache/shop/sea/1.0.0/skills";
  const original = desktop.home.addSkill("tides", { under }).read("SKILL.md");
  const { page } = await openSkill(desktop, "sea:tides", "Files");
  await page.click("Copy to my skills");
  await page.shows("~/.agents/skills", DIALOG);
  await page.click("Copy", DIALOG);
  await page.click("Edit");
  await page.append("SKILL.md", "Mine.");
  await page.click("Save");
  await holds(desktop.home, ".agents/skills/tides/SKILL.md", `${original}Mine.`);
});

desktopTest("a wrong golden becomes a miss, and is not approved", async (desktop) => {
  const skill = desktop.home.addSkill("tides");
  addGolden(skill, "noon", { input: "Depth at noon?", output: "40 m" });
  const { page } = await openSkill(desktop, "tides", "Goldens");
  await page.click("Review noon");
  await page.click("It is wrong: log a miss");
  await page.type("What happened", "Ten times too deep.");
  await page.click("Log it");
  await page.hasNo(DIALOG);
  await page.click(/^Misses/, TABS);
  await page.shows(/In the golden noon: Ten times too deep\.\s+15 days left/);
  assert.ok(!existsSync(skill.at("goldens/noon/APPROVAL.json")));
});
