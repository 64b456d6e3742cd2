import assert from "node:assert/strict";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "./harness/runs.js";
import { scriptedTest } from "./harness/scripted.js";
import { addNode, BOOLEAN, FEATURE, isJudge, NODE, suiteScript } from "./harness/suites.js";

const SUBJECT = "skills/brew/SKILL.md";
const ON_API = ["--host", "api", "--model", "scripted"];

const run = (model, ...flags) =>
  model.skillmark("eval", "suite", "--node", NODE, "--yes", ...flags);
const fresh = async (model) =>
  (await model.skillmark("fresh", "--node", NODE, "--json")).json.results[0];

function addBrew({ project }, options) {
  const skill = project.addSkill("brew", { under: "skills", body: "MAIN-TEXT" });
  skill.write("references/leaves.md", "REFERENCE-TEXT");
  addNode(project, SUBJECT, options);
  return skill;
}

scriptedTest("a suite on Claude Code leaves a true ACED record", async (sandbox, model) => {
  const { project } = sandbox;
  const skill = addBrew(sandbox, { settings: "  judge:\n    model: scripted-judge\n" });
  skill.write("evals/notes.md", "EVIDENCE-TEXT");
  project.write(".gitignore", "target\r\n*.log");
  model.script = suiteScript();

  const { code, stderr, json } = await run(
    model,
    "--host",
    "claude-code",
    "--model",
    "scripted",
    "--json",
  );

  assert.equal(code, 0, stderr);
  const simulations = model.requests.filter((request) => !isJudge(request));
  assert.deepEqual([simulations.length, model.requests.length], [4, 8]);
  for (const { text } of simulations) {
    assert.match(text, /MAIN-TEXT.*kettle \| 1 litre/s);
    assert.doesNotMatch(
      text,
      /oolong|only tea|is named|milk|timing|should_trigger|HIDDEN|EVIDENCE|brew\.feature|which leaf/,
    );
    assert.equal(text.includes("REFERENCE-TEXT"), !text.includes("Would you invoke"));
  }
  assert.ok(model.requests.filter(isJudge).every(({ text }) => !text.includes("MAIN-TEXT")));

  const file = json.results[0].record_file;
  assert.match(file, /\/\.agents\/aced\/results\/[^/]+\/[^/:]+\.json$/);
  const record = readJson(file);
  assert.deepEqual([record.target, record.pass_rate, record.health], [SUBJECT, 1, "healthy"]);
  assert.deepEqual([record.model, record.scoring_model], ["scripted", "scripted-judge"]);
  assert.match(record.prompts["suite-judge"], /^[0-9a-f]{64}$/);
  const paths = [
    "skills/brew",
    SUBJECT,
    "skills/brew/references",
    "skills/brew/references/leaves.md",
  ];
  assert.deepEqual(record.evaluated.map(({ path }) => path).sort(), [
    ...paths,
    FEATURE,
    `${NODE}/eval.md`,
  ]);
  for (const { path, kind, sha256 } of record.evaluated) {
    const printed = await sandbox.skillmark(
      "fresh",
      kind === "file" ? "--hash-file" : "--hash-dir",
      path,
    );
    assert.equal(printed.trim(), sha256, path);
  }
  const [, coffee, oolong] = record.scenarios;
  assert.deepEqual(
    [coffee.row, coffee.invoke, coffee.expected, coffee.pass],
    [1, false, false, true],
  );
  assert.deepEqual(
    [oolong.layer, oolong.total, oolong.max, oolong.threshold],
    ["quality", 5, 5, 4],
  );
  assert.deepEqual(oolong.dimensions[1], { name: "timing", score: 2, max: 2 });
  assert.equal(project.read(".gitignore"), "target\r\n*.log\r\n.agents/aced/results/\r\n");

  assert.equal((await model.skillmark("fresh", "--node", NODE)).code, 0);
  skill.write("MISSES.md", "# Misses\n");
  assert.equal((await fresh(model)).verdict, "current");
  skill.write("notes.md", "New.");
  assert.equal((await fresh(model)).verdict, "stale");
});

scriptedTest(
  "an edited suite names its scenarios, and only they run again",
  async (sandbox, model) => {
    const { project } = sandbox;
    addBrew(sandbox);
    model.script = suiteScript();
    await run(model, ...ON_API);
    const edited = project.read(FEATURE).replace("no leaf is named", "a vague request");
    project.write(
      FEATURE,
      edited.replace("holding a rolled", "with a rolled").replace("@frozen", "# Thawed"),
    );

    const { verdict, notes, records } = await fresh(model);

    assert.equal(verdict, "incomplete");
    assert.deepEqual(records[0].suite.changes, {
      added: ["a vague request"],
      changed: ["advice for an oolong"],
      removed: ["no leaf is named"],
      knows_edits: true,
    });
    assert.ok(notes.includes("Scenarios changed: advice for an oolong."), notes);

    model.requests.length = 0;
    model.script = suiteScript({ keepsGuard: false });
    const { code, stdout } = await run(model, ...ON_API, "--only-missing");
    assert.deepEqual([code, model.requests.length], [1, 4]);
    assert.match(
      stdout,
      /Trending down +3 of 4 passed.*\n +failed +advice for an oolong +4\/5 .*broke a guard/,
    );
    assert.match(
      (await model.skillmark("fresh", "--node", NODE)).stdout,
      /verdict: current.*health: trending down/s,
    );
    assert.equal(project.read(".gitignore"), ".agents/aced/results/\n");
  },
);

scriptedTest(
  "an out-of-range score is unmeasured, until a resume makes it good",
  async (sandbox, model) => {
    addBrew(sandbox);
    model.script = suiteScript({ temperature: 30 });

    const { code, json } = await run(model, ...ON_API, "--json");

    const [{ summary, run: archive }] = json.results;
    assert.deepEqual(
      [code, summary.scored, summary.unmeasured[0].id],
      [1, 3, "advice for an oolong"],
    );
    const gate = await model.skillmark("fresh", "--node", NODE, "--min-pass-rate", "1");
    assert.equal(gate.code, 1);
    assert.match(gate.stdout, /1 case was not measured/);

    model.requests.length = 0;
    model.script = suiteScript();
    const resumed = await model.skillmark("resume", archive.id, "--yes");
    assert.deepEqual([resumed.code, model.requests.length], [0, 2], resumed.stderr);
    assert.equal((await model.skillmark("fresh", "--node", NODE, "--min-pass-rate", "1")).code, 0);
    assert.match(await sandbox.skillmark("eval", "report", archive.id), /Healthy: 4 of 4 passed/);
  },
);

scriptedTest("any file can be the subject, on Codex too", async ({ project }, model) => {
  model.script = suiteScript();
  project.write("docs/tea.md", "LINKED-TEXT");
  const subjects = {
    "AGENTS.md": [["--host", "codex"], "@docs/tea.md"],
    ".claude/agents/brewer.md": [ON_API, "---\nname: brewer\n---\nSee [tea](../../docs/tea.md)."],
    ".claude/commands/brew.md": [ON_API, "Brew $ARGUMENTS as [here](/docs/tea.md)."],
    "SKILL.md": [ON_API, "---\nname: project\ndescription: Brews.\n---\nAt the root."],
  };
  for (const [subject, [host, text]] of Object.entries(subjects)) {
    rmSync(project.at(".agents"), { recursive: true, force: true });
    rmSync(project.at(".gitignore"), { force: true });
    project.write(subject, text);
    addNode(project, subject, { suite: `Feature: brew\n${BOOLEAN}` });
    model.requests.length = 0;

    const { code, stderr } = await run(model, ...host);

    assert.equal(code, 0, stderr);
    assert.match(model.requests[0].prompt, /LINKED-TEXT/);
    assert.doesNotMatch(model.requests[0].prompt, /which leaf/);
    assert.equal((await fresh(model)).verdict, "current", subject);
    project.edit("docs/tea.md");
    assert.equal((await fresh(model)).verdict, "stale", subject);
  }
});

scriptedTest("shards from another checkout merge into one record", async (sandbox, model) => {
  addBrew(sandbox);
  model.script = suiteScript();
  const first = await run(model, ...ON_API, "--shard", "1/2", "--json");
  const elsewhere = join(sandbox.root, "elsewhere");
  cpSync(sandbox.project.path, elsewhere, { recursive: true });
  sandbox.startIn = elsewhere;
  const second = await run(model, ...ON_API, "--shard", "2/2", "--json");

  const ids = [first, second].map(({ json }) => json.results[0].run.id);
  const { code, stderr } = await model.skillmark("eval", "merge", ...ids, "--skill", ".");

  assert.equal(code, 0, stderr);
  assert.equal((await fresh(model)).verdict, "current");
  assert.ok(!existsSync(sandbox.project.at(".agents")));
});

scriptedTest("what is broken is named before anything is spent", async (sandbox, model) => {
  const { project } = sandbox;
  const refused = async (exit, complaint) => {
    const { code, stdout, stderr } = await run(model, ...ON_API);
    assert.match(stdout + stderr, complaint);
    assert.equal(code, exit);
  };
  addBrew(sandbox);
  assert.equal((await model.skillmark("eval", "suite", "--node", NODE, ...ON_API)).code, 1);
  project.write(FEATURE, project.read(FEATURE).replace("max: 2", "max: two"));
  await refused(2, /specs\/brew\/brew\.feature:28: “max” must be a number/);
  addBrew(sandbox, { settings: "  layers: [speed]\n" });
  await refused(2, /specs\/brew\/eval\.md:6: “eval.layers”/);
  addBrew(sandbox, { suite: `Feature: brew\n${BOOLEAN}${BOOLEAN}` });
  await refused(1, /No scenario .* can be run.*shares this name/);
  addNode(project, "agents/gone.md");
  await refused(1, /The subject, agents\/gone\.md, cannot be read/);

  assert.deepEqual(model.requests, []);
  assert.ok(!existsSync(project.at(".agents")) && !existsSync(project.at(".gitignore")));
});
