import assert from "node:assert/strict";
import { WINDOW } from "./harness/desktop.js";
import { eventually } from "./harness/eventually.js";
import { childrenOf } from "./harness/footprint.js";
import { desktopTest } from "./harness/test.js";

desktopTest("past the watch limit it says so, and still sees changes", async (desktop) => {
  const { home, processes } = desktop;
  const names = ["ferries", "harbours", "tides"];
  const [, , tides] = names.map((name) => home.addMeasuredSkill(name));
  // A user namespace has a limit of its own, so the machine's stays as it is.
  const unshare = processes.run("sh", ["-c", "command -v unshare"]).trim();
  const limited = 'echo 4 >/proc/sys/user/max_inotify_watches && exec "$@"';
  const through = [unshare, "--map-current-user", "--keep-caps", "/bin/sh", "-c", limited, "sh"];
  const { page } = await desktop.open({ through });
  await page.shows("cannot watch this many folders", "[role=alert]");
  await page.showsCards({ ferries: "current", harbours: "current", tides: "current" });

  tides.edit("SKILL.md");
  home.addSkill("winds");
  const unchanged = { ferries: "current", harbours: "current" };
  await page.showsCards({ ...unchanged, tides: "stale", winds: "no_result" });
});

desktopTest("in the tray, the process that held the page has ended", async (desktop) => {
  await desktop.tray.startXEmbedHost();
  const app = await desktop.launch();
  const pages = () => childrenOf(app.child.pid).filter(({ name }) => name.startsWith("WebKitWeb"));

  for (let opened = 1; opened <= 2; opened++) {
    await desktop.screen.window(WINDOW);
    assert.equal(pages().length, 1);
    await desktop.screen.close(WINDOW);
    await eventually(() => assert.deepEqual(pages(), []));
    await desktop.tray.click(/^Open/);
  }
});
