import assert from "node:assert/strict";
import { eventually } from "./harness/eventually.js";
import { CLAUDE_SKILLS } from "./harness/home.js";
import { Keyboard } from "./harness/keyboard.js";
import { desktopTest } from "./harness/test.js";

const names = Array.from({ length: 200 }, (_, index) => `skill-${`${index}`.padStart(3, "0")}`);

async function openWithKeyboard(desktop) {
  const { page } = await desktop.open();
  const keyboard = new Keyboard(desktop);
  await keyboard.isOn("Library");
  return { page, keyboard };
}

desktopTest(
  "a skill is found, opened, given a miss and left by keyboard alone",
  async (desktop) => {
    const tides = desktop.home.addSkill("tides");
    desktop.home.addSkill("moon");
    const { page, keyboard } = await openWithKeyboard(desktop);
    await keyboard.tabTo("Search skills");
    await keyboard.type("tid");
    await eventually(async () => assert.deepEqual(Object.keys(await page.cards()), ["tides"]));
    await keyboard.tabTo("tides");
    await keyboard.press("Return");
    await page.shows("tides", "h1");
    await keyboard.isOn("tides");

    await keyboard.tabTo("Overview");
    await keyboard.press("End");
    await page.shows("No misses are logged");
    await keyboard.tabTo("Log a miss");
    await keyboard.press("Return");
    await keyboard.isOn("What happened");
    for (const next of ["Should have", "Cancel", "Log it", "What happened"]) {
      await keyboard.press("Tab");
      await keyboard.isOn(next);
    }
    await keyboard.press("Escape");
    await keyboard.isOn("Log a miss");

    await keyboard.press("Return");
    await keyboard.isOn("What happened");
    await keyboard.type("gave feet\tuse metres");
    await keyboard.press("Return");
    await eventually(() => assert.match(tides.read("MISSES.md"), /gave feet.*use metres/s));
    await page.hasNo(".modal");
    // The button that opened the dialog has left with the empty state.
    await keyboard.isOn("Misses");

    await keyboard.press("alt+Left");
    await page.shows("Library", "h1");
    await keyboard.isOn("tides");
  },
);

desktopTest("the palette and the sidebar lead to the top of a screen", async (desktop) => {
  desktop.home.addSkill("tides");
  const { page, keyboard } = await openWithKeyboard(desktop);
  await keyboard.press("ctrl+k");
  await keyboard.isOn("Search and commands");
  await keyboard.type("history");
  await page.shows("Go to History", ".palette [data-focused]");
  await keyboard.press("Return");
  await keyboard.isOn("History");

  await keyboard.tabTo("Settings", "shift+Tab");
  await keyboard.press("Return");
  await page.shows("Settings", "h1");
  await keyboard.tabTo("System");
  await keyboard.press("Right", "Right", "space");
  await page.shows("Settings", "[data-theme=dark] h1");
});

desktopTest("arrows move through a long list, and Tab leaves it", async (desktop) => {
  for (const name of names) desktop.home.addSkill(name);
  const { page, keyboard } = await openWithKeyboard(desktop);
  await page.shows(/Library\s+200/, "nav");
  await page.hasNo(".scan");
  await keyboard.tabTo("Cards");
  await keyboard.press("Right", "space");
  await page.shows(names[0], "table");
  await keyboard.tabTo(names[0]);
  for (const name of names.slice(1, 31)) {
    await keyboard.press("Down");
    await keyboard.isOn(name);
  }
  await keyboard.press("shift+Tab");
  await keyboard.isOn("Sort");
});

desktopTest("the editor saves, settles a conflict and lets the focus go", async (desktop) => {
  const tides = desktop.home.addSkill("tides");
  const { page, keyboard } = await openWithKeyboard(desktop);
  await page.shows("tides", "[data-testid=card]");
  await keyboard.tabTo("tides");
  await keyboard.press("Return");
  await page.shows("tides", "h1");
  await keyboard.tabTo("Overview");
  await keyboard.press("Right");
  await page.shows("house style", ".pane");
  await keyboard.tabTo("Edit");
  await keyboard.press("Return");
  await keyboard.isOn("SKILL.md");
  await keyboard.press("ctrl+End");
  await keyboard.type("use metres");
  await page.shows("use metres", ".cm-content");
  await keyboard.press("ctrl+s");
  await eventually(() => assert.match(tides.read("SKILL.md"), /use metres/));

  await keyboard.type(" only");
  await page.shows("use metres only", ".cm-content");
  desktop.home.edit(`${CLAUDE_SKILLS}/tides/SKILL.md`);
  await page.shows("changed on disk");
  await keyboard.tabTo("Show the difference", "shift+Tab");
  await keyboard.press("Return");
  await page.shows("→", ".modal");
  await keyboard.tabTo("Take this change from the disk");
  await keyboard.press("Return");
  // That was the only difference, so nothing is left to settle or to save.
  await page.hasNo(".modal");
  await page.shows(/use metres\s+Keep it short/, ".cm-content");
  await page.shows(/SKILL\.md\s+\d+ B/, ".file-list");
});
