import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { eventually } from "./eventually.js";

const CONFIG = fileURLToPath(new URL("session-bus.conf", import.meta.url));

/** A private D-Bus session, and a record of the notifications and tray menus that cross it. */
export class Bus {
  static async start(processes) {
    const args = [`--config-file=${CONFIG}`, "--print-address"];
    processes.env.DBUS_SESSION_BUS_ADDRESS = await processes.start("dbus-daemon", args).firstLine();
    const monitor = processes.start("dbus-monitor", ["member=Notify", "member=LayoutUpdated"]);
    // A connection gives up its name as it becomes a monitor.
    await eventually(() => assert.match(monitor.stdout, /member=NameLost/));
    return new Bus(processes, monitor);
  }

  constructor(processes, monitor) {
    this.processes = processes;
    this.monitor = monitor;
  }

  get traffic() {
    return this.monitor.stdout;
  }

  property(destination, path, owningInterface, name) {
    const args = [`string:${owningInterface}`, `string:${name}`];
    return this.call(destination, path, "org.freedesktop.DBus.Properties.Get", ...args);
  }

  call(destination, path, method, ...args) {
    const options = ["--print-reply", `--dest=${destination}`];
    return this.processes.run("dbus-send", [...options, path, method, ...args]);
  }
}
