import { UPDATED_SKILL, updateAPlugin } from "./showcase.js";
import { dismissNotices, openTab, visitDialog } from "./steps.js";

/** A plugin's update brings new risks. */
export async function tourAudit(desktop, stop) {
  const { page } = await desktop.open();
  await updateAPlugin(desktop);
  await page.shows("deploy", ".toast");
  await dismissNotices(page);
  await page.click("Inbox", "nav");
  await page.shows("Adds ", ".inbox-row");
  await stop("inbox-changed");
  await page.click(UPDATED_SKILL, ".inbox-row");
  await openTab(page, "Changes");
  await page.shows("Mark as seen");
  await stop("changes");
  await openTab(page, "Audit");
  await page.shows("What it can do");
  await stop("audit");
  await visitDialog(page, /^Accept the finding/, stop, "accept");
}
