import { setTimeout as pause } from "node:timers/promises";

// Only a failing test ever waits this long, so it can allow for a very busy machine.
export const PATIENCE_MS = 60_000;

/** Repeats `attempt` until it stops throwing, and returns its value. */
export async function eventually(attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(100);
    }
  }
}
