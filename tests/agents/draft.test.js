import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { draftedSet, isDraftOfSet } from "./harness/drafts.js";
import { fail, say, scriptedTest } from "./harness/scripted.js";

const API = ["--host", "api", "--model", "scripted", "--yes"];

function addSkills(sandbox, ...names) {
  for (const name of names) {
    const description = "Draws a tide chart. Use when asked about high or low water.";
    const text = `---\nname: ${name}\ndescription: ${description}\n---\nPlot the heights in cm.\n`;
    sandbox.project.write(`kit/${name}/SKILL.md`, text);
  }
}

function draft(request) {
  const evals = [1, 2, 3].map((day) => ({
    prompt: `Chart day ${day}`,
    expectations: ["contains:cm"],
  }));
  return isDraftOfSet(request) ? draftedSet("a", 3, 10) : say(JSON.stringify({ evals }));
}

scriptedTest("drafts for two skills wait until they are accepted", async (sandbox, model) => {
  addSkills(sandbox, "ebb", "flood");
  model.script = draft;
  const command = ["eval", "draft", "./kit", "--host", "claude-code", "--model", "scripted"];
  const unasked = await model.skillmark(...command);
  assert.match(unasked.stderr, /4 model calls/);
  assert.deepEqual([unasked.code, model.requests.length], [1, 0]);

  const drafted = await model.skillmark(...command, "--yes");
  assert.equal(drafted.code, 0, drafted.stderr);
  assert.deepEqual(
    model.requests.map((request) => request.tools),
    [[], [], [], []],
  );
  const files = (name) => readdirSync(join(sandbox.project.path, "kit", name));
  assert.deepEqual(files("ebb"), ["SKILL.md"]);
  const waiting = async () => (await model.skillmark("eval", "proposals", "--json")).json.proposals;
  const counts = async () => (await waiting()).map(({ name, cases }) => [name, cases.length]);
  assert.deepEqual(await counts(), [
    ["ebb", 16],
    ["flood", 16],
  ]);

  const accept = (...numbers) => model.skillmark("eval", "accept", "./kit/ebb", ...numbers);
  assert.match((await accept("1", "99")).stderr, /number 99/);
  assert.deepEqual(files("ebb"), ["SKILL.md"]);
  await accept("1", "16");
  await model.skillmark("eval", "discard", "./kit/flood", "--all");
  assert.deepEqual(await counts(), [["ebb", 14]]);
  await accept("--all");
  const { skills } = (await model.skillmark("list", "./kit", "--json")).json;
  const levels = Object.fromEntries(skills.map(({ name, level }) => [name, level]));
  assert.deepEqual(levels, { ebb: "tested", flood: "skill" });

  const again = await model.skillmark("eval", "draft", "./kit/ebb", ...API, "--only-missing");
  assert.deepEqual([again.code, model.requests.length], [0, 4]);
});

scriptedTest("a reply that cannot be read costs only its own draft", async (sandbox, model) => {
  addSkills(sandbox, "ebb");
  model.script = (request) => (isDraftOfSet(request) ? say("I would rather not.") : draft(request));
  const { code, stdout } = await model.skillmark("eval", "draft", "./kit", ...API);
  assert.equal(code, 1);
  assert.match(stdout, /task evals proposed: 3.*I would rather not.*stronger model/s);

  model.script = draft;
  const { json } = await model.skillmark("eval", "draft", "./kit", ...API, "--json");
  assert.deepEqual([json.skills[0].kinds, json.skills[0].triggers], [["triggers"], 13]);
});

scriptedTest("a refused key stops the drafting of the other skills", async (sandbox, model) => {
  addSkills(sandbox, "ebb", "flood", "slack");
  model.script = () => fail(401, "Invalid API key");
  const { code } = await model.skillmark("eval", "draft", "./kit", ...API);
  assert.deepEqual([code, model.requests.length], [3, 2]);
});
