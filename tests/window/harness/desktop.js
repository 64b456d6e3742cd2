import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Bus } from "./bus.js";
import { Home } from "./home.js";
import { Notifications } from "./notifications.js";
import { Page } from "./page.js";
import { freePorts, Processes } from "./processes.js";
import { Screen } from "./screen.js";
import { Tray } from "./tray.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** The folder of the two programs under test. */
const BINARIES = resolve(TARGET, process.env.SKILLMARK_BINARIES ?? "debug");
export const WINDOW = "Skillmark";

/** A whole desktop session of its own: home folder, display, bus and notification server. */
export class Desktop {
  /** Runs `use` on a new desktop, and leaves no process or file behind. */
  static async with(use) {
    const desktop = new Desktop(realpathSync(mkdtempSync(join(tmpdir(), "skillmark-"))));
    try {
      await desktop.#start();
      return await use(desktop);
    } finally {
      await desktop.processes.stopAll();
      rmSync(desktop.scratch, { recursive: true, force: true, maxRetries: 10 });
    }
  }

  constructor(scratch) {
    const [home, runtime] = ["home", "run"].map((name) => join(scratch, name));
    for (const folder of [home, runtime]) mkdirSync(folder, { mode: 0o700 });
    this.scratch = scratch;
    this.home = new Home(home);
    // Skillmark's own PATH. It starts empty, so that no agent on this computer is ever found.
    this.programs = join(scratch, "bin");
    mkdirSync(this.programs);
    this.processes = new Processes({
      HOME: home,
      XDG_RUNTIME_DIR: runtime,
      SKILLMARK_SYSTEM_DIR: join(scratch, "system"),
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      // The bus has no settings service and no accessibility service.
      GSETTINGS_BACKEND: "memory",
      NO_AT_BRIDGE: "1",
    });
  }

  async #start() {
    const bus = await Bus.start(this.processes);
    this.screen = await Screen.start(this.processes);
    this.notifications = await Notifications.start(this.processes, bus);
    this.tray = new Tray(this.processes, bus, this.screen);
  }

  /** Runs the command line and returns its output. */
  cli(...args) {
    const env = { ...this.processes.env, PATH: this.programs };
    return this.processes.run(join(BINARIES, "skillmark"), args, { env });
  }

  /** Starts the command line, and does not wait for it. */
  startCli(...args) {
    const env = { PATH: this.programs };
    return this.processes.start(join(BINARIES, "skillmark"), args, { env });
  }

  /**
   * Starts the app. Its `attach()` waits for the window and returns the page in it.
   * `through` is a command that ends by running the rest of its arguments.
   */
  async launch({ args = [], env, cwd, through = [] } = {}) {
    const [inspectorPort, driverPort] = await freePorts(2);
    const inspector = `127.0.0.1:${inspectorPort}`;
    const [command, ...rest] = [...through, join(BINARIES, "skillmark-desktop"), ...args];
    const app = this.processes.start(command, rest, {
      env: {
        PATH: this.programs,
        TAURI_WEBVIEW_AUTOMATION: "true",
        WEBKIT_INSPECTOR_SERVER: inspector,
        ...env,
      },
      cwd,
    });
    app.attach = async () => {
      await this.screen.window(WINDOW);
      this.processes.start("WebKitWebDriver", [`--port=${driverPort}`, `--target=${inspector}`]);
      this.page = await Page.attach(driverPort);
      return this.page;
    };
    return app;
  }

  /** Closes the window, and expects the app to end well. */
  async closeAndExpectQuit(app) {
    await this.screen.close(WINDOW);
    assert.equal(await app.ended(), 0);
  }

  async open(options) {
    const app = await this.launch(options);
    return { app, page: await app.attach() };
  }
}
