import assert from "node:assert/strict";
import { eventually } from "./harness/eventually.js";
import { desktopTest } from "./harness/test.js";

const DATA = ".local/share/skillmark";

desktopTest(
  "Settings opens the log, which has the app's lines and a command's",
  async (desktop) => {
    const { home } = desktop;
    home.addSkill("tides");
    const entry = `[Desktop Entry]\nType=Application\nName=Notes\nExec=/bin/cp %f ${home.at("opened")}\n`;
    home.write(".local/share/applications/notes.desktop", entry);
    home.write(".config/mimeapps.list", "[Default Applications]\ntext/plain=notes.desktop\n");
    const { page } = await desktop.open();
    await page.showsCards({ tides: "no_result" });
    desktop.cli("miss", "tides", "Gave the wrong port");

    await page.click("Settings", "nav");
    await page.click("Open the log");
    await eventually(() => assert.match(home.read("opened"), /cli\/\S+ changed id=1/));
    assert.match(desktop.cli("log"), /desktop\/\S+ started/);
  },
);

desktopTest("the window and several commands write at once", async (desktop) => {
  const skill = desktop.home.addSkill("tides");
  const bought = ["ebb", "flow", "neap"];
  for (const name of bought) desktop.home.addSkill(name, { under: "shop" });
  const { page } = await desktop.open();
  await page.showsCards({ tides: "no_result" });
  await page.click("Settings", "nav");
  const { id } = JSON.parse(desktop.cli("show", "tides", "--json")).card;

  const commands = bought.flatMap((name) => [
    desktop.startCli("install", desktop.home.at(`shop/${name}`), "--agent", "claude", "--yes"),
    desktop.startCli("miss", "tides", `Missed the ${name}`),
  ]);
  commands.push(desktop.startCli("settings", "context-window", "1000"));
  const logged = page.invoke("log_miss", { id, what: "Missed the surge", expected: "" });
  assert.equal((await logged).error, undefined);
  await page.click("Dark");
  for (const command of commands) assert.equal(await command.ended(), 0, command.stderr);

  await eventually(() => {
    const { theme, context_window } = JSON.parse(desktop.cli("settings", "--json")).preferences;
    assert.deepEqual([theme, context_window], ["dark", 1000]);
  });
  const misses = skill.read("MISSES.md").match(/(?<=Missed the )\w+/g);
  assert.deepEqual(misses.sort(), [...bought, "surge"]);
  await page.click("Library", "nav");
  await eventually(async () => {
    assert.deepEqual(Object.keys(await page.cards()).sort(), [...bought, "tides"]);
  });
  assert.doesNotMatch(desktop.cli("log"), /locked|ERROR/);
});

for (const [when, prepare] of [
  ["that it has never written to", () => {}],
  ["in which it was killed", killWhileOpen],
]) {
  desktopTest(`the app opens in a read-only home ${when}`, async (desktop) => {
    const { path } = desktop.home;
    desktop.home.addSkill("tides");
    await prepare(desktop);
    desktop.home.addSkill("moons");
    const through = [
      "/usr/bin/bwrap",
      "--die-with-parent",
      "--dev-bind",
      "/",
      "/",
      "--ro-bind",
      path,
      path,
    ];
    const { page } = await desktop.open({ through });

    await page.showsCards({ moons: "no_result", tides: "no_result" });
    await page.shows(`${path}/${DATA} cannot be written`, ".warnings");
    await page.click("Settings", "nav");
    await page.click("Dark");
    await page.shows("settings.json cannot be written: Read-only file system", "body");
  });
}

/** Leaves the index with its write-ahead log beside it. */
async function killWhileOpen(desktop) {
  const { app, page } = await desktop.open();
  await page.showsCards({ tides: "no_result" });
  app.child.kill("SIGKILL");
  await app.ended();
}
