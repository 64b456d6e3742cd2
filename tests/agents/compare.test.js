import assert from "node:assert/strict";
import { existsSync, symlinkSync } from "node:fs";
import { addGolden } from "../window/harness/home.js";
import { everythingIn, ON_CLAUDE } from "./harness/runs.js";
import { fail, hang, loadSkill, say, scriptedTest } from "./harness/scripted.js";
import { addNode, BOOLEAN, FEATURE, isJudge, NODE, suiteScript } from "./harness/suites.js";
import { addNotes, commitAll, EDIT, git, notesScript, REASON } from "./harness/versions.js";

const RUN = [...ON_CLAUDE, "--yes", "--json"];
const changes = ({ cases }) => Object.fromEntries(cases.map((it) => [it.id, it.change]));
const edit = (skill) => skill.write("SKILL.md", `${skill.read("SKILL.md")}${EDIT}\n`);

function editedNotes({ project }, model, only) {
  const skill = addNotes(project, { under: "skills", only });
  commitAll(project);
  edit(skill);
  model.script = notesScript;
  return skill;
}

scriptedTest("each type of change is told, and nothing is written", async (sandbox, model) => {
  const { project } = sandbox;
  const skill = editedNotes(sandbox, model);
  project.write("staged.txt", "Staged.");
  git(project, "add", "staged.txt");
  const untouched = everythingIn(project.path);

  const asked = await model.skillmark("compare", skill.path, ...ON_CLAUDE);
  assert.deepEqual([asked.code, model.requests], [1, []]);
  assert.match(asked.stderr, /10 trials/);

  const { code, stderr, json } = await model.skillmark("compare", skill.path, ...RUN);
  assert.equal(code, 1, stderr);
  assert.deepEqual(Object.entries(changes(json)), [
    ["ordering", "now-failing"],
    ["grouping", "regressed"],
    ["renames", "now-passing"],
    ["wording", "improved"],
    ["heading", "unchanged"],
  ]);
  assert.deepEqual(
    [json.verdict, json.net_passing, json.scoring_model],
    ["regressed", 0, "scripted"],
  );
  assert.equal(everythingIn(project.path), untouched);
  assert.deepEqual((await model.skillmark("eval", "runs", "--json")).json.runs, []);

  const shown = await model.skillmark("compare", "--show", json.id, "--case", "ordering");
  assert.match(shown.stdout, /\[-.*-\].*\{\+.*\+\}/s);
  assert.ok(shown.stdout.includes(REASON));
  const { stdout } = await model.skillmark("compare", "--show", json.id, "--markdown");
  assert.match(stdout, /\| ordering \| tasks \| 2\/2 → 1\/2 \|.*Now failing/);
  assert.ok(stdout.includes(`+${EDIT}`));
});

scriptedTest(
  "a dimension that falls under an equal total trips the gate",
  async (sandbox, model) => {
    const { project } = sandbox;
    project.write("AGENTS.md", "Brew as [the guide](docs/guide.md) says.\n");
    project.write("docs/guide.md", "OLD-GUIDE\n");
    commitAll(project);
    // Neither the suite nor the edit is committed, and the edit is not in the subject's own file.
    addNode(project, "AGENTS.md");
    project.write("docs/guide.md", "NEW-GUIDE\n");
    const usual = suiteScript();
    model.script = (request) => {
      const guide = request.prompt.match(/(OLD|NEW)-GUIDE/)?.[0];
      if (!isJudge(request) && request.prompt.includes("rolled leaf")) return say(`By ${guide}.`);
      if (!isJudge(request) || !guide) return usual(request);
      const [temperature, timing] = guide === "OLD-GUIDE" ? [3, 1] : [2, 2];
      const scores = Object.entries({ temperature, timing });
      const dimensions = scores.map(([name, score]) => ({ name, score, reason: "Scripted." }));
      const steps = [{ step: 1, holds: true, reason: "No milk." }];
      return say(
        JSON.stringify({ steps, dimensions, what_worked: "All.", what_failed: "nothing" }),
      );
    };

    const { code, stderr, json } = await model.skillmark("compare", "--node", NODE, ...RUN);

    assert.equal(code, 1, stderr);
    const [{ id, change, scores, moved }] = json.cases;
    assert.deepEqual([id, change, scores], ["advice for an oolong", "regressed", "4/5 → 4/5"]);
    assert.deepEqual(moved, ["temperature 3/3 → 2/3", "timing 1/2 → 2/2"]);
    assert.deepEqual([json.net_passing, json.counts.unchanged], [0, 3]);
    assert.equal(existsSync(project.at(".agents")), false);
    assert.equal(project.read("docs/guide.md"), "NEW-GUIDE\n");

    await model.skillmark("compare", "--node", NODE, "--record", ...RUN);
    assert.equal((await model.skillmark("fresh", "--node", NODE)).code, 0);
  },
);

scriptedTest("triggers, goldens and scenarios run on both versions", async (sandbox, model) => {
  const description = "Writes notes.";
  const skill = sandbox.project.addSkill("notes", { under: "skills", description });
  commitAll(sandbox.project);
  skill.write("SKILL.md", `${skill.read("SKILL.md").replace("notes.", "changelogs.")}${EDIT}\n`);
  const queries = "should_trigger:\n  - prompt: Draft the changelog\n";
  const scenario = "capability:\n  - scenario: Announce 2.0\n    must_include: [Leads with news]\n";
  skill.write("evals/cases.yaml", queries + scenario);
  addGolden(skill, "minor", { input: "Announce 2.1", output: "News first." });
  const approval = { approved_by: "Test", approved_at: "2026-01-01T00:00:00Z" };
  skill.write("goldens/minor/APPROVAL.json", JSON.stringify(approval));
  model.script = (request) => {
    const has = (text) => request.text.includes(text);
    if (has("You are grading two answers")) {
      const grade = (side) => {
        const isGood = new RegExp(`"output${side}": ?"Fresh news`).test(request.prompt);
        const score = isGood ? 10 : 4;
        const axes = ["completeness", "actionability", "correctness", "grounding"];
        return {
          mustInclude: [
            { item: 1, evidence: isGood ? "Fresh news comes first" : "", satisfied: isGood },
          ],
          quality: Object.fromEntries(axes.map((axis) => [axis, score])),
          reason: "Scripted.",
        };
      };
      return say(JSON.stringify({ gradeX: grade("X"), gradeY: grade("Y") }));
    }
    if (has("You are grading")) {
      return say(
        JSON.stringify({ grades: [{ check: 1, pass: has("Fresh news"), reason: "So." }] }),
      );
    }
    if (has("Draft the changelog") && !has("Writes changelogs.")) return say("No skill fits.");
    if (request.turn === 0 && request.skills.includes("notes")) return loadSkill("notes");
    return say(has(EDIT) ? "Fresh news comes first." : "Old fixes come first.");
  };

  const { code, stderr, json } = await model.skillmark("compare", skill.path, ...RUN);

  assert.deepEqual(changes(json), {
    "golden:minor": "now-passing",
    "Draft the changelog": "now-passing",
    "scenario-1": "now-passing",
  });
  assert.deepEqual([code, json.verdict, json.net_points], [0, "safe", 100], stderr);
  assert.equal(json.cases.find(({ kind }) => kind === "triggers").scores, "not used → used");
});

scriptedTest("outside git, a run's version is the before", async (sandbox, model) => {
  const skill = addNotes(sandbox.home, { under: "skills", only: ["renames"] });
  const original = skill.read("SKILL.md");
  model.script = notesScript;
  const measure = async (...flags) =>
    (await model.skillmark("eval", "tasks", skill.path, ...flags)).json.results[0].run.id;
  const first = await measure(...RUN);
  edit(skill);
  model.requests.length = 0;
  const lost = await model.skillmark("compare", skill.path, ...RUN);
  assert.deepEqual([lost.code, model.requests], [2, []]);
  assert.ok(lost.stderr.includes(first), lost.stderr);

  const { json } = await model.skillmark(
    "compare",
    skill.path,
    "--before",
    first,
    "--record",
    ...RUN,
  );
  assert.deepEqual([changes(json), json.met], [{ renames: "now-passing" }, true]);
  // Two trials: the record took the later one, and its baseline from the first run.
  assert.equal(model.requests.filter(({ turn }) => turn === 0).length, 2);
  const latest = JSON.parse(skill.read("evals/results/latest.json"));
  assert.deepEqual([latest.with_skill.pass_rate, latest.model], [1, "scripted"]);
  assert.equal((await model.skillmark("fresh", skill.path)).code, 0);

  const other = await measure(...RUN.map((flag) => (flag === "scripted" ? "another" : flag)));
  model.requests.length = 0;
  const stored = await model.skillmark("compare", "--runs", latest.run_id, first, "--json");
  assert.deepEqual([stored.code, changes(stored.json)], [1, { renames: "now-failing" }]);
  const mixed = await model.skillmark("compare", "--runs", first, other);
  assert.deepEqual([mixed.code, mixed.stdout, model.requests], [1, "", []]);
  assert.match(mixed.stderr, /model was scripted and is another/);

  await model.skillmark("revert", skill.path, "--to", first, "--force");
  assert.equal(skill.read("SKILL.md"), original);
});

scriptedTest(
  "a skill's suite joins in, and a stopped comparison goes on",
  async (sandbox, model) => {
    const skill = editedNotes(sandbox, model, ["heading"]);
    addNode(sandbox.project, "skills/notes/SKILL.md", { suite: `Feature: notes\n${BOOLEAN}` });
    const suite = suiteScript();
    model.script = (request) =>
      request.text.includes("Write notes") ? notesScript(request) : suite(request);

    const cut = await model.skillmark("compare", skill.path, "--max-trials", "2", ...RUN);
    assert.deepEqual(
      [cut.code, changes(cut.json)],
      [3, { "no leaf is named": "unchanged", heading: null }],
    );

    model.requests.length = 0;
    const { code, json } = await model.skillmark("compare", skill.path, ...RUN);
    assert.deepEqual([code, json.counts.unchanged], [0, 2]);
    assert.ok(model.requests.every(({ text }) => text.includes("Write notes")));
    const again = await model.skillmark("compare", skill.path, ...ON_CLAUDE);
    assert.match(again.stderr, /4 trials/);
  },
);

scriptedTest("a node may reach its skill through a link", async (sandbox, model) => {
  const { project } = sandbox;
  const skill = project.addSkill("brew", { under: "skills" });
  skill.write("agent.md", "Follow [the house rules](../../rules.md).\n");
  project.write("rules.md", "HOUSE-RULES\n");
  symlinkSync("skills", project.at("linked"));
  commitAll(project);
  model.script = suiteScript();

  for (const file of ["SKILL.md", "agent.md"]) {
    addNode(project, `linked/brew/${file}`, { suite: `Feature: brew\n${BOOLEAN}` });
    skill.write(file, `${skill.read(file)}NEW-${file}\n`);
    model.requests.length = 0;
    const { code, stderr } = await model.skillmark("compare", "--node", NODE, ...RUN);
    assert.equal(code, 0, stderr);
    const given = (text) => model.requests.filter((it) => it.prompt.includes(text)).length;
    assert.deepEqual(
      [given(`NEW-${file}`), given("HOUSE-RULES")],
      [1, file === "agent.md" ? 2 : 0],
    );
  }
});

scriptedTest("a broken case file names its line, and nothing is spent", async (sandbox, model) => {
  const skill = editedNotes(sandbox, model, ["heading"]);
  const refused = async (place) => {
    const { code, stderr } = await model.skillmark("compare", skill.path, ...RUN);
    assert.deepEqual([code, model.requests], [2, []], stderr);
    assert.ok(stderr.includes(place), stderr);
  };
  for (const rest of ["  - [unclosed\n", "  - must_include: [News]\n", "  Announce 2.0\n"]) {
    skill.write("evals/cases.yaml", `capability:\n${rest}`);
    await refused("evals/cases.yaml:");
  }
  skill.write("evals/cases.yaml", "should_trigger: []\n");
  addNode(sandbox.project, "skills/notes/SKILL.md", { suite: `Feature: notes${BOOLEAN}"""\n` });
  await refused(`${FEATURE}:6`);
});

scriptedTest("repeats show a change to be within noise", async (sandbox, model) => {
  const skill = editedNotes(sandbox, model, ["heading"]);
  let slips = 1;
  model.script = (request) =>
    request.text.includes(EDIT) && slips-- > 0 ? say("A slip.") : notesScript(request);

  const flags = ["--host", "claude-code", "--repeat", "3", "--yes", "--json"];
  const { code, json } = await model.skillmark("compare", skill.path, ...flags);

  assert.deepEqual(
    [code, json.cases[0].change, json.cases[0].within_noise],
    [1, "regressed", true],
  );
  assert.equal((await model.skillmark("compare", "--show", json.id, "--ignore-noise")).code, 0);
});

scriptedTest("errors are no change of 0, and uncommitted work survives", async (sandbox, model) => {
  const skill = editedNotes(sandbox, model, ["heading"]);
  const untouched = everythingIn(sandbox.project.path);
  model.script = () => fail(400);
  const failed = await model.skillmark("compare", skill.path, "--record", ...RUN);
  assert.deepEqual(
    [failed.code, failed.json.verdict, failed.json.net_passing],
    [3, "not-measured", null],
  );

  model.script = hang;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    model.requests.length = 0;
    const running = model.start("compare", skill.path, ...RUN);
    await model.requested();
    assert.equal(everythingIn(sandbox.project.path), untouched);
    running.child.kill(signal);
    assert.equal((await running).code, 130);
  }
  assert.equal(everythingIn(sandbox.project.path), untouched);
});
