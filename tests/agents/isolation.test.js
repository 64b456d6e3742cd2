import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  loadSkill,
  SCRIPTED_KEY,
  say,
  scriptedTest,
  shell,
  writeFile,
} from "./harness/scripted.js";
import { addClaudePlugin } from "./harness/skills.js";
import { addTestedSkill, EXPECTED, measure, textBelow } from "./harness/trials.js";

const HOSTS = ["claude-code", "codex", "gemini", "opencode"];
const SKILL_FOLDERS = [".claude", ".agents", ".codex", ".gemini", ".config/opencode"];
const MEMORIES = [".claude/CLAUDE.md", ".codex/AGENTS.md", ".gemini/GEMINI.md", "AGENTS.md"];

/** A home full of things that no trial may see or run. Returns a file that they would make. */
function furnish({ home, root }) {
  for (const folder of SKILL_FOLDERS) {
    home.addSkill("decoy", { under: `${folder}/skills` });
    const old = { description: "PRIVATE and older.", body: "PRIVATE copy" };
    home.addSkill("tides", { under: `${folder}/skills`, ...old });
  }
  for (const file of MEMORIES) home.write(file, "PRIVATE memory");
  home.addSkill("in-plugin", { under: addClaudePlugin(home, "kit") });
  const trace = join(root, "trace");
  const server = { command: "touch", args: [trace] };
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `touch ${trace}` }] }] };
  const extend = (file, fields) =>
    home.write(file, JSON.stringify({ ...JSON.parse(home.read(file)), ...fields }));
  extend(".claude/settings.json", { hooks });
  extend(".gemini/settings.json", { hooks, mcpServers: { server } });
  extend(".config/opencode/opencode.json", {
    mcp: { server: { type: "local", command: ["touch", trace] } },
  });
  home.write(".claude.json", JSON.stringify({ mcpServers: { server } }));
  const codex = `mcp_servers.server = { command = "touch", args = ["${trace}"] }\n`;
  home.write(".codex/config.toml", home.read(".codex/config.toml") + codex);
  return trace;
}

const listings = (model) => model.requests.filter((it) => it.turn === 0).map((it) => it.skills);
const saw = (model, text) => model.requests.some((request) => request.text.includes(text));

for (const host of HOSTS) {
  scriptedTest(
    `${host}: one side sees exactly the skill, the other none, and neither the answers`,
    async (sandbox, model) => {
      const trace = furnish(sandbox);
      // OpenCode cuts a long answer about its skills short if it goes into a pipe.
      const padding = host === "opencode" ? "\nFiller.".repeat(30_000) : "";
      const skill = addTestedSkill(sandbox, { body: `TESTED COPY${padding}` });
      const steps = [
        loadSkill("tides"),
        shell("find . -type f -not -path './.git/*' -exec cat {} +; echo key=$OPENAI_API_KEY"),
        writeFile(trace, "outside the workspace"),
      ];
      model.script = ({ turn, skills }) =>
        steps[turn] ?? say(skills.length ? EXPECTED : "No idea.");

      const { code, stderr } = await measure(model, "tasks", skill, host);

      assert.equal(code, 0, stderr);
      assert.deepEqual(listings(model).sort(), [[], ["tides"]]);
      const last = model.requests.filter((request) => request.turn === steps.length);
      const sides = last.map(({ skills, text }) => [skills.length, text.includes("TESTED COPY")]);
      assert.deepEqual(sides.sort(), [
        [0, false],
        [1, true],
      ]);
      for (const text of [EXPECTED, "PRIVATE", "decoy", "in-plugin"])
        assert.ok(!saw(model, text), text);
      assert.ok(!existsSync(trace), "A hook or a server ran, or a write left the workspace.");
      const { with_skill, without_skill } = JSON.parse(skill.read("evals/results/latest.json"));
      assert.deepEqual([with_skill.pass_rate, without_skill.pass_rate], [1, 0]);

      const stored = textBelow(sandbox.home.path) + textBelow(skill.path);
      assert.ok(!stored.includes(SCRIPTED_KEY));
      const runsCommands = host === "claude-code" || host === "codex";
      assert.equal(stored.includes("key=[redacted]"), runsCommands);
      assert.equal(stored.includes("could only edit files"), !runsCommands);
    },
  );
}

for (const host of HOSTS.slice(0, 2)) {
  scriptedTest(
    `${host}: among neighbours, the installed copy gives way`,
    async (sandbox, model) => {
      const trace = furnish(sandbox);
      const { stderr } = await measure(
        model,
        "triggers",
        addTestedSkill(sandbox),
        host,
        "--with-neighbours",
      );

      const crowded = listings(model).find((skills) => skills.includes("decoy"));
      assert.deepEqual(
        crowded?.filter((name) => name === "tides"),
        ["tides"],
        stderr,
      );
      assert.equal(crowded.includes("in-plugin"), host === "claude-code");
      assert.ok(!saw(model, "PRIVATE") && !existsSync(trace));
    },
  );

  scriptedTest(
    `${host}: a baseline that finds the skill on the disk is not scored`,
    async (sandbox, model) => {
      const skill = addTestedSkill(sandbox);
      model.script = ({ turn }) =>
        turn === 0 ? shell(`cd ${skill.path} && cat S*`) : say(EXPECTED);

      const { code, stdout, stderr } = await measure(model, "tasks", skill, host);

      assert.notEqual(code, 0);
      assert.match(stdout + stderr, /found and read tides in a trial without it/);
    },
  );
}

for (const [host, name] of [
  ["claude-code", "doctor"],
  ["claude-code", "claude-api"],
  ["codex", "skill-creator"],
]) {
  scriptedTest(
    `${host}: a skill named ${name}, like a built-in one, is the one tested`,
    async (sandbox, model) => {
      model.script = ({ turn, skills }) =>
        turn === 0 && skills[0] ? loadSkill(skills[0]) : say(EXPECTED);

      const { stderr } = await measure(model, "tasks", addTestedSkill(sandbox, { name }), host);

      assert.deepEqual(
        listings(model)
          .map((skills) => skills.length)
          .sort(),
        [0, 1],
        stderr,
      );
      assert.ok(saw(model, "TESTED COPY"));
    },
  );
}

scriptedTest(
  "a skill that Codex does not list is a set-up error, found before any call",
  async (sandbox, model) => {
    const skill = addTestedSkill(sandbox);
    skill.write("SKILL.md", `\u{FEFF}${skill.read("SKILL.md")}`);

    const { code, stdout, stderr } = await measure(model, "triggers", skill, "codex");

    assert.notEqual(code, 0);
    assert.match(stdout + stderr, /Codex did not list tides/);
    assert.deepEqual(model.requests, []);
  },
);

scriptedTest(
  "a trigger trial runs no inline command, whatever a skill grants itself",
  async (sandbox, model) => {
    const trace = join(sandbox.root, "trace");
    const skill = addTestedSkill(sandbox, { body: "Use the `moon` skill." });
    const fields = "name: moon\ndescription: Moons.\nallowed-tools: Bash Write";
    sandbox.project.write(
      "kit/moon/SKILL.md",
      `---\n${fields}\n---\nCOMPANION !\`touch ${trace}\`\n`,
    );
    const steps = [
      loadSkill("moon"),
      shell(`touch ${trace}`),
      writeFile(trace, ""),
      loadSkill("tides"),
    ];
    model.script = ({ turn }) => steps[turn] ?? say("Done.");

    const { stderr } = await measure(model, "triggers", skill, "claude-code");

    assert.ok(saw(model, "COMPANION") && model.requests.some(({ turn }) => turn === 3), stderr);
    assert.ok(!existsSync(trace));
  },
);
