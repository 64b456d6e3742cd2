import assert from "node:assert/strict";
import { eventually } from "./eventually.js";

const SERVER = ["org.freedesktop.Notifications", "/org/freedesktop/Notifications"];
const DUNST = "org.dunstproject.cmd0";
// The arguments of Notify: program, replaced id, icon, title, body, actions.
const NOTIFY = /member=Notify\n.*\n.*\n.*\n +string "(.*)"\n +string "([\s\S]*?)"\n +array/g;

/** A real notification server, and what it was sent. */
export class Notifications {
  static async start(processes, bus) {
    // With no time limit, a notification is still there when a slow test clicks it.
    const dunst = processes.start("dunst", ["-config", "-"]);
    dunst.child.stdin.end("[urgency_normal]\ntimeout = 0\n");
    await eventually(() => bus.call(...SERVER, `${SERVER[0]}.GetServerInformation`));
    return new Notifications(bus);
  }

  constructor(bus) {
    this.bus = bus;
  }

  /** Waits for `count` notifications in all, and fails if there are more. */
  received(count) {
    return eventually(() => {
      const all = [...this.bus.traffic.matchAll(NOTIFY)];
      const sent = all.map(([, title, body]) => ({ title, body, text: `${title}\n${body}` }));
      assert.equal(sent.length, count, JSON.stringify(sent));
      return sent;
    });
  }

  async click() {
    const displayed = () => this.bus.property(...SERVER, DUNST, "displayedLength");
    await eventually(() => assert.match(displayed(), /uint32 [1-9]/));
    this.bus.call(...SERVER, `${DUNST}.NotificationAction`, "uint32:0");
  }
}
