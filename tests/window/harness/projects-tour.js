import { Folder } from "./home.js";

const DIALOG = "[role=dialog]";

/** Sets a project up for every tool, and lets it drift. */
export async function tourProjects(desktop, capture) {
  const { home, page } = desktop;
  const bakery = new Folder(home.at("bakery"));
  bakery.write("pyproject.toml", '[project]\nname = "bakery"\ndependencies = ["flask"]\n');
  await desktop.cli("folder", "add", bakery.path);

  await page.click("Project sync", "nav");
  await page.shows("bakery");
  await capture("projects");
  await page.click("Set up bakery", "main");
  for (const tool of ["Codex", "Cursor", "Copilot", "OpenCode", "Pi"])
    await page.click(tool, "main");
  await capture("project-set-up");
  await page.click("Preview", "main");
  await page.shows("manifest.yaml", DIALOG);
  await capture("project-preview");
  await page.click("Apply", DIALOG);
  await page.shows("In sync");
  await page.click("Dismiss", "[aria-label=Notices]");

  bakery.edit(".ai-hub/agents/reviewer.md");
  bakery.edit(".claude/skills/find-root-cause/SKILL.md");
  await page.shows("edited by hand");
  await capture("project");
  await page.click(/^find-root-cause in Claude Code/);
  await page.shows("Keep it short.", DIALOG);
  await capture("project-hand-edit");
  await page.click("Carry back to the source", DIALOG);
  await page.shows(".ai-hub/skills/find-root-cause/SKILL.md", DIALOG);
  await capture("project-carry");
  await page.click("Cancel", DIALOG);
}
