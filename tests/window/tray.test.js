import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { WINDOW } from "./harness/desktop.js";
import { eventually } from "./harness/eventually.js";
import { desktopTest } from "./harness/test.js";

const ALL_CLEAR = ["Nothing needs attention", "Open Skillmark", "Quit"];
const NO_TRAY = "This desktop has no tray";

desktopTest("started hidden, the tray shows what needs attention and opens it", async (desktop) => {
  const { home, screen, tray } = desktop;
  const skill = home.addMeasuredSkill("tides");
  home.addSkill("ferries");
  await tray.startStatusNotifierHost();
  const app = await desktop.launch({ args: ["--hidden"] });
  await eventually(() => assert.deepEqual(tray.labels(), ALL_CLEAR));
  const calm = await eventually(() => tray.icon());

  const undo = skill.edit("SKILL.md");
  await eventually(() => assert.notEqual(tray.icon(), calm));
  await eventually(() => assert.match(tray.labels().join(), /^1 item in the Inbox,tides: SKILL/));
  await screen.noWindow(WINDOW);

  await tray.click(/^tides/);
  await (await app.attach()).shows("tides", "h1");
  undo();
  await eventually(() => assert.deepEqual([tray.labels(), tray.icon()], [ALL_CLEAR, calm]));
});

desktopTest("closing the window leaves the tray watching, until Quit", async (desktop) => {
  const { home, screen, tray } = desktop;
  const skill = home.addMeasuredSkill("tides");
  await tray.startXEmbedHost();
  const { app, page } = await desktop.open();
  await page.showsCards({ tides: "current" });

  await screen.close(WINDOW);
  skill.edit("SKILL.md");
  assert.match((await desktop.notifications.received(1))[0].text, /tides/);
  await tray.click(/^Open/);
  await screen.close(WINDOW);

  assert.equal(await (await desktop.launch()).ended(), 0);
  await screen.window(WINDOW);
  await tray.click(/^Quit/);
  assert.equal(await app.ended(), 0);
});

desktopTest("a second launch raises the first and hands over its folder", async (desktop) => {
  const { home, screen } = desktop;
  home.addSkill("tides", { under: "work/harbour" });
  const { page } = await desktop.open();
  screen.xdotool("windowminimize", await screen.focus(WINDOW));
  await screen.noWindow(WINDOW);

  const second = await desktop.launch({ args: ["harbour"], cwd: home.at("work") });
  assert.equal(await second.ended(), 0);
  await screen.window(WINDOW);
  await page.shows("harbour", "h1");
  await page.showsCards({ tides: "no_result" });
});

desktopTest("without D-Bus the app runs, and a second launch stops", async (desktop) => {
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${desktop.home.at("no-bus")}` };
  const skill = desktop.home.addMeasuredSkill("tides");
  const { page } = await desktop.open({ env });
  await page.showsCards({ tides: "current" });
  skill.edit("SKILL.md");
  await page.shows("tides", "[aria-label=Notices]");

  const second = await desktop.launch({ env });
  assert.equal(await second.ended(), 1);
  await eventually(() => assert.match(second.stderr, /already running/));
});

desktopTest(
  "with no tray host, even --hidden opens a window, and closing it quits",
  async (desktop) => {
    const { app, page } = await desktop.open({ args: ["--hidden"] });
    await page.click("Settings", "nav");
    await page.shows(NO_TRAY);
    await desktop.closeAndExpectQuit(app);
  },
);

for (const kind of ["StatusNotifier", "XEmbed"]) {
  desktopTest(`closing quits if the ${kind} host has gone since the start`, async (desktop) => {
    const host = await desktop.tray[`start${kind}Host`]();
    const { app, page } = await desktop.open();
    const hasTray = (tray) =>
      eventually(async () =>
        assert.deepEqual((await page.invoke("desktop_status")).answer, { tray }),
      );
    await hasTray(true);
    await host.stop();
    await hasTray(false);
    await desktop.closeAndExpectQuit(app);
  });
}

desktopTest("closing quits if Close to tray is off", async (desktop) => {
  await desktop.tray.startXEmbedHost();
  const { app, page } = await desktop.open();
  await page.click("Settings", "nav");
  await page.setPreference("Close to tray", { close_to_tray: false });
  await desktop.closeAndExpectQuit(app);
});

desktopTest("without the AppIndicator library, the app runs with no tray", async (desktop) => {
  // The loader stops at the first file of the name, and cannot load an empty one.
  for (const library of ["libayatana-appindicator3", "libappindicator3"]) {
    for (const ending of ["so", "so.1"]) desktop.home.write(`lib/${library}.${ending}`, "");
  }
  await desktop.tray.startXEmbedHost();
  const { app, page } = await desktop.open({ env: { LD_LIBRARY_PATH: desktop.home.at("lib") } });
  await page.click("Settings", "nav");
  await page.shows(NO_TRAY);
  await desktop.closeAndExpectQuit(app);
});

desktopTest("Start at login adds and removes the autostart entry", async (desktop) => {
  const entry = ".config/autostart/Skillmark.desktop";
  const { page } = await desktop.open();
  await page.click("Settings", "nav");

  await page.setPreference("Start at login", { start_at_login: true });
  await eventually(() =>
    assert.match(desktop.home.read(entry), /^Exec=.*skillmark-desktop --hidden$/m),
  );
  await page.setPreference("Start at login", { start_at_login: false });
  await eventually(() => assert.ok(!existsSync(desktop.home.at(entry))));
});
