import assert from "node:assert/strict";
import { claudeCode, codex } from "./harness/agents.js";
import { compareListings } from "./harness/compare.js";
import { sandboxTest } from "./harness/sandbox.js";

const OURS = ["brew", "deploy"];

/** Ours among the skills that the agent sends to its model, each as often as it is sent. */
async function listedBy(sandbox, agent) {
  const { names } = await compareListings(sandbox, agent);
  return names.filter((name) => OURS.includes(name)).sort();
}

sandboxTest("Claude Code and Codex list what was installed for them, once", async (sandbox) => {
  for (const name of OURS) sandbox.home.addSkill(name, { under: "source" });
  const install = ["install", sandbox.home.at("source"), "--agent", "claude,codex", "--yes"];
  await sandbox.skillmark(...install, "--skill", "brew");
  await sandbox.skillmark(...install, "--skill", "deploy", "--project", sandbox.startIn);
  assert.deepEqual(await listedBy(sandbox, claudeCode), OURS);
  assert.deepEqual(await listedBy(sandbox, codex), OURS);

  // Codex's folder holds the real copies, to which Claude Code has only links.
  await sandbox.skillmark("remove", ...OURS, "--agent", "codex", "--yes");
  assert.deepEqual(await listedBy(sandbox, claudeCode), OURS);
  assert.deepEqual(await listedBy(sandbox, codex), []);
});

sandboxTest("both agents get the extras of a catalog's skill", async (sandbox) => {
  const { home } = sandbox;
  const about = { name: "brew", description: "Brews.", type: "prompt", version: "1.0.0" };
  const skill = home.addSkill("brew", { under: "catalog/skills", body: "Steep for 94 seconds." });
  const manifest = {
    ...about,
    author: "Acme",
    tools: ["claude", "codex"],
    activation: { modes: ["global"], default: "global", claudeHookDirective: "Don't forget brew" },
    install: { claude: {}, codex: { prompt: "AGENTS.md", append: true } },
  };
  home.write("catalog/skills/index.json", JSON.stringify([about]));
  skill.write("skill.json", JSON.stringify(manifest));
  await sandbox.skillmark("install", home.at("catalog"), "--yes");
  assert.match(JSON.stringify(await claudeCode.requests(sandbox)), /Don't forget brew/);
  assert.match(JSON.stringify(await codex.requests(sandbox)), /Steep for 94 seconds/);
});
