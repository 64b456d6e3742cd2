import assert from "node:assert/strict";
import { WINDOW } from "./desktop.js";
import { eventually } from "./eventually.js";

export const THEMES = ["light", "dark"];
export const OTHER_LANGUAGES = ["zh", "ja"];

export async function resize({ screen, page }, width, height) {
  await eventually(async () => {
    const size = await page.evaluate(() => [innerWidth, innerHeight]);
    if (size[0] === width && size[1] === height) return;
    screen.xdotool("windowsize", await screen.window(WINDOW), width, height);
    assert.fail(`the window is ${size.join("×")}`);
  });
}

/** Changes the theme as the preference does, from any screen. */
export async function showTheme(page, theme) {
  await page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
  await page.settle();
}

/**
 * Changes the preference from any screen, and waits until the window has followed. Each language has
 * its own index, so a skill that is new to it has no card for a moment.
 */
export async function showLanguage(page, language) {
  const countSkills = async () => (await page.invoke("overview")).answer.counts.all;
  const skills = await countSkills();
  const { preferences } = (await page.invoke("settings")).answer;
  await page.invoke("set_preferences", { preferences: { ...preferences, language } });
  await eventually(async () => {
    assert.ok((await page.evaluate(() => document.documentElement.lang)).startsWith(language));
    assert.ok((await countSkills()) >= skills, "the skills are not indexed yet");
  });
  await page.settle();
}
