import { Keyboard } from "../harness/keyboard.js";
import { installExamples, recordSomeUses } from "./showcase.js";
import { openSkill, openTab, visitDialog } from "./steps.js";

/** A first launch, then the examples. */
export async function tourLibrary(desktop, stop) {
  recordSomeUses(desktop.home);
  const { page } = await desktop.open();
  await page.shows("Try the examples");
  await stop("welcome");
  await visitDialog(page, "New skill", stop, "new-skill");

  const { best, stale, waiting } = await installExamples(desktop);
  await stop("library");
  await page.click("Table");
  await stop("table");
  await page.click("Cards");
  const keyboard = new Keyboard(desktop);
  await keyboard.press("ctrl+k");
  await page.type("Search and commands", "ti", ".palette");
  await page.shows("tide-table", ".palette");
  await stop("palette");
  // The first empties the field.
  await keyboard.press("Escape", "Escape");
  await page.hasNo(".palette");
  for (const screen of ["Inbox", "Settings"]) {
    await page.click(screen, "nav");
    await page.shows(screen, "h1");
    await stop(screen.toLowerCase());
  }

  await openSkill(page, stale);
  await stop("skill-stale");
  await openSkill(page, best);
  await stop("skill");
  await visitDialog(page, "Also use in…", stop, "also-use-in");
  await openTab(page, "Files");
  await stop("files");
  await openSkill(page, waiting);
  await openTab(page, "Goldens");
  await stop("goldens");
  await visitDialog(page, /^Review /, stop, "approval");
}
