import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { PROGRAMS } from "./agents.js";
import { Model } from "./model.js";
import { SCRIPTED_KEY } from "./scripted.js";

/** What Claude Code and its sandbox start. */
const TOOLS = ["sh", "bash", "bwrap", "socat", "rg", "git"];

/** Opens the app with the pinned Claude Code as its only agent, and runs `use({ app, page, model })`. */
export async function withScriptedClaude(desktop, use) {
  const interfaces = Object.keys(networkInterfaces());
  assert.deepEqual(interfaces, ["lo"], "Start these tests with `npm test`: it cuts the network.");
  symlinkSync(PROGRAMS.claude, join(desktop.programs, "claude"));
  for (const tool of TOOLS) {
    const path = ["/usr/bin", "/bin"].map((folder) => join(folder, tool)).find(existsSync);
    symlinkSync(path, join(desktop.programs, tool));
  }
  const model = await new Model().listen();
  const env = {
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: SCRIPTED_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  try {
    await use({ ...(await desktop.open({ env })), model });
  } finally {
    model.close();
  }
  assert.ifError(model.errors[0]);
}

/** How many processes run this desktop's Claude Code. */
export function countAgents(desktop) {
  const isAgent = (id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, "utf8").includes(join(desktop.programs, "claude"));
    } catch {
      // It is no process, or has just ended.
      return false;
    }
  };
  return readdirSync("/proc").filter(isAgent).length;
}
