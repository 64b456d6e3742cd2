import assert from "node:assert/strict";
import { desktopTest } from "./harness/test.js";

// That nothing was sent is shown by causing one more notification, and counting up to it.

desktopTest("undoing an edit makes the result current, without a notification", async (desktop) => {
  const skill = desktop.home.addMeasuredSkill("tides", {
    files: { "references/ports.md": "Brest" },
  });
  const { page } = await desktop.open();
  await page.showsCards({ tides: "current" });

  const undo = skill.edit("references/ports.md");
  await page.showsCards({ tides: "stale" });
  assert.match((await desktop.notifications.received(1))[0].text, /tides.*references\/ports\.md/s);
  undo();
  await page.showsCards({ tides: "current" });
  skill.edit("SKILL.md");
  assert.match((await desktop.notifications.received(2))[1].text, /tides.*SKILL\.md/s);
});

desktopTest("a click on a notification opens its skill", async (desktop) => {
  const skill = desktop.home.addMeasuredSkill("tides");
  const { page } = await desktop.open();
  await page.showsCards({ tides: "current" });
  skill.edit("SKILL.md");

  await desktop.notifications.click();
  await page.shows("tides", "h1");
});

desktopTest("a burst gives one summary, which opens the Inbox", async (desktop) => {
  const skills = Array.from({ length: 100 }, (_, n) => desktop.home.addMeasuredSkill(`skill-${n}`));
  const last = desktop.home.addMeasuredSkill("afterwards");
  const { app, page } = await desktop.open();
  await page.shows(/Library\s+101/, "nav");

  // Held still, so that a busy machine cannot stretch one burst into two.
  app.child.kill("SIGSTOP");
  for (const skill of skills) skill.edit("SKILL.md");
  app.child.kill("SIGCONT");
  assert.match((await desktop.notifications.received(1))[0].text, /\b100\b/);
  await desktop.notifications.click();
  await page.shows("Inbox", "h1");

  last.edit("SKILL.md");
  assert.match((await desktop.notifications.received(2))[1].text, /afterwards/);
});

desktopTest("what went stale while the app was closed is told once", async (desktop) => {
  const [tides, ferries] = ["tides", "ferries"].map((name) => desktop.home.addMeasuredSkill(name));
  const before = await desktop.open();
  await before.page.showsCards({ ferries: "current", tides: "current" });
  await desktop.closeAndExpectQuit(before.app);

  tides.edit("SKILL.md");
  const next = await desktop.open();
  assert.match((await desktop.notifications.received(1))[0].text, /tides/);
  await desktop.closeAndExpectQuit(next.app);

  const { page } = await desktop.open();
  await page.showsCards({ ferries: "current", tides: "stale" });
  ferries.edit("SKILL.md");
  await page.showsCards({ ferries: "stale", tides: "stale" });
  const { text } = (await desktop.notifications.received(2))[1];
  assert.ok(text.includes("ferries") && !text.includes("tides"), text);
});

desktopTest("with notifications off, only the window tells", async (desktop) => {
  const [quiet, loud] = ["quiet", "loud"].map((name) => desktop.home.addMeasuredSkill(name));
  const { page } = await desktop.open();
  await page.showsCards({ loud: "current", quiet: "current" });
  await page.click("Settings", "nav");

  await page.setPreference("Notifications", { notifications: false });
  quiet.edit("SKILL.md");
  await page.shows("quiet", "[aria-label=Notices]");
  await page.setPreference("Notifications", { notifications: true });
  loud.edit("SKILL.md");
  assert.match((await desktop.notifications.received(1))[0].text, /loud/);
});
