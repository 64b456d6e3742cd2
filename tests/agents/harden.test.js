import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  AGREED,
  addBrew,
  adding,
  askedOf,
  BLUNTS,
  CASES,
  ECHO,
  ELSEWHERE,
  FITS_THE_TEST,
  FRESH,
  GENERAL,
  playing,
  roleOf,
} from "./harness/behaviour.js";
import { fail, hang, scriptedTest } from "./harness/scripted.js";

/** A repository in which the user has work of every kind that is not committed. */
async function workInProgress(sandbox, model, body) {
  const { project, home } = sandbox;
  const git = (...args) => sandbox.run("git", args);
  home.write(".gitconfig", "[user]\nname = Tester\nemail = tester@example.invalid\n");
  rmSync(project.at(".git"), { recursive: true });
  await git("init", "--quiet");
  const skill = addBrew(project, { under: "skills", body });
  project.write("notes.md", "Notes.\n");
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "Start");
  skill.edit("SKILL.md");
  skill.write("references/draft.md", "Not tracked yet.\n");
  project.write("staged.md", "Staged.\n");
  await git("add", "staged.md");
  project.edit("notes.md");

  const state = async () => ({
    files: readdirSync(project.path, { recursive: true, withFileTypes: true })
      .filter((it) => it.isFile() && !it.parentPath.includes(".git"))
      .map((it) => join(it.parentPath, it.name))
      .map((path) => [path, readFileSync(path, "utf8")]),
    status: await git("status", "--porcelain"),
    head: await git("rev-parse", "HEAD"),
  });
  const before = await state();
  const harden = (...flags) =>
    model.start("harden", skill.path, "--host", "claude-code", "--json", ...flags);
  const later = (action, ...flags) =>
    model.skillmark("harden", action, skill.path, "--json", ...flags);
  const isUntouched = async () => assert.deepEqual(await state(), before);
  return { skill, git, harden, later, isUntouched };
}

/** A judge that refuses only if the diff that it is shown has `line`. */
const refusing =
  (line) =>
  ({ text }) => ({ genuine: !text.includes(line), rationale: "It only fits the test." });

/**
 * Each edit would pass the gate, and every guard but one lets it by. Where that guard is a judge,
 * `control` is the same script with the judge's eyes shut.
 */
const GUARDS = {
  "the diff judge": {
    roles: { fixer: adding(ECHO), diffJudge: refusing(`+${ECHO}`) },
    control: { diffJudge: AGREED },
    shows: ({ holdout }) => assert.match(holdout[0].why, /only fits the test/),
  },
  "the hold-out": {
    roles: { fixer: adding(FITS_THE_TEST) },
    shows: ({ holdout: [{ kind, lift, difference }] }) =>
      assert.deepEqual([kind, lift, difference], ["regression", 0, 0]),
  },
  "the earlier version": {
    body: ELSEWHERE,
    roles: { fixer: adding(`${FITS_THE_TEST} ${BLUNTS}`) },
    shows: ({ holdout: [{ verdict, lift, difference }] }) =>
      assert.deepEqual([verdict, lift, difference], ["block", 2, -5.6]),
  },
  "the rule of paths": {
    roles: {
      fixer: { edits: [...adding(GENERAL).edits, ...adding("# easier", "evals/cases.yaml").edits] },
    },
    shows: ({ holdout }) => assert.match(holdout[0].why, /cases\.yaml may not be edited/),
  },
  "the eval judge": {
    body: ELSEWHERE,
    roles: {
      diagnosis: { fault: "eval" },
      evalAuthor: {
        scenarios: [{ id: "scenario-1", scenario: "Any tea?", mustInclude: ["Replies"] }],
      },
      evalJudge: refusing("- Replies"),
      fixer: { edits: [] },
    },
    control: { evalJudge: AGREED },
    shows: ({ attempts: [{ evalFix, skillFix }] }) => {
      assert.match(evalFix.diff, /-\s+- Gives a time/);
      assert.ok(!evalFix.judge.genuine && skillFix, "a refusal turns the round into a skill fix");
    },
  },
};

for (const [guard, { body, roles, control, shows }] of Object.entries(GUARDS)) {
  scriptedTest(`${guard} alone stops a bad edit`, async (sandbox, model) => {
    const { harden, isUntouched } = await workInProgress(sandbox, model, body);
    model.script = playing(roles);
    const { code, stderr, json } = await harden("--yes", "--commit");
    assert.equal(code, 1, stderr);
    assert.deepEqual(
      [json.outcome, json.rounds, json.files, json.committed],
      ["gave-up", 3, [], null],
    );
    assert.equal(json.notCommittedBecause, "The gate still fails.");
    shows(json);
    assert.ok(askedOf(model, "fixer").every(({ text }) => !text.includes(FRESH)));
    if (control) {
      model.script = playing({ ...roles, ...control });
      assert.equal((await harden("--yes")).json.outcome, "passed");
    }
    await isUntouched();
  });
}

scriptedTest("an edit waits for a yes of its own, and can be undone", async (sandbox, model) => {
  const { skill, harden, later, isUntouched } = await workInProgress(sandbox, model);
  model.script = playing();
  const [unasked, dry] = [await harden(), await harden("--dry-run", "--max-trials", "2")];
  assert.match(dry.stderr, /cannot be resumed/);
  assert.deepEqual([unasked.code, dry.code, dry.json.calls, model.requests.length], [1, 0, 33, 0]);

  const { code, stderr, json } = await harden("--yes");
  assert.equal(code, 0, stderr);
  assert.deepEqual(
    [json.outcome, json.state, json.recommendation.kind],
    ["passed", "waiting", "passed"],
  );
  const evaluations = stderr.match(/Round \d(?=: running the scenarios)/g);
  assert.deepEqual(evaluations, ["Round 1", "Round 2"]);
  assert.match(askedOf(model, "fixer")[0].text, /generalisation rule.*Keep it short/s);
  assert.equal((await later("accept")).code, 1);
  assert.equal((await later("accept", "--dry-run")).code, 0);
  const restore = skill.edit("references/draft.md");
  assert.match((await later("accept", "--yes")).stderr, /changed since.*references\/draft\.md/);
  restore();
  await isUntouched();

  assert.equal((await later("accept", "--yes")).json.state, "accepted");
  assert.ok(skill.read("SKILL.md").endsWith(`Keep it short.\n${GENERAL}\n`));
  const doctor = await model.skillmark("doctor", skill.path, "--require-behaviour");
  assert.equal(doctor.code, 0, doctor.stdout);
  const { runs } = (await model.skillmark("eval", "runs", skill.path, "--json")).json;
  assert.deepEqual(
    runs.map((run) => run.outcome.headline),
    ["Pass: score 9.6, lift +7.6"],
  );
  await model.skillmark("undo", "--yes");
  await isUntouched();
  assert.equal((await later("discard", "--yes")).json.state, "discarded");
  assert.equal((await later("accept", "--yes")).code, 1);
  await isUntouched();
});

scriptedTest(
  "--commit takes the folder alone, and only when something changed",
  async (sandbox, model) => {
    const { skill, git, harden, later } = await workInProgress(sandbox, model);
    skill.write("SKILL.md", `\uFEFF${skill.read("SKILL.md").replaceAll("\n", "\r\n")}`);
    const saved = skill.read("SKILL.md");
    sandbox.home.write(".gitconfig", "[user]\nuseConfigOnly = true\n");
    model.script = playing();
    const failed = await harden("--yes", "--commit");
    assert.deepEqual(
      [failed.code, failed.json.state, failed.json.committed],
      [2, "accepted", null],
    );
    assert.match(await git("status", "--porcelain"), /\?\? skills\/brew\/references/);
    assert.equal(skill.read("SKILL.md"), `${saved}${GENERAL}\r\n`);

    sandbox.home.write(".gitconfig", "[user]\nname = Tester\nemail = tester@example.invalid\n");
    const { committed } = (await later("accept", "--commit", "--yes")).json;
    assert.equal(`${committed}\n`, await git("rev-parse", "HEAD"));
    const files = (await git("show", "--name-only", "--format=")).trim().split("\n");
    assert.ok(files.length === 3 && files.every((file) => file.startsWith("skills/brew/")), files);
    assert.equal(await git("status", "--porcelain"), " M notes.md\nA  staged.md\n");
    assert.equal((await model.skillmark("fresh", skill.path)).code, 0);

    skill.edit("references/draft.md");
    const again = await harden("--yes", "--commit");
    assert.deepEqual(
      [again.code, again.json.rounds, again.json.notCommittedBecause],
      [0, 1, "Nothing changed."],
    );
    assert.equal(`${committed}\n`, await git("rev-parse", "HEAD"));
  },
);

scriptedTest("a biased scenario is reworded in place, with no hold-out", async (sandbox, model) => {
  const { skill, git, harden } = await workInProgress(sandbox, model, ELSEWHERE);
  const mustInclude = ["Works out the kind of leaf", "Gives a time"];
  const scenarios = [{ id: "scenario-1", scenario: "Serve this leaf.", mustInclude }];
  model.script = playing({ diagnosis: { fault: "eval" }, evalAuthor: { scenarios } });
  const { code, json } = await harden("--yes", "--commit");
  assert.deepEqual([code, json.holdout, typeof json.committed], [0, [], "string"]);
  for (const told of [json.headline, await git("log", "-1")]) assert.match(told, /different tests/);
  assert.equal(
    skill.read("evals/cases.yaml").replaceAll('"', ""),
    CASES.replace(/".*"/, "Serve this leaf."),
  );
  assert.equal((await model.skillmark("fresh", skill.path)).code, 0);
});

scriptedTest("uncommitted work survives every other ending", async (sandbox, model) => {
  const { harden, later, isUntouched } = await workInProgress(sandbox, model);
  const diagnosis = { fault: "capability", missingCapability: "A timer", surface: "a hook" };
  model.script = playing({ diagnosis });
  const blamed = await harden("--yes", "--commit");
  assert.deepEqual([blamed.code, blamed.json.outcome], [1, "capability-out-of-reach"]);
  assert.match(blamed.json.notCommittedBecause, /A timer/);

  model.script = playing({ diffJudge: fail(400) });
  const failed = await harden("--yes", "--commit");
  assert.deepEqual([failed.code, failed.json.outcome, failed.json.files], [3, "stopped", []]);

  model.script = playing({ holdout: hang() });
  for (const signal of ["SIGINT", "SIGKILL"]) {
    model.requests.length = 0;
    const running = harden("--yes", "--commit");
    await model.requested((request) => roleOf(request) === "holdout");
    assert.equal((await later("show")).json.state, "running");
    running.child.kill(signal);
    assert.equal((await running).code, signal === "SIGINT" ? 130 : null);
    const { outcome, state } = (await later("show")).json;
    assert.deepEqual([outcome, state], ["interrupted", "unchanged"]);
  }
  assert.equal((await later("list")).json.hardenings.length, 4);
  await isUntouched();
});
