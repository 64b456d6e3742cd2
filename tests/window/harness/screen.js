import assert from "node:assert/strict";
import { eventually } from "./eventually.js";

/** A virtual X display with a window manager, driven as a person's hands would. */
export class Screen {
  static async start(processes) {
    const args = ["-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"];
    processes.env.DISPLAY = `:${await processes.start("Xvfb", args).firstLine()}`;
    await processes.start("openbox", ["--startup", "echo ready"]).firstLine();
    return new Screen(processes);
  }

  constructor(processes) {
    this.processes = processes;
  }

  xdotool(...args) {
    return this.processes.run("xdotool", args.map(String)).trim();
  }

  /** The ids of the visible windows with this title. */
  windows(title) {
    try {
      return this.xdotool("search", "--onlyvisible", "--name", `^${title}$`).split("\n");
    } catch (error) {
      if (error.status === 1 && error.stderr === "") return [];
      throw error;
    }
  }

  window(title) {
    return eventually(() => {
      const ids = this.windows(title);
      assert.equal(ids.length, 1, `windows titled ${title}`);
      return ids[0];
    });
  }

  noWindow(title) {
    return eventually(() => assert.deepEqual(this.windows(title), []));
  }

  async focus(title) {
    const id = await this.window(title);
    await eventually(() => {
      this.xdotool("windowactivate", id);
      assert.equal(this.xdotool("getactivewindow"), id);
    });
    return id;
  }

  /** Presses Open, or another button by its key, in a GTK file chooser, which ignores it until the folder is listed. */
  async confirmChooser(title, key = "alt+o") {
    await this.focus(title);
    await eventually(() => {
      if (this.windows(title).length > 0) this.xdotool("key", key);
      assert.deepEqual(this.windows(title), []);
    });
  }

  async close(title) {
    this.processes.run("wmctrl", ["-i", "-c", await this.window(title)]);
    await this.noWindow(title);
  }
}
