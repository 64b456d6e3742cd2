export const DIALOG = "[role=dialog]";

export async function openSkill(page, name) {
  await page.click("Library", "nav");
  await page.type("Search skills", name);
  await page.click(name, "[data-testid=card]");
  await page.shows(name, "h1");
}

export function openTab(page, name) {
  return page.click(new RegExp(`^${name}`), "[role=tablist]");
}

export async function closeDialog(page) {
  await page.click(/^(Cancel|Close)$/, ".modal");
  await page.hasNo(".modal");
}

/** Opens a dialog with the button named `opener`, stops at it, and closes it. */
export async function visitDialog(page, opener, stop, name) {
  await page.click(opener, "main");
  await page.shows(/\S/, ".modal");
  await stop(name);
  await closeDialog(page);
}

/** A notice leaves by itself after a while, so there may be none left. */
export async function dismissNotices(page) {
  await page.evaluate(() => {
    for (const button of document.querySelectorAll(".toast > :last-child")) button.click();
  });
  await page.hasNo(".toast");
}
