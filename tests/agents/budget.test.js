import assert from "node:assert/strict";
import { claudeCode, codex } from "./harness/agents.js";
import { compareListings, countListedAs } from "./harness/compare.js";
import { sandboxTest } from "./harness/sandbox.js";
import { addManySkills } from "./harness/skills.js";

const CLAUDE_SETUPS = {
  "its usual model": {},
  "an older model": { model: "claude-sonnet-4-5" },
  "an older model with a large window": { model: "claude-sonnet-4-5[1m]" },
  "a model's alias": { model: "haiku" },
  "a share of its own": { skillListingBudgetFraction: 0.005, skillListingMaxDescChars: 200 },
  "a fixed budget": { env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "9000" }, disableBundledSkills: true },
};

for (const [name, settings] of Object.entries(CLAUDE_SETUPS)) {
  sandboxTest(
    `claude-code drops the descriptions that context says, with ${name}`,
    async (sandbox) => {
      addManySkills(sandbox.home, claudeCode.skills, 128);
      sandbox.home.write(".claude/settings.json", JSON.stringify(settings));
      const { report, listing } = await compareListings(sandbox, claudeCode);
      assert.ok(countListedAs(report, "name_only") > 0);
      assert.equal(report.used, listing.length);
    },
  );
}

sandboxTest("claude-code keeps the descriptions of skills used lately", async (sandbox) => {
  addManySkills(sandbox.home, claudeCode.skills, 40);
  const used = (usageCount, daysAgo) => ({ usageCount, lastUsedAt: Date.now() - daysAgo * 864e5 });
  const skillUsage = { "skill-037": used(9, 60), "skill-017": used(2, 1) };
  sandbox.home.write(".claude.json", JSON.stringify({ skillUsage }));
  sandbox.home.write(
    ".claude/settings.json",
    '{"env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "7400"}}',
  );
  const { listing } = await compareListings(sandbox, claudeCode);
  assert.match(listing, /^- skill-017: /m);
  assert.match(listing, /^- skill-037$/m);
});

sandboxTest("after a trim, claude-code describes every skill that was left on", async (sandbox) => {
  addManySkills(sandbox.home, claudeCode.skills, 128);
  await sandbox.skillmark("context", "--agent", "claude-code", "--trim", "--yes");
  const { report } = await compareListings(sandbox, claudeCode);
  const left = report.skills.filter((skill) => skill.position === "on");
  assert.ok(left.length > 64 && left.every((skill) => skill.listed === "described"));
});

sandboxTest("codex shortens descriptions as context says", async (sandbox) => {
  addManySkills(sandbox.home, codex.skills, 128);
  sandbox.home.write(".codex/config.toml", "[features]\nomit_skill_descriptions = false\n");
  const { report } = await compareListings(sandbox, codex);
  assert.ok(countListedAs(report, "cut") > 0);
});

sandboxTest("codex drops the skills that context says, and none after a trim", async (sandbox) => {
  addManySkills(sandbox.home, codex.skills, 128);
  sandbox.home.write(".codex/config.toml", "[skills]\nmax_context_tokens = 1000\n");
  assert.ok(countListedAs((await compareListings(sandbox, codex)).report, "dropped") > 0);
  await sandbox.skillmark("context", "--agent", "codex", "--trim", "--yes");
  assert.equal(countListedAs((await compareListings(sandbox, codex)).report, "dropped"), 0);
});

sandboxTest("claude-code gives up a built-in skill's room to one of that name", async (sandbox) => {
  sandbox.home.addSkill("claude-api");
  const listing = await claudeCode.listing(sandbox);
  const report = JSON.parse(await sandbox.skillmark("context", "--agent", "claude-code", "--json"));
  assert.deepEqual(listing.match(/^- claude-api.*/gm), [report.skills[0].line]);
  assert.equal(report.used, listing.length);
});
