import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { loadSkill, SCRIPTED_KEY, say, scriptedTest, writeFile } from "./harness/scripted.js";

function addSkillWithContracts(sandbox) {
  const skill = sandbox.project.addSkill("tides", { under: "skills" });
  const cmd = `env > '${sandbox.project.at("ran")}'; test -s chart.svg`;
  const contracts = [
    { desc: "drawn", type: "files_added_matching", glob: "**/*.svg" },
    { desc: "tidy", type: "no_files_matching", glob: "*.tmp" },
    { desc: "not empty", type: "command_succeeds", cmd },
  ];
  const write = (prompt) => {
    const tasks = [{ id: "chart", prompt, files: { "readings.csv": "1,40\n" } }];
    skill.write("evals/contracts.json", JSON.stringify({ skill: "tides", tasks, contracts }));
  };
  write("Chart readings.csv.");
  return { skill, write };
}

scriptedTest(
  "gain asks before commands, and its record follows the contracts",
  async (sandbox, model) => {
    const { skill, write } = addSkillWithContracts(sandbox);
    const steps = [loadSkill("tides"), writeFile("chart.svg", "<svg/>")];
    model.script = (request) =>
      (request.skills.includes("tides") && steps[request.turn]) || say("Done.");
    const gain = (...flags) =>
      model.skillmark("eval", "gain", skill.path, "--host", "claude-code", "--yes", ...flags);

    const validated = await gain("--validate");
    const refused = await gain();
    assert.deepEqual([validated.code, refused.code, model.requests.length], [0, 1, 0]);
    assert.match(refused.stderr, /test -s chart\.svg/);
    assert.equal(existsSync(sandbox.project.at("ran")), false);

    const { code, stderr, json } = await gain("--repeat", "1", "--allow-commands", "--json");
    assert.equal(code, 0, stderr);
    const rates = json.results[0].contracts.map((it) => `${it.desc} ${it.with} ${it.without}`);
    assert.deepEqual(rates, ["drawn 1 0", "tidy 1 1", "not empty 1 0"]);
    const report = await model.skillmark("eval", "report", json.results[0].run.id, "--html");
    assert.match(report.stdout, /<td>not empty<\/td>/);
    assert.equal(sandbox.project.read("ran").includes(SCRIPTED_KEY), false);

    const verdict = async () =>
      (await model.skillmark("fresh", skill.path, "--json")).json.results[0].verdict;
    skill.write(
      "evals/evals.json",
      JSON.stringify([{ prompt: "New", expectations: ["contains:x"] }]),
    );
    assert.equal(await verdict(), "current");
    write("Chart readings.csv in blue.");
    assert.equal(await verdict(), "incomplete");
  },
);
