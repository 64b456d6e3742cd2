// screenshots.js FOLDER: captures each stop of the tour in light and dark, and the Library
// in each other language. Run it through scripts/screenshots.

import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { OTHER_LANGUAGES, showLanguage, showTheme, THEMES } from "./harness/appearance.js";
import { Desktop } from "./harness/desktop.js";
import { TOUR } from "./tour/index.js";

const output = resolve(process.argv[2]);
mkdirSync(output, { recursive: true });

for (const leg of Object.values(TOUR)) {
  await Desktop.with((desktop) => leg(desktop, (screen) => capture(desktop.page, screen)));
}

async function capture(page, screen) {
  for (const theme of THEMES) {
    await showTheme(page, theme);
    await page.screenshot(join(output, `${screen}-${theme}.png`));
  }
  if (screen === "library") await captureTranslations(page, screen);
  console.log(screen);
}

async function captureTranslations(page, screen) {
  await showTheme(page, "light");
  for (const language of OTHER_LANGUAGES) {
    await showLanguage(page, language);
    // The cards are worded again a moment after the rest.
    await page.shows(/\p{Script=Han}/u, ".card-next");
    await page.screenshot(join(output, `${screen}-${language}.png`));
  }
  await showLanguage(page, "en");
}
