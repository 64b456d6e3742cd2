import { choose } from "../harness/choose.js";
import { crowdTheListing, installExamples, recordSomeUses } from "./showcase.js";
import { visitDialog } from "./steps.js";

/** More skills than an agent's listing has room for. */
export async function tourContext(desktop, stop) {
  recordSomeUses(desktop.home);
  const { page } = await desktop.open();
  await installExamples(desktop);
  await page.click("Settings", "nav");
  await choose(page, "Context window", "200,000 tokens");
  crowdTheListing(desktop.home);
  await page.click("Library", "nav");
  await page.shows("without a description");
  await stop("library-over-budget");
  await page.click("Context", "nav");
  await page.shows("used 1×");
  await stop("context");
  await visitDialog(page, "Review a trim", stop, "trim");
  await page.click(/^Overlaps/);
  await stop("overlaps");
}
