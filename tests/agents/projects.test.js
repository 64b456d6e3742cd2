import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { claudeCode, codex } from "./harness/agents.js";
import { compareListings } from "./harness/compare.js";
import { texts } from "./harness/protocols.js";
import { sandboxTest } from "./harness/sandbox.js";

for (const agent of [claudeCode, codex]) {
  sandboxTest(`${agent.id} gets the skills and rules of a synced project`, async (sandbox) => {
    const { project } = sandbox;
    const change = (...args) => sandbox.skillmark("project", ...args, "--yes");
    await change("init", "--target", agent.id, "--skills", "full");
    project.addSkill("tides", { under: ".ai-hub/skills" });
    project.write(".ai-hub/rules/core.md", "Always check the tide table.\n");
    await change("add", "skill", "tides");
    const published = readdirSync(project.at(".ai-hub/skills"));
    const listed = async () => {
      const { names } = await compareListings(sandbox, agent);
      return names.filter((name) => published.includes(name)).sort();
    };
    assert.deepEqual(await listed(), []);

    await change("sync");
    assert.ok(published.length > 1);
    assert.deepEqual(await listed(), published.sort());
    const requests = await agent.requests(sandbox);
    assert.match(texts(requests).join("\n"), /Always check the tide table\./);
    assert.match(JSON.stringify(requests), /Reviews a finished change/, "The agents are offered.");
  });
}
