import assert from "node:assert/strict";
import {
  addBrew,
  askedOf,
  CASES,
  GENERAL,
  GOOD,
  grade,
  grading,
  outputsOf,
  POOR,
  playing,
} from "./harness/behaviour.js";
import { readJson } from "./harness/runs.js";
import { readFile, say, scriptedTest } from "./harness/scripted.js";

const addGoodBrew = (sandbox) => addBrew(sandbox.project, { under: "skills", body: GENERAL });

const measure = (model, skill, ...flags) =>
  model.skillmark("eval", "behaviour", skill.path, "--yes", "--json", ...flags);

for (const host of ["claude-code", "codex"]) {
  scriptedTest(
    `the grader on ${host} cannot tell which side had the skill`,
    async (sandbox, model) => {
      const skill = addGoodBrew(sandbox);
      skill.write("references/leaves.md", "Rolled leaves are dark.");
      const agent = (request) => {
        const folder = request.text.match(/under references\/, are in (\S+)\. /)?.[1];
        if (!folder) return say(POOR);
        if (request.turn === 0) return readFile(`${folder}/references/leaves.md`);
        assert.match(request.text, /Rolled leaves are dark/);
        return say(`Using the \`brew\` skill. ${GOOD} See ${folder}/chart.md`);
      };
      model.script = playing({ agent });
      const { code, stderr, json } = await measure(model, skill, "--host", host, "--graders", "3");
      assert.equal(code, 0, stderr);
      assert.deepEqual(json.results[0].aggregate, {
        absoluteScore: 9.6,
        lift: 7.6,
        n: 1,
        dropped: 0,
      });

      const graders = askedOf(model, "grader");
      assert.equal(graders.length, 3);
      for (const { body, skills } of graders) {
        assert.doesNotMatch(
          JSON.stringify(body),
          /\bbrew\b|Identify a leaf|Rolled leaves|xIsTreatment/i,
        );
        assert.deepEqual(skills, []);
      }
      // The question is the same to the letter in both orders, but for the outputs themselves.
      const [first, second] = graders.map(({ text }) =>
        text
          .slice(text.indexOf("You are grading"))
          .split("for outputY>")[0]
          .replace(/"output[XY]": .*/g, ""),
      );
      assert.equal(first, second);
      assert.doesNotMatch(first, /skill|treatment|baseline/i);
      const orders = graders.map((request) => outputsOf(request)[0] !== POOR);
      assert.notEqual(orders[0], orders[1]);
      const { gradings } = json.results[0].scenarios[0].runs[0];
      assert.deepEqual(
        gradings.map((it) => it.xIsTreatment),
        orders,
      );
      assert.ok(askedOf(model, "agent").every(({ text }) => !text.includes("Works out the kind")));
    },
  );
}

scriptedTest(
  "doctor requires a behaviour result that passes and is current",
  async (sandbox, model) => {
    const skill = addGoodBrew(sandbox);
    const doctor = async () => {
      const { code, json } = await model.skillmark(
        "doctor",
        skill.path,
        "--require-behaviour",
        "--json",
      );
      return `${code} ${json.skills[0].behaviour.result?.freshness.verdict}`;
    };
    assert.equal(await doctor(), "1 undefined");

    model.script = playing();
    const [result] = (await measure(model, skill, "--host", "claude-code")).json.results;
    assert.equal(await doctor(), "0 current");
    assert.match(readJson(result.record_file).prompts["behaviour-grader"], /^[0-9a-f]{64}$/);
    const report = await model.skillmark("eval", "report", result.run.id, "--html");
    assert.match(report.stdout, /Pass: absolute 9\.6.*Met: “three minutes”/s);

    const restore = skill.edit("SKILL.md");
    assert.equal(await doctor(), "1 stale");
    restore();
    skill.write("evals/cases.yaml", `${CASES}      - Offers a second cup\n`);
    assert.equal(await doctor(), "1 incomplete");
    assert.equal((await measure(model, skill, "--host", "claude-code")).code, 0);
    model.script = playing({ agent: say(GOOD) });
    const { code, stderr } = await measure(model, skill, "--host", "claude-code");
    assert.equal(code, 1);
    assert.match(stderr, /hint: `skillmark harden /);
    assert.equal(await doctor(), "1 current");
  },
);

scriptedTest(
  "a grade that is malformed, invented or out of range is no pass",
  async (sandbox, model) => {
    const skill = addGoodBrew(sandbox);
    const spoiling = (change) =>
      grading((output) => (output === GOOD ? { ...grade(output), ...change } : grade(output)));
    const mustInclude = [1, 2].map((item) => ({ item, satisfied: true, evidence: "It is sencha" }));
    const graders = [
      [say("X is excellent. PASS."), 3, /grade is invalid/],
      [spoiling({ quality: { ...grade(GOOD).quality, grounding: 90 } }), 3, /90 for grounding/],
      [spoiling({ mustInclude }), 1, /not in the outputs/],
    ];
    for (const [grader, exit, cause] of graders) {
      model.script = playing({ grader });
      const { code, stdout } = await measure(model, skill, "--host", "claude-code");
      assert.equal(code, exit, stdout);
      assert.match(stdout, cause);
    }
  },
);

scriptedTest(
  "a broken cases.yaml names its line before anything is spent",
  async (sandbox, model) => {
    const skill = addGoodBrew(sandbox);
    skill.write("evals/cases.yaml", `${CASES}   - scenario: [\n`);
    for (const command of [["eval", "behaviour"], ["harden"]]) {
      const { code, stdout, stderr } = await model.skillmark(
        ...command,
        skill.path,
        "--host",
        "claude-code",
        "--yes",
      );
      assert.notEqual(code, 0);
      assert.match(stdout + stderr, /evals\/cases\.yaml:8: /);
    }
    assert.deepEqual(model.requests, []);
  },
);
