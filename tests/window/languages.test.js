import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "./harness/eventually.js";
import { desktopTest } from "./harness/test.js";

/** A one-line message, as its file has it. */
function message(language, file, key) {
  const text = readFileSync(new URL(`../../locales/${language}/${file}.ftl`, import.meta.url));
  return new RegExp(`^${key} = (.+)$`, "m").exec(text)[1];
}

const pageLanguage = (page) => page.evaluate(() => document.documentElement.lang);
const CARD = "[data-testid=card]";

desktopTest("cards, the tray and notifications follow the choice in Settings", async (desktop) => {
  const { home, notifications, tray } = desktop;
  home.addMeasuredSkill("tides");
  const ferries = home.addMeasuredSkill("ferries");
  const buses = home.addMeasuredSkill("buses");
  await tray.startStatusNotifierHost();
  const { page } = await desktop.open();
  await page.showsCards({ tides: "current", ferries: "current", buses: "current" });
  ferries.edit("SKILL.md");
  await notifications.received(1);

  await page.click("Settings");
  await page.click("日本語");
  await page.shows(message("ja", "ui/settings", "language-text"));
  assert.equal(await pageLanguage(page), "ja");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "日本語");
  await eventually(() => {
    assert.equal(tray.labels().at(-1), message("ja", "desktop", "tray-quit"));
    assert.match(tray.labels()[1], /^ferries.*\p{Script=Hiragana}/u);
  });
  await page.click(message("ja", "ui/shell", "library"));
  await page.shows(message("ja", "shared", "verdict-stale"), CARD);

  // What was told in English is not told again in Japanese.
  buses.edit("SKILL.md");
  const [, second] = await notifications.received(2);
  assert.match(second.text, /buses.*\p{Script=Hiragana}/su);
  assert.doesNotMatch(second.text, /ferries/);

  await desktop.cli("settings", "language", "zh");
  await page.shows(message("zh", "shared", "verdict-stale"), CARD);
  assert.equal(await pageLanguage(page), "zh-CN");
  await eventually(() => assert.equal(tray.labels().at(-1), message("zh", "desktop", "tray-quit")));
});

desktopTest("--lang beats the preference and the system, and Settings says so", async (desktop) => {
  await desktop.cli("settings", "language", "en");
  const { page } = await desktop.open({ args: ["--lang", "zh"], env: { LANGUAGE: "ja" } });
  await page.click(message("zh", "ui/shell", "settings"));
  await page.shows(message("zh", "ui/settings", "language-fixed"));
});
