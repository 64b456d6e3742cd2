import assert from "node:assert/strict";
import { appendFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  addTides,
  begun,
  everythingIn,
  helpedBySkill,
  ON_CLAUDE,
  readJson,
  rowsOf,
  trialOf,
  writeTasks,
} from "./harness/runs.js";
import { fail, hang, SCRIPTED_KEY, say, scriptedTest } from "./harness/scripted.js";

const ONE_AT_A_TIME = [...ON_CLAUDE, "--workers", "1", "--yes", "--json"];

/** Starts a run, and waits until the model holds its third trial. */
async function halfWay(model, skill) {
  const trials = new Set();
  const isThird = (request) => [...trials.add(trialOf(request))].indexOf(trialOf(request)) === 2;
  model.script = (request) => (isThird(request) ? hang() : helpedBySkill(request));
  const running = model.start("eval", "tasks", skill.path, ...ONE_AT_A_TIME);
  const held = trialOf(await model.requested(isThird));
  return { running, finished: begun(model).filter((trial) => trial !== held) };
}

scriptedTest("a killed run resumes with no trial lost or repeated", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover", "leith"]);
  const { running, finished } = await halfWay(model, skill);
  const [run] = (await model.skillmark("eval", "runs", "--json")).json.runs;
  assert.equal(run.state, "running");
  assert.match((await model.skillmark("resume", run.id, "--yes")).stderr, /Another process/);
  running.child.kill("SIGKILL");
  await running;
  appendFileSync(join(run.folder, "raw.jsonl"), '{"queryId":"lei');
  const [killed] = (await model.skillmark("eval", "runs", skill.path, "--json")).json.runs;
  assert.deepEqual([killed.state, killed.valid, killed.planned], ["interrupted", 2, 4]);
  assert.ok(!existsSync(skill.at("evals/results")));

  const refused = async (pattern, ...flags) => {
    const { code, stderr } = await model.skillmark("resume", run.folder, "--yes", ...flags);
    assert.match(stderr, pattern);
    assert.equal(code, 1);
  };
  const restore = skill.edit("SKILL.md");
  await refused(/the skill's files differ/);
  restore();
  writeTasks(skill, ["dover", "wick"]);
  await refused(/the cases differ/);
  writeTasks(skill, ["dover", "leith"]);
  await refused(/the model was scripted and is other/, "--model", "other");
  await refused(/the backend was/, "--backend", `${model.url}/other`);
  await refused(/number of runs was 1 and is 2/, "--runs", "2");
  assert.deepEqual(begun(model), []);

  model.script = helpedBySkill;
  const resumed = await model.skillmark("resume", run.folder, "--yes", "--json");
  assert.equal(resumed.code, 0, resumed.stderr);
  assert.deepEqual([...finished, ...begun(model)].sort(), ["dover+", "dover-", "leith+", "leith-"]);
  assert.equal(rowsOf(run.folder).length, 4);
  assert.equal(readJson(run.folder, "meta.json").resumedAt.length, 1);
  assert.equal(readJson(skill.at("evals/results/latest.json")).with_skill.pass_rate, 1);

  const again = await model.skillmark("resume", run.id);
  assert.match(again.stdout, /nothing to resume/);
  assert.equal(again.code, 0);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  scriptedTest(`${signal} keeps the finished trials and exits 130`, async (sandbox, model) => {
    const { running } = await halfWay(model, addTides(sandbox, ["dover", "leith"]));
    running.child.kill(signal);
    const { code, json, stderr } = await running;
    const { run } = json.results[0];
    assert.deepEqual([code, run.state, run.valid, run.errors], [130, "interrupted", 2, 0]);
    assert.ok(stderr.includes(`skillmark resume ${run.folder}`), stderr);
    const left = readdirSync(join(sandbox.root, "tmp"));
    assert.deepEqual(
      left.filter((name) => name.includes("skillmark")),
      [],
    );
  });
}

scriptedTest("two shards merged equal one run", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover", "leith"]);
  model.script = (it) => (trialOf(it) === "leith+" ? say("Some time.") : helpedBySkill(it));
  const run = (...flags) =>
    model.skillmark("eval", "tasks", skill.path, ...ONE_AT_A_TIME, ...flags);
  const artifacts = join(sandbox.root, "artifacts");
  const shard = async (index) => {
    model.variables.SKILLMARK_HOME = join(artifacts, `job-${index}`);
    const { code, stderr } = await run("--shard", `${index}/2`);
    assert.equal(code, 0, stderr);
    model.variables.SKILLMARK_HOME = "";
  };
  await shard(1);
  const early = await model.skillmark("eval", "merge", artifacts);
  assert.match(early.stderr, /lacks shard 2\/2/);
  assert.equal(early.code, 1);
  await shard(2);
  assert.deepEqual(begun(model), ["dover+", "dover-", "leith+", "leith-"]);
  assert.ok(!existsSync(skill.at("evals/results")));

  const [merged] = (await model.skillmark("eval", "merge", artifacts, "--json")).json.results;
  assert.deepEqual(begun(model), []);
  assert.equal((await model.skillmark("fresh", skill.path)).code, 0);
  const [whole] = (await run("--fresh-baseline")).json.results;
  const found = (it) => [it.per_case, it.with_skill.pass_rate, it.case_hashes, it.evaluated];
  assert.deepEqual(found(merged), found(whole));
  assert.equal(merged.with_skill.pass_rate, 0.5);
});

scriptedTest("eight errors in a row stop the queue with exit 3", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover", "leith", "wick", "hull", "oban"]);
  const next = writeTasks(sandbox.project.addSkill("winds", { under: "skills" }), ["ayr"]);
  model.script = () => fail(400, `The key ${SCRIPTED_KEY} may not do that`);
  const stopped = await model.skillmark("eval", "tasks", skill.path, next.path, ...ONE_AT_A_TIME);
  const [{ run }, queued] = stopped.json.results;
  assert.deepEqual([stopped.code, run.state, run.errors, run.valid], [3, "stopped", 8, 0]);
  assert.match(queued.skipped, /not started/);
  assert.ok(stopped.stderr.includes(`skillmark resume ${run.folder}`), stopped.stderr);
  assert.equal(readJson(run.folder, "meta.json").interrupted, true);
  assert.ok(!existsSync(join(run.folder, "summary.json")));
  assert.ok(!existsSync(skill.at("evals/results")));

  const written = everythingIn(run.folder) + stopped.stdout + stopped.stderr;
  assert.match(written, /may not do that/);
  assert.ok(!written.includes(SCRIPTED_KEY));
});

scriptedTest("no key reaches an archive or a record", async (sandbox, model) => {
  const skill = addTides(sandbox, ["dover"]);
  const run = (...flags) =>
    model.skillmark("eval", "tasks", skill.path, ...ONE_AT_A_TIME, ...flags);
  for (const url of [model.url.replace("//", "//me:hunter22@"), `${model.url}/?key=hunter22`]) {
    const { code, stderr } = await run("--backend", url);
    assert.equal(code, 2);
    assert.doesNotMatch(stderr, /hunter22/);
  }
  model.variables.ANTHROPIC_BASE_URL = model.url.replace("//", "//me:hunter22@");
  model.script = () => say(`I found ${SCRIPTED_KEY} lying about.`);
  await run();
  model.variables.ANTHROPIC_BASE_URL = model.url;
  await run();
  const written =
    everythingIn(sandbox.home.at(".local/share/skillmark")) + everythingIn(skill.path);
  assert.match(written, /lying about/);
  assert.ok(!written.includes(SCRIPTED_KEY) && !written.includes("hunter22"));
});
