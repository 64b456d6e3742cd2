import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { draftedSet, isDraftOfSet } from "./harness/drafts.js";
import { fail, loadSkill, readFile, say, scriptedTest, shell } from "./harness/scripted.js";

const DESCRIPTION = "Draws a tide chart. Use when asked about high or low water.";
const CLAUDE = ["--host", "claude-code", "--model", "scripted", "--yes"];

function addTides(sandbox, queries, fields = "") {
  const files = {
    "SKILL.md": `---\nname: tides\ndescription: ${DESCRIPTION}\n${fields}---\nPlot it.\n`,
  };
  if (queries) {
    const cases = Object.entries(queries).map(([query, should_trigger]) => ({
      query,
      should_trigger,
    }));
    files["evals/triggers.json"] = JSON.stringify(cases);
  }
  for (const [path, text] of Object.entries(files)) sandbox.project.write(`tides/${path}`, text);
  return join(sandbox.project.path, "tides");
}

async function summaryOf(model, ...args) {
  const { code, stderr, json } = await model.skillmark("eval", "triggers", ...args, "--json");
  assert.equal(code, 0, stderr);
  return json.results[0].summary;
}

scriptedTest(
  "a later use is told from a first move, with 1 worker and with 10",
  async (sandbox, model) => {
    const skill = addTides(sandbox, {
      "at once": true,
      "in the end": true,
      "wash my shirt": false,
    });
    const moves = {
      "at once": [loadSkill("tides")],
      "in the end": [shell("ls"), loadSkill("weather"), loadSkill("tides")],
    };
    model.script = ({ prompt, turn }) => moves[prompt]?.[turn] ?? say("Done.");

    const run = (workers) =>
      summaryOf(model, skill, ...CLAUDE, "--repeat", "2", "--workers", workers);
    const [slow, fast] = [await run("1"), await run("10")];
    assert.deepEqual(fast, slow);
    assert.deepEqual([slow.recall, slow.anyUse.recall, slow.fpr], [0.5, 1, 0]);
    const counts = slow.questions.map((it) => [it.hits, it.usedLater, it.n]);
    assert.deepEqual(counts, [
      [2, 0, 2],
      [0, 2, 2],
      [0, 0, 2],
    ]);
    assert.equal((await model.skillmark("fresh", skill)).code, 0);
  },
);

scriptedTest(
  "a trial that fails is neither a miss nor a passed negative",
  async (sandbox, model) => {
    const skill = addTides(sandbox, {
      "high water": true,
      "low water": true,
      "wash my shirt": false,
    });
    model.script = ({ prompt }) =>
      prompt === "high water" ? loadSkill("tides") : fail(400, "No.");
    const { json } = await model.skillmark(
      "eval",
      "triggers",
      skill,
      ...CLAUDE,
      "--repeat",
      "1",
      "--json",
    );
    const { recall, fpr, incomplete, grade } = json.results[0].summary;
    assert.deepEqual([recall, fpr, incomplete, grade], [1, null, 2, "insufficient data"]);
  },
);

scriptedTest("a neighbour steals the trigger only among neighbours", async (sandbox, model) => {
  const skill = addTides(sandbox, { "high water": true });
  sandbox.home.write(
    ".claude/skills/weather/SKILL.md",
    "---\nname: weather\ndescription: Forecasts.\n---\n",
  );
  model.script = ({ skills, turn }) =>
    turn > 0 ? say("Done.") : loadSkill(skills.includes("weather") ? "weather" : "tides");

  const summary = await summaryOf(model, skill, ...CLAUDE, "--repeat", "1", "--with-neighbours");
  assert.deepEqual([summary.recall, summary.stolenBy], [1, []]);
  assert.equal(summary.neighbours.recall, 0);
  assert.deepEqual(summary.neighbours.stolenBy, [
    { skill: "weather", trials: 1, queries: ["high water"] },
  ]);
});

scriptedTest("Codex gives a lower bound, with its listing mode", async (sandbox, model) => {
  const skill = addTides(sandbox, { "high water": true, "wash my shirt": false });
  const moves = [shell("ls"), readFile(".agents/skills/tides/SKILL.md")];
  model.script = ({ prompt, turn }) => (prompt === "high water" && moves[turn]) || say("Done.");

  const args = ["--host", "codex", "--model", "scripted", "--repeat", "1", "--yes"];
  const { code, stdout, stderr } = await model.skillmark("eval", "triggers", skill, ...args);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /Seen read, at least +100% \(21–100\) +0% \(0–79\)/);
  const record = JSON.parse(
    readFileSync(join(skill, "evals/results/triggers-codex-scripted.json"), "utf8"),
  );
  assert.deepEqual([record.lower_bound, record.grade], [true, "not graded"]);
  assert.equal(record.lists_descriptions, model.requests[0].text.includes(DESCRIPTION));
});

scriptedTest("a skill with no queries has them drafted, after a yes", async (sandbox, model) => {
  const skill = addTides(sandbox);
  model.script = (request) => {
    if (isDraftOfSet(request)) return draftedSet("a", 2, 4);
    return request.prompt.startsWith("high water") ? loadSkill("tides") : say("Done.");
  };
  const unasked = await model.skillmark("eval", "triggers", skill, "--host", "claude-code");
  assert.match(unasked.stderr, /114 trials/);
  assert.deepEqual([unasked.code, model.requests.length], [1, 0]);

  const summary = await summaryOf(model, skill, ...CLAUDE, "--depth", "quick");
  assert.deepEqual([summary.trials, summary.recall, summary.fpr], [6, 1, 0]);
  assert.equal(summary.sets[0].weakNegatives, 0);
  assert.deepEqual(readdirSync(join(skill, "evals")), ["results"]);
});

scriptedTest("sets are cached by description, and shards never draft", async (sandbox, model) => {
  const skill = addTides(sandbox);
  model.script = () => draftedSet(model.requests.length, 3, 10);
  const queries = async () => {
    const args = ["--host", "api", "--model", "scripted", "--yes", "--json"];
    return (await model.skillmark("eval", "queries", skill, ...args)).json;
  };
  const edit = (from, to) => {
    const file = join(skill, "SKILL.md");
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  const drafted = await queries();
  edit("Plot it.", "Plot it well.");
  assert.deepEqual(await queries(), drafted);
  assert.equal(model.requests.length, 2);

  edit("Draws", "Paints");
  const shard = ["eval", "triggers", skill, "--host", "claude-code", "--shard", "1/2"];
  assert.match((await model.skillmark(...shard, "--yes")).stderr, /--queries-file/);
  sandbox.project.write("queries.json", JSON.stringify(drafted));
  assert.match(
    (await model.skillmark(...shard, "--queries-file", "queries.json")).stderr,
    /39 trials/,
  );

  const fingerprint = createHash("sha256")
    .update(readFileSync(join(skill, "SKILL.md")))
    .digest("hex");
  const cache = {
    ...drafted.sets[1],
    skillFingerprint: fingerprint.slice(0, 16),
    perClause: 3,
    negatives: 10,
  };
  sandbox.project.write("tides/.skillgauntlet/queries-3x10.json", JSON.stringify(cache));
  assert.deepEqual((await queries()).sets[0].queries, cache.queries);
  assert.equal(model.requests.length, 3);
});

scriptedTest(
  "a query that is put before the others is the only one run",
  async (sandbox, model) => {
    const skill = addTides(sandbox, { "high water": true });
    model.script = ({ prompt }) => (prompt === "high water" ? loadSkill("tides") : say("Done."));
    await summaryOf(model, skill, ...CLAUDE, "--repeat", "1");

    addTides(sandbox, { "wash my shirt": false, "high water": true });
    const summary = await summaryOf(model, skill, ...CLAUDE, "--repeat", "1", "--only-missing");
    assert.deepEqual([summary.recall, summary.fpr], [1, 0]);
    const firstTurns = model.requests.filter((request) => request.turn === 0);
    assert.deepEqual(
      firstTurns.map((request) => request.prompt),
      ["high water", "wash my shirt"],
    );
  },
);

scriptedTest("a manual-only skill is skipped with the reason", async (sandbox, model) => {
  const skill = addTides(sandbox, { "high water": true }, "disable-model-invocation: true\n");
  const { stdout, stderr } = await model.skillmark("eval", "triggers", skill, ...CLAUDE);
  assert.match(stdout + stderr, /manual-only/);
  assert.equal(model.requests.length, 0);
});
