import assert from "node:assert/strict";
import { readJson } from "./harness/runs.js";
import { loadSkill, say, scriptedTest, writeFile } from "./harness/scripted.js";
import { DOWN, ENTER, guidedRun } from "./harness/terminal.js";

const FROM_THIS_FOLDER = [
  ["Where are the skills?", DOWN + ENTER],
  ["Folder:", ENTER],
];

function addTides({ project }) {
  const description = "Draws a tide chart. Use when asked about high or low water.";
  project.write("tides/SKILL.md", `---\nname: tides\ndescription: ${description}\n---\nPlot it.\n`);
}

scriptedTest("a guided run takes Claude Code through every layer", async (sandbox, model) => {
  const { project } = sandbox;
  addTides(sandbox);
  const queries = [
    { query: "high water at Dover", should_trigger: true },
    { query: "wash my shirt", should_trigger: false },
  ];
  project.write("tides/evals/triggers.json", JSON.stringify(queries));
  const tasks = [{ id: "chart", prompt: "Chart the high water." }];
  const contracts = [{ desc: "drawn", type: "command_succeeds", cmd: "test -s chart.svg" }];
  project.write("tides/evals/contracts.json", JSON.stringify({ skill: "tides", tasks, contracts }));
  const moves = [loadSkill("tides"), writeFile("chart.svg", "<svg/>")];
  model.script = ({ skills, prompt, turn }) =>
    (skills.includes("tides") && prompt.includes("high water") && moves[turn]) || say("Done.");

  const { code, shown } = await guidedRun(model, [
    ...FROM_THIS_FOLDER,
    ["which agent?", ENTER],
    ["How thoroughly?", ENTER],
    ["Backend URL:", ENTER],
    ["Model:", `scripted${ENTER}`],
    ["Let these commands run", `y${ENTER}`],
    ["Start?", `y${ENTER}`],
  ]);
  assert.equal(code, 0, shown);
  assert.match(shown, /Estimate: 12 trials/);
  assert.match(
    shown,
    /skillmark eval gain \S+ --host claude-code --model scripted --allow-commands/,
  );

  const report = project.read("tides/.skillgauntlet/tides.md");
  assert.match(
    report,
    /## Layer 0[\s\S]*## Layer 1[\s\S]*high water at Dover[\s\S]*## Layer 2[\s\S]*drawn/,
  );
  const audit = (await model.skillmark("audit", project.at("tides"), "--json")).json;
  assert.deepEqual(
    readJson(project.at("tides/.skillgauntlet/tides.scorecard.json")),
    audit.skills[0],
  );
  const [{ verdict, records }] = (await model.skillmark("fresh", "tides", "--json")).json.results;
  assert.equal(verdict, "current");
  const found = Object.fromEntries(records.map((it) => [it.kind, it]));
  assert.deepEqual(Object.keys(found).sort(), ["gain", "triggers"]);
  assert.deepEqual([found.gain.pass_rate, found.gain.baseline_rate], [1, 0]);
});

scriptedTest("a guided run gives Codex the probe, and no depth", async (sandbox, model) => {
  addTides(sandbox);
  model.script = () => say("Here is an example.");
  const { code, shown } = await guidedRun(model, [
    ...FROM_THIS_FOLDER,
    ["which agent?", DOWN + ENTER],
    ["Model:", `scripted${ENTER}`],
    ["Start?", `y${ENTER}`],
  ]);
  assert.equal(code, 0, shown);
  assert.match(shown, /Estimate: 2 trials/);
  assert.match(sandbox.project.read("tides/.skillgauntlet/tides.md"), /## Probe[\s\S]*an example/);
});
