import { Folder } from "../harness/home.js";
import { DIALOG, dismissNotices } from "./steps.js";

/** Sets a project up for every tool, and lets it drift. */
export async function tourProjects(desktop, stop) {
  const { home } = desktop;
  const { page } = await desktop.open();
  const bakery = new Folder(home.at("bakery"));
  bakery.write("pyproject.toml", '[project]\nname = "bakery"\ndependencies = ["flask"]\n');
  await desktop.cli("folder", "add", bakery.path);

  await page.click("Project sync", "nav");
  await page.shows("bakery");
  await stop("projects");
  await page.click("Set up bakery", "main");
  for (const tool of ["Codex", "Cursor", "Copilot", "OpenCode", "Pi"])
    await page.click(tool, "main");
  await stop("project-set-up");
  await page.click("Preview", "main");
  await page.shows("manifest.yaml", DIALOG);
  await stop("project-preview");
  await page.click("Apply", DIALOG);
  await page.shows("In sync");
  await dismissNotices(page);

  bakery.edit(".ai-hub/agents/reviewer.md");
  bakery.edit(".claude/skills/find-root-cause/SKILL.md");
  await page.shows("edited by hand");
  await stop("project");
  await page.click(/^find-root-cause in Claude Code/);
  await page.shows("Keep it short.", DIALOG);
  await stop("project-hand-edit");
  await page.click("Carry back to the source", DIALOG);
  await page.shows(".ai-hub/skills/find-root-cause/SKILL.md", DIALOG);
  await stop("project-carry");
}
