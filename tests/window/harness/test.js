import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Desktop, TARGET } from "./desktop.js";

const FAILURES = join(TARGET, "window-test-failures");

/** A test with a desktop to itself. A failure prints each program's log and saves the page. */
export function desktopTest(name, body) {
  test(name, (context) =>
    Desktop.with(async (desktop) => {
      try {
        await body(desktop);
      } catch (error) {
        const picture = join(FAILURES, `${name.replace(/\W+/g, "-")}.png`);
        mkdirSync(FAILURES, { recursive: true });
        context.diagnostic(desktop.processes.logs);
        await desktop.page?.screenshot(picture).then(
          () => context.diagnostic(`The page is in ${picture}`),
          () => context.diagnostic("The page was gone."),
        );
        throw error;
      }
    }),
  );
}
