import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OTHER_LANGUAGES, resize, showLanguage, showTheme } from "./appearance.js";
import { findLayoutFaults } from "./layout.js";

const AXE = join(import.meta.dirname, "../../../ui/node_modules/axe-core/axe.min.js");
const SMALLEST_WINDOW = [900, 600];

/** Fails unless the screen passes axe in both themes, and fits the smallest window in each language. */
export async function checkScreen(desktop, name) {
  assert.deepEqual(await findFaults(desktop, name), []);
}

/** Leaves the window small, light and in English. */
export async function findFaults(desktop, name) {
  const { page } = desktop;
  const faults = [];
  const note = async (variant, found) => {
    faults.push(...found.map((fault) => `${name}, ${variant}: ${fault}`));
    const folder = process.env.SKILLMARK_PICTURES;
    if (folder) await page.screenshot(join(folder, `${name}-${variant}.png`));
  };

  await resize(desktop, ...SMALLEST_WINDOW);
  await showTheme(page, "dark");
  // A theme changes nothing but colours.
  await note("dark", await axe(page, { runOnly: ["color-contrast", "link-in-text-block"] }));
  await showTheme(page, "light");
  await note("light", [...(await axe(page)), ...(await page.evaluate(findLayoutFaults))]);
  for (const language of OTHER_LANGUAGES) {
    await showLanguage(page, language);
    await note(language, await page.evaluate(findLayoutFaults));
  }
  await showLanguage(page, "en");
  return faults;
}

async function axe(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.load(readFileSync(AXE, "utf8"));
  return page.evaluate(findSeriousViolations, options);
}

async function findSeriousViolations(options) {
  const quickly = { resultTypes: ["violations"], preload: false };
  const { violations } = await window.axe.run(document, { ...quickly, ...options });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
}
