import assert from "node:assert/strict";
import { PROGRAMS } from "./harness/agents.js";
import {
  fail,
  loadSkill,
  readFile,
  say,
  scriptedTest,
  shell,
  writeFile,
} from "./harness/scripted.js";

const isGrader = (request) => request.text.includes("You are grading");
const grade = (pass) => say(JSON.stringify({ grades: [{ check: 1, pass, reason: "Scripted." }] }));
const passes = (it) => [it.with_skill.passes, it.without_skill.passes];

scriptedTest(
  "tasks on Claude Code leave a record, and an answer becomes a golden",
  async (sandbox, model) => {
    const skill = sandbox.project.addSkill("tides", { under: "skills" });
    const expectations = ["contains:06:12", "file_exists:table.md", "The table names the harbour"];
    const task = {
      id: "dover",
      prompt: "High water?",
      files: ["evals/files/port.txt"],
      expectations,
    };
    skill.write("evals/evals.json", JSON.stringify([task, { id: "bare", prompt: "Low water?" }]));
    skill.write("evals/files/port.txt", "Dover");
    const steps = [
      loadSkill("tides"),
      readFile("evals/files/port.txt"),
      writeFile("table.md", "| Dover |"),
    ];
    model.script = (request) => {
      if (isGrader(request)) return grade(request.text.includes("| Dover |"));
      if (!request.skills.includes("tides")) return say("No idea.");
      return steps[request.turn] ?? say("At 06:12.");
    };

    const flags = ["--host", "claude-code", "--repeat", "1", "--yes", "--json"];
    const { code, stderr, json } = await model.skillmark("eval", "tasks", skill.path, ...flags);

    assert.equal(code, 0, stderr);
    const latest = JSON.parse(skill.read("evals/results/latest.json"));
    assert.deepEqual([latest.with_skill.pass_rate, latest.without_skill.pass_rate], [1, 0]);
    assert.deepEqual(latest.per_case[0].expectations.map(passes), [
      [1, 0],
      [1, 0],
      [1, 0],
    ]);
    assert.deepEqual([latest.fired.passes, latest.not_run[0].id], [1, "bare"]);
    const graders = model.requests.filter(isGrader);
    const agents = model.requests.filter((request) => !isGrader(request));
    assert.equal(graders.length, 2);
    assert.ok(
      graders.every(({ prompt }) => !prompt.includes("tides")),
      "The grader can tell the side.",
    );
    assert.ok(agents.every(({ text }) => !text.includes("names the harbour")));
    assert.ok(
      agents.some(({ results }) => results.join().includes("Dover")),
      "The fixture was not there.",
    );

    const run = json.results[0].run.id;
    const { trials } = (await model.skillmark("eval", "show", run, "--json")).json;
    const { number } = trials.find(({ slot }) => slot.side === "with-skill");
    const proposed = await model.skillmark("eval", "propose", run, `${number}`);
    assert.equal(proposed.code, 0, proposed.stderr);
    assert.equal(skill.read("goldens/g1/output.md"), "At 06:12.\n\n--- table.md ---\n| Dover |\n");
    assert.equal(skill.read("goldens/g1/inputs/evals/files/port.txt"), "Dover");
    const shown = await model.skillmark("show", skill.path, "--json");
    assert.equal(shown.json.goldens[0].approval.state, "unapproved");
  },
);

function addPluginCase(sandbox) {
  const plugin = sandbox.project;
  plugin.write(".claude-plugin/plugin.json", JSON.stringify({ name: "coast", version: "1.0.0" }));
  plugin.write("evals/chart/prompt.md", "Chart the tide.\n");
  const grader = (name, fields) =>
    plugin.write(`evals/chart/graders/${name}.md`, `---\n${fields}\n---\n`);
  grader("fired", "type: tool_used\ntool: Skill\ninput_match: tides");
  grader("said", "type: regex\npattern: charted\nflags: i");
  return { skill: plugin.addSkill("tides", { under: "skills" }), grader };
}

scriptedTest("a case of claude plugin eval runs on Codex", async (sandbox, model) => {
  const { skill, grader } = addPluginCase(sandbox);
  grader("made", "type: file_exists\npath: '**/*.svg'");
  grader("order", "type: tool_order\nbefore: Skill\nafter: {tool: Bash, input_match: mkdir}");
  const steps = [loadSkill("tides"), shell("mkdir out && echo '<svg/>' > out/tide.svg")];
  model.script = (request) =>
    (request.skills.includes("tides") && steps[request.turn]) || say("Charted.");

  const flags = ["--host", "codex", "--repeat", "1", "--yes"];
  const { code, stdout, stderr } = await model.skillmark("eval", "tasks", skill.path, ...flags);

  assert.equal(code, 0, stderr);
  assert.match(stdout, /1\/1 +– +└ tool_used:Skill/);
  assert.match(stdout, /1\/1 +0\/1 +└ file_exists:/);
  assert.match(stdout, /1\/1 +0\/1 +└ tool_order:/);
  assert.match(stdout, /1\/1 +1\/1 +└ regex:/);
});

scriptedTest("what the real claude plugin eval wrote is recounted", async (sandbox, model) => {
  const { skill } = addPluginCase(sandbox);
  model.script = (request) => {
    if (!request.text.includes("coast:tides")) return fail(400);
    return request.turn === 0 ? loadSkill("coast:tides") : say("Charted.");
  };
  const args = ["plugin", "eval", sandbox.project.path, "--runs", "1", "--trust-plugin"];
  const ran = await sandbox.start(PROGRAMS.claude, args, model.variables).catch((error) => error);

  const { json } = await model.skillmark("eval", "imported", skill.path, "--json");

  assert.equal(json.results.length, 1, ran.stdout + ran.stderr);
  const [{ with_skill, without_skill, margin, freshness }] = json.results;
  assert.deepEqual([with_skill.passes, without_skill.runs, without_skill.unmeasured], [1, 0, 1]);
  assert.deepEqual([margin, freshness.verdict], [null, "absent"]);
});
