import { CLAUDE_SKILLS } from "../harness/home.js";
import { installExamples } from "./showcase.js";
import { dismissNotices, openSkill, openTab, visitDialog } from "./steps.js";

/** A skill is fixed and edited, a miss is logged, and another skill's evals are opened. */
export async function tourAuthoring(desktop, stop) {
  const { page } = await desktop.open();
  const { best } = await installExamples(desktop);
  await openSkill(page, "menu-writer");
  await stop("to-do");
  await visitDialog(page, "Fix", stop, "fix");
  await openTab(page, "Files");
  await page.click("Edit");
  await page.append("SKILL.md", "Name the farm.");
  await stop("editor");
  desktop.home.edit(`${CLAUDE_SKILLS}/menu-copy/SKILL.md`);
  await page.click("Show the difference");
  await stop("conflict");
  await page.click("Save mine");
  await page.hasNo(".modal");

  await openTab(page, "Misses");
  await page.click("Log a miss");
  await page.type("What happened", "Called a dish with fish sauce vegan.");
  await page.type("Should have", "Left the label out.");
  await stop("log-miss");
  await page.click("Log it");
  await page.shows("Make an eval from this");
  await stop("misses");
  await dismissNotices(page);
  await page.click("History", "nav");
  await page.click("1 file");
  await stop("history");

  await openSkill(page, best);
  await openTab(page, "Evals");
  await page.click(/^Cases/, "main");
  await stop("cases");
  await visitDialog(page, "Add a task", stop, "task");
  await visitDialog(page, "Run evals…", stop, "run-without-agent");
}
