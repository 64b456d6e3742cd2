import assert from "node:assert/strict";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { SKILLMARK } from "./sandbox.js";

export const [ENTER, DOWN] = ["\r", "\x1b[B"];

/**
 * Runs `skillmark` with no command on the pseudo-terminal that script(1) gives it. Each step is a
 * text to wait for, and the keys to press then.
 */
export async function guidedRun(model, steps) {
  const command = `stty cols 200 rows 50; exec '${SKILLMARK}' --lang en`;
  const script = ["--quiet", "--return", "--flush", "--command", command, "/dev/null"];
  const running = model.sandbox.startWithInput("script", script, model.variables);
  const ended = running.catch((error) => error);
  const { child } = running;
  let [screen, seen] = ["", 0];
  child.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  for (const [text, keys] of steps) {
    while (!screen.includes(text, seen)) {
      const hasEnded = await Promise.race([once(child.stdout, "data").then(() => false), ended]);
      assert.ok(!hasEnded, `It ended before "${text}":\n${screen}`);
    }
    seen = screen.indexOf(text, seen) + text.length;
    child.stdin.write(keys);
  }
  await ended;
  return { code: child.exitCode, shown: stripVTControlCharacters(screen) };
}
