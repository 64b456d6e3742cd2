import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { WINDOW } from "./desktop.js";
import { eventually } from "./eventually.js";

const SOURCE = fileURLToPath(new URL("drag-source.c", import.meta.url));

/** Drags `path` from another program onto the window, and lets go once `noticed` stops throwing. */
export async function dropOnWindow({ processes, scratch, screen }, path, noticed) {
  const program = join(scratch, "drag-source");
  const gtk = processes.run("pkg-config", ["--cflags", "--libs", "gtk+-3.0"]).trim().split(" ");
  processes.run("cc", [SOURCE, "-o", program, ...gtk]);
  processes.start(program, [path]);

  const [source, target] = [await screen.focus("drag source"), await screen.window(WINDOW)];
  screen.xdotool("windowmove", "--sync", source, 1, 1);
  screen.xdotool("mousemove", "--window", source, 20, 20, "mousedown", 1);
  let nudge = 0;
  await eventually(() => {
    // A drag starts, and enters a window, only while the pointer moves.
    screen.xdotool("mousemove", "--window", target, 600 + (nudge++ % 50), 400);
    return noticed();
  });
  screen.xdotool("mouseup", 1);
}
