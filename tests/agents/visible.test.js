import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { claudeCode, codex } from "./harness/agents.js";
import { compareListings } from "./harness/compare.js";
import { sandboxTest } from "./harness/sandbox.js";
import { addClaudePlugin, addCodexPlugins, addOddSkills } from "./harness/skills.js";

const missingFrom = (later, earlier) => earlier.names.filter((name) => !later.names.includes(name));

for (const agent of [claudeCode, codex]) {
  const under = agent.skills;

  sandboxTest(`${agent.id} lists what context says, before and after disable`, async (sandbox) => {
    for (const name of ["brew", "pour"]) sandbox.home.addSkill(name, { under });
    for (const name of ["deploy", "lint"]) sandbox.project.addSkill(name, { under });
    const before = await compareListings(sandbox, agent);
    assert.deepEqual(missingFrom(before, { names: ["brew", "pour", "deploy", "lint"] }), []);

    await sandbox.skillmark("disable", "brew", "--agent", agent.id);
    await sandbox.skillmark("disable", "lint", "--agent", agent.id, "--project", sandbox.startIn);
    const after = await compareListings(sandbox, agent);
    assert.deepEqual(missingFrom(after, before).sort(), ["brew", "lint"]);

    await sandbox.skillmark("undo", "--yes");
    await sandbox.skillmark("enable", "brew", "--agent", agent.id);
    assert.deepEqual((await compareListings(sandbox, agent)).names, before.names);
  });

  sandboxTest(`${agent.id} treats odd skills as context says`, async (sandbox) => {
    addOddSkills(sandbox.home, under);
    const linked = sandbox.home.addSkill("linked", { under: "source" });
    symlinkSync(linked.path, sandbox.home.at(`${under}/linked`));
    if (agent === codex) {
      sandbox.home.write(".codex/config.toml", "[features]\nomit_skill_descriptions = false\n");
    }
    const { report, names } = await compareListings(sandbox, agent);
    assert.ok(names.includes("linked") && report.unloadable.length > 0);
  });

  sandboxTest(`${agent.id} settles clashes as context says, in a subfolder`, async (sandbox) => {
    const add = (home, name, folder) =>
      home.addSkill(name, { under: `${folder}/${under}`, description: `Kept in ${folder}.` });
    add(sandbox.home, "brew", ".");
    for (const name of ["brew", "deploy", "lint"]) add(sandbox.project, name, "../project");
    for (const name of ["deploy", "style"]) add(sandbox.project, name, "web");
    add(sandbox.project, "beside", "api");
    add(sandbox.project, "outside", "..");
    sandbox.startIn = sandbox.project.at("web");
    const { report, names } = await compareListings(sandbox, agent);
    assert.deepEqual(
      report.clashes.map((clash) => clash.name),
      ["brew", "deploy"],
    );
    assert.deepEqual(missingFrom({ names }, { names: ["lint", "beside", "outside"] }), [
      "beside",
      "outside",
    ]);
  });
}

sandboxTest("claude-code obeys name-only and manual-only", async (sandbox) => {
  for (const name of ["brew", "pour"]) sandbox.home.addSkill(name);
  await sandbox.skillmark("enable", "brew", "--agent", "claude-code", "--name-only");
  await sandbox.skillmark("enable", "pour", "--agent", "claude-code", "--manual-only");
  const { report } = await compareListings(sandbox, claudeCode);
  assert.deepEqual(
    report.skills.map((skill) => skill.line),
    ["- brew", null],
  );
});

sandboxTest("claude-code lists a plugin's skills until it is disabled", async (sandbox) => {
  sandbox.home.addSkill("pour");
  addOddSkills(sandbox.home, addClaudePlugin(sandbox.home, "kit"));
  const { listing } = await compareListings(sandbox, claudeCode);
  assert.match(listing, /^- kit:renamed \(kit:another-name\): /m);

  await sandbox.skillmark("disable", "kit:when", "--agent", "claude-code");
  assert.deepEqual((await compareListings(sandbox, claudeCode)).names, ["pour"]);
});

sandboxTest(
  "codex lists each of its folders, and a plugin until it is disabled",
  async (sandbox) => {
    addCodexPlugins(sandbox.home, { kit: ["brew", "pour"], solo: ["sip"] });
    for (const folder of ["agents", "codex"]) {
      sandbox.home.addSkill(`user-${folder}`, { under: `.${folder}/skills` });
      sandbox.project.addSkill(`project-${folder}`, { under: `.${folder}/skills` });
    }
    const before = await compareListings(sandbox, codex);
    await sandbox.skillmark("disable", "solo:sip", "--agent", "codex");
    assert.deepEqual(missingFrom(await compareListings(sandbox, codex), before), ["solo:sip"]);
  },
);

sandboxTest("codex names a skill after a plugin that is not installed", async (sandbox) => {
  const { home } = sandbox;
  home
    .addSkill("brew", { under: codex.skills })
    .write(".claude-plugin/plugin.json", '{"name": "tea"}');
  home.write("kit/.codex-plugin/plugin.json", '{"name": "kit"}');
  symlinkSync(home.addSkill("pour", { under: "kit/skills" }).path, home.at(`${codex.skills}/pour`));
  const before = await compareListings(sandbox, codex);
  await sandbox.skillmark("disable", "brew", "pour", "--agent", "codex");
  const after = await compareListings(sandbox, codex);
  assert.deepEqual(missingFrom(after, before), ["kit:pour", "tea:brew"]);
});
