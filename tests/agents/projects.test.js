import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { claudeCode, codex, PROGRAMS } from "./harness/agents.js";
import { compareListings } from "./harness/compare.js";
import { texts } from "./harness/protocols.js";
import { sandboxTest } from "./harness/sandbox.js";
import { scriptedTest } from "./harness/scripted.js";

const RULE = "Always check the tide table.";
const AGENT = "Reviews a finished change";
const SERVERS = "required_mcps: [{id: gauge, client: {command: echo, args: [high-water]}}]\n";

/** Sets the project up with a skill, a rule and a server of its own. Returns its skills' names. */
async function setUp(sandbox, target) {
  const { project } = sandbox;
  await sandbox.skillmark("project", "init", "--target", target, "--yes");
  project.addSkill("tides", { under: ".ai-hub/skills" });
  await sandbox.skillmark("project", "add", "skill", "tides", "--yes");
  project.write(".ai-hub/rules/core.md", `${RULE}\n`);
  project.write(".ai-hub/mcp.yaml", SERVERS);
  project.write("manifest.yaml", `${project.read("manifest.yaml")}mcp: {source: mcp.yaml}\n`);
  return readdirSync(project.at(".ai-hub/skills")).sort();
}

const sync = (sandbox) => sandbox.skillmark("project", "sync", "--yes");

function assertSent(requests, ...wanted) {
  const sent = texts(requests).join("\n");
  for (const text of wanted) assert.ok(sent.includes(text), `The model was not sent: ${text}`);
}

for (const [agent, command] of [
  [claudeCode, [PROGRAMS.claude]],
  [codex, [process.execPath, PROGRAMS.codex]],
]) {
  sandboxTest(`${agent.id} gets everything that a project publishes`, async (sandbox) => {
    // Codex reads a project's agents and servers only once its user trusts the project.
    const trust = `[projects."${sandbox.project.path}"]\ntrust_level = "trusted"\n`;
    sandbox.home.write(".codex/config.toml", trust);
    const published = await setUp(sandbox, agent.id);
    const listed = async () => {
      const { names } = await compareListings(sandbox, agent);
      return names.filter((name) => published.includes(name)).sort();
    };
    assert.deepEqual(await listed(), []);

    await sync(sandbox);
    assert.ok(published.length > 1);
    assert.deepEqual(await listed(), published);
    assertSent(await agent.requests(sandbox), RULE, AGENT);
    const [program, ...args] = [...command, "mcp", "list"];
    assert.match(await sandbox.run(program, args), /gauge.*echo.*high-water/);
  });
}

scriptedTest("opencode gets everything that a project publishes", async (sandbox, model) => {
  const published = await setUp(sandbox, "opencode");
  await sync(sandbox);
  const opencode = (...args) => sandbox.run(PROGRAMS.opencode, args, model.variables);
  await opencode("run", "--title", "tides", "Hello");
  const skills = published.map((name) => `<name>${name}</name>`);
  assertSent(model.requests, RULE, AGENT, ...skills);
  assert.match(await opencode("mcp", "list"), /gauge.*echo high-water/s);
});
