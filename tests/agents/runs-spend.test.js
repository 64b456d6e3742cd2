import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { addGolden } from "../window/harness/home.js";
import { addTides, begun, helpedBySkill, ON_CLAUDE, readJson, writeTasks } from "./harness/runs.js";
import { say, scriptedTest } from "./harness/scripted.js";

const verdict = async (model, skill) =>
  (await model.skillmark("fresh", skill.path, "--json")).json.results[0].verdict;

scriptedTest("nothing is spent without a yes, or past a limit", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover", "leith"]);
  model.script = helpedBySkill;
  const run = (...flags) => model.skillmark("eval", "tasks", skill.path, ...flags);
  const declined = await run(...ON_CLAUDE);
  assert.match(declined.stderr, /Estimate: 4 trials, 4 model calls, about \d+ minute/);
  assert.equal(declined.code, 1);
  const uncounted = await run("--host", "codex", "--max-cost", "1", "--yes");
  assert.match(uncounted.stderr, /Codex does not report what a call costs/);
  assert.equal(uncounted.code, 1);
  assert.deepEqual(model.requests, []);
  assert.deepEqual((await model.skillmark("eval", "runs", "--json")).json.runs, []);

  const limited = await run(...ON_CLAUDE, "--max-trials", "1", "--yes");
  assert.match(limited.stderr, /Stopped at the limit of 1 trial/);
  assert.deepEqual([limited.code, begun(model).length], [3, 1]);
});

scriptedTest("only what needs it is run again", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover"]);
  model.script = helpedBySkill;
  const run = async (...flags) => {
    const ran = await model.skillmark("eval", "tasks", skill.path, ...ON_CLAUDE, "--yes", ...flags);
    assert.equal(ran.code, 0, ran.stderr);
    return ran.stdout;
  };
  assert.match(await run("--stale"), /never measured/);
  await run("--only-missing");
  assert.deepEqual(begun(model), ["dover+", "dover-"]);
  assert.match(await run("--stale", "--only-missing"), /current/);

  writeTasks(skill, ["dover", "leith"]);
  assert.equal(await verdict(model, skill), "incomplete");
  await run("--stale");
  assert.deepEqual(begun(model), ["leith+", "leith-"]);
  const record = readJson(skill.at("evals/results/tasks-claude-code-scripted.json"));
  assert.deepEqual(
    [record.cases.map((it) => it.id), record.reused.trials],
    [["dover", "leith"], 2],
  );
  assert.equal(await verdict(model, skill), "current");

  skill.edit("SKILL.md");
  assert.match(await run("--stale"), /2 trials are reused/);
  assert.deepEqual(begun(model), ["dover+", "leith+"]);
  assert.equal(await verdict(model, skill), "current");
});

scriptedTest("--changed runs the skills that git shows as changed", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover"]);
  writeTasks(sandbox.project.addSkill("winds", { under: "skills" }), ["ayr"]);
  const as = ["-c", "user.name=T", "-c", "user.email=t@example.com"];
  for (const command of [["init"], ["add", "."], [...as, "commit", "-m", "Add"]]) {
    await sandbox.run("git", command);
  }
  const run = () => model.skillmark("eval", "tasks", "--changed", ...ON_CLAUDE, "--yes");
  assert.match((await run()).stdout, /No skill has changed/);
  skill.edit("SKILL.md");
  await run();
  assert.deepEqual(begun(model), ["dover+", "dover-"]);
});

scriptedTest("an edit during the run leaves its record stale", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover"]);
  model.script = (request) => {
    skill.edit("SKILL.md");
    return helpedBySkill(request);
  };
  await model.skillmark("eval", "tasks", skill.path, ...ON_CLAUDE, "--workers", "1", "--yes");
  assert.ok(model.requests.every((request) => !request.text.includes("Keep it short.")));
  assert.equal(await verdict(model, skill), "stale");
});

scriptedTest("a read-only skill's record is kept in the data folder", async (sandbox, model) => {
  const under = ".claude/plugins/cache/market/sea/1.0.0/skills";
  const skill = writeTasks(sandbox.home.addSkill("tides", { under }), ["dover"]);
  model.script = helpedBySkill;
  const freshness = async () =>
    (await model.skillmark("list", skill.path, "--json")).json.skills[0].freshness;
  assert.notEqual(await freshness(), "current");
  const ran = await model.skillmark("eval", "tasks", skill.path, ...ON_CLAUDE, "--yes");
  assert.match(ran.stdout, /kept in the data folder/);
  assert.ok(!existsSync(skill.at("evals/results")));
  assert.equal(await freshness(), "current");
  assert.match((await model.skillmark("show", skill.path)).stdout, /pass rate 100%/);
  skill.edit("SKILL.md");
  assert.equal(await verdict(model, skill), "stale");
});

scriptedTest(
  "doctor --run makes a superskill of a skill that lacked only a run",
  async (sandbox, model) => {
    const skill = addTides(sandbox, ["dover", "leith", "wick"]);
    const query = (_, at) => ({
      query: `Question ${at} about the sea`,
      should_trigger: at % 2 === 0,
    });
    skill.write("evals/triggers.json", JSON.stringify(Array.from({ length: 10 }, query)));
    skill.write("MISSES.md", "# Misses\n");
    addGolden(skill, "oban", { input: "When is it high at oban?", output: "At 06:12." });
    const approval = { approved_by: "Ada", approved_at: "2026-01-05T10:00:00Z" };
    skill.write("goldens/oban/APPROVAL.json", JSON.stringify(approval));
    const level = async () =>
      (await model.skillmark("list", skill.path, "--json")).json.skills[0].level;
    assert.equal(await level(), "tested");

    const grade = (pass) =>
      say(JSON.stringify({ grades: [{ check: 1, pass, reason: "Compared." }] }));
    model.script = (it) =>
      it.tools.length ? helpedBySkill(it) : grade(!it.text.includes("cannot tell"));
    const ran = await model.skillmark(
      "doctor",
      skill.path,
      "--run",
      "--repeat",
      "1",
      "--yes",
      "--json",
    );
    assert.equal(ran.code, 0, ran.stderr);
    const [{ path, harness, cases, run }] = ran.json.results;
    assert.deepEqual([path, harness, cases], [skill.path, "claude-code", 4]);
    assert.equal(await level(), "superskill");

    const { trials } = (await model.skillmark("eval", "show", run.id, "--json")).json;
    const { number } = trials.find(({ slot }) => slot.queryId === "golden:oban");
    const shown = await model.skillmark("eval", "show", run.id, String(number));
    assert.match(shown.stdout, /> When is it high at oban\?.*Transcript.*Judgement.*Compared\./s);
  },
);
