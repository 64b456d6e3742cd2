import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { eventually } from "./eventually.js";

const ANNOUNCEMENT = /sender=(\S+) .* path=(\S+); interface=com.canonical.dbusmenu;/g;
const LABELLED_ITEM = /int32 (\d+)(?:(?!int32)[\s\S])*?"label"\s+variant\s+string "(.*)"/g;

const WATCHER = "org.kde.StatusNotifierWatcher";

/** The panels that host a tray, and the app's icon, read and clicked over D-Bus as they do it. */
export class Tray {
  constructor(processes, bus, screen) {
    this.processes = processes;
    this.bus = bus;
    this.screen = screen;
  }

  /** The kind that GNOME and KDE have. */
  startStatusNotifierHost() {
    const watcher = [WATCHER, "/StatusNotifierWatcher", WATCHER];
    let host;
    return eventually(() => {
      // It does not wait for its own watcher, and ends if that is late.
      if (!host?.isRunning) {
        host = this.processes.start("gtk-sni-tray-standalone", ["--watcher", "--bottom"]);
      }
      assert.match(this.bus.property(...watcher, "IsStatusNotifierHostRegistered"), /true/);
      return host;
    });
  }

  /** The older kind, of light X11 desktops. */
  async startXEmbedHost() {
    const host = this.processes.start("trayer", ["--edge", "bottom"]);
    await this.screen.window("panel");
    return host;
  }

  labels() {
    return this.#items().map((item) => item.label);
  }

  /** `label` is a regular expression. */
  click(label) {
    return eventually(() => {
      const item = this.#items().find((candidate) => label.test(candidate.label));
      assert.ok(item, `${label} is not in the menu: ${this.labels()}`);
      const event = [`int32:${item.id}`, "string:clicked", "variant:int32:0", "uint32:0"];
      this.bus.call(...this.#menu(), "com.canonical.dbusmenu.Event", ...event);
    });
  }

  /** The PNG on show. */
  icon() {
    const [owner, menu] = this.#menu();
    const [folder, name] = ["IconThemePath", "IconName"].map((property) => {
      const reply = this.bus.property(owner, dirname(menu), "org.kde.StatusNotifierItem", property);
      return reply.match(/string "(.*)"/)[1];
    });
    return readFileSync(join(folder, `${name}.png`), "base64");
  }

  #menu() {
    const newest = [...this.bus.traffic.matchAll(ANNOUNCEMENT)].at(-1);
    assert.ok(newest, "no tray menu has been announced");
    return newest.slice(1);
  }

  #items() {
    const everything = ["int32:0", "int32:-1", "array:string:label"];
    const layout = this.bus.call(
      ...this.#menu(),
      "com.canonical.dbusmenu.GetLayout",
      ...everything,
    );
    const items = [...layout.matchAll(LABELLED_ITEM)].map(([, id, label]) => ({ id, label }));
    return items.filter(({ id }) => id !== "0");
  }
}
