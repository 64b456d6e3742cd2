import { desktopTest } from "../window/harness/test.js";

desktopTest("the installed app shows cards, and follows an edit", async (desktop) => {
  const skill = desktop.home.addMeasuredSkill("tides");
  const { app, page } = await desktop.open();
  await page.showsCards({ tides: "current" });
  skill.edit("SKILL.md");
  await page.showsCards({ tides: "stale" });
  await desktop.closeAndExpectQuit(app);
});
