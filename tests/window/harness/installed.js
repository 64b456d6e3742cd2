import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./eventually.js";
import { Folder } from "./home.js";

const PLUGINS = ".claude/plugins";

/** Installs or updates the only plugin, as Claude Code does: each version has its own folder. */
export function installPlugin(home, { name, version, files }) {
  const plugin = new Folder(home.at(`${PLUGINS}/cache/shop/${name}/${version}`));
  for (const [path, text] of Object.entries(files)) plugin.write(path, text);
  const plugins = { [`${name}@shop`]: [{ scope: "user", installPath: plugin.path, version }] };
  home.write(`${PLUGINS}/installed_plugins.json`, JSON.stringify({ version: 2, plugins }));
}

export function skillText(name, { description = `Use when asked to ${name}.`, more = "", body }) {
  return `---\nname: ${name}\ndescription: ${description}\n${more}---\n\n${body}\n`;
}

/** Waits until the app has the copy of an installed skill that a change is shown against. */
export async function copyIsKept(page, name) {
  const { data_folder } = (await page.invoke("settings")).answer;
  await eventually(() => {
    assert.ok(readFileSync(join(data_folder, "last-seen.json"), "utf8").includes(name));
  });
}

/** Writes a Claude Code transcript in which each of `names` is used once. */
export function recordUses(home, names) {
  const row = (skill, index) => ({
    type: "assistant",
    timestamp: new Date(Date.now() - index * 3_600_000).toISOString(),
    message: {
      id: `message-${index}`,
      content: [{ type: "tool_use", id: `call-${index}`, name: "Skill", input: { skill } }],
    },
  });
  const lines = names.map((name, index) => `${JSON.stringify(row(name, index))}\n`);
  home.write(".claude/projects/-work/session.jsonl", lines.join(""));
}
