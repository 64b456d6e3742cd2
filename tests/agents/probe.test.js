import assert from "node:assert/strict";
import { readFile, say, scriptedTest, shell } from "./harness/scripted.js";

scriptedTest("a probe shows what Codex does with the skill and without", async (sandbox, model) => {
  const description = "Draws a tide chart.";
  sandbox.project.write(
    "tides/SKILL.md",
    `---\nname: tides\ndescription: ${description}\n---\nPlot it.\n`,
  );
  const withSkill = [readFile(".agents/skills/tides/SKILL.md"), shell("echo '<svg/>' > chart.svg")];
  const without = [shell("echo guess > notes.txt")];
  model.script = ({ skills, turn }) =>
    (skills.includes("tides") ? withSkill : without)[turn] ?? say("Saved.");

  const args = ["--host", "codex", "--model", "scripted", "--yes", "--json"];
  const { code, stderr, json } = await model.skillmark("eval", "probe", "./tides", ...args);
  assert.equal(code, 0, stderr);
  const { summary } = json.results[0];
  assert.deepEqual([summary.actionKindIdentical, summary.artifactsIdentical], [true, false]);
  const seen = ({ readSkill, createdFiles, verdict }) => [readSkill, createdFiles, verdict];
  assert.deepEqual(seen(summary.withSkill), [true, ["chart.svg"], "unobservable"]);
  assert.deepEqual(seen(summary.withoutSkill), [false, ["notes.txt"], "unobservable"]);
  const baseline = model.requests.filter((request) => !request.skills.includes("tides"));
  assert.deepEqual(
    baseline.map((request) => request.text.includes(description)),
    [false, false],
  );
  const report = await model.skillmark("eval", "report", json.results[0].run.id);
  assert.match(report.stdout, /chart\.svg.*notes\.txt/s);
});
