import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  fail,
  hang,
  loadSkill,
  SCRIPTED_KEY,
  say,
  scriptedTest,
  shell,
  writeFile,
} from "./harness/scripted.js";
import { addTestedSkill, EXPECTED, measure, textBelow } from "./harness/trials.js";

const NAP = `sleep 100.${process.pid}`;

/** The live processes in this test's network namespace, and its nap in a sandbox's. */
function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,netns=,stat=,args="], { encoding: "utf8" });
  const all = rows.split("\n").map((row) => row.trim().split(/\s+/));
  const [, own] = all.find(([pid]) => pid === `${process.pid}`);
  return all
    .filter(([, , state, name]) => state?.[0] !== "Z" && name !== "ps")
    .filter(([, namespace, , ...args]) => namespace === own || args.join(" ").includes(NAP))
    .map(([pid, , , ...args]) => `${pid} ${args.join(" ")}`);
}

async function until(isSo) {
  const signal = AbortSignal.timeout(60_000);
  while (!isSo()) await setTimeout(50, null, { signal });
}

for (const host of ["claude-code", "codex"]) {
  for (const signal of ["SIGINT", "SIGKILL"]) {
    scriptedTest(
      `${host}: ${signal} during a hang leaves no process behind`,
      async (sandbox, model) => {
        const before = processes();
        const isHanging = ({ skills, turn }) => skills.length === 0 || turn > 0;
        model.script = (request) => (isHanging(request) ? hang() : shell(`sh -c "${NAP}"`));
        const running = measure(model, "tasks", addTestedSkill(sandbox), host);
        await model.requested(isHanging);
        await until(() => processes().some((it) => it.replace(/^\d+ /, "") === NAP));

        running.child.kill(signal);
        await running;

        const left = () => processes().filter((it) => !before.includes(it));
        await until(() => left().length === 0).catch(() => assert.deepEqual(left(), []));
      },
    );
  }
}

scriptedTest(
  "Claude Code logs in through apiKeyHelper and the env of its settings",
  async (sandbox, model) => {
    const { ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY: _, ...others } = model.variables;
    model.variables = others;
    const settings = {
      apiKeyHelper: "echo from-helper",
      env: { ANTHROPIC_BASE_URL },
      model: "usual",
    };
    sandbox.home.write(".claude/settings.json", JSON.stringify(settings));

    await measure(model, "triggers", addTestedSkill(sandbox), "claude-code");

    const sent = model.requests.map((request) => [request.headers["x-api-key"], request.model]);
    assert.deepEqual(sent, [["from-helper", "usual"]]);
  },
);

scriptedTest(
  "Codex logs in with its stored login, which stays out of the archive",
  async (sandbox, model) => {
    const provider = `name = "own", base_url = "${model.url}/v1", requires_openai_auth = true`;
    sandbox.home.write(
      ".codex/config.toml",
      `model_provider = "own"\nmodel_providers.own = { ${provider} }\n`,
    );
    sandbox.home.write(".codex/auth.json", JSON.stringify({ OPENAI_API_KEY: "stored-login" }));
    model.script = ({ turn }) => (turn === 0 ? shell("cat $CODEX_HOME/auth.json") : say("Done."));

    await measure(model, "triggers", addTestedSkill(sandbox), "codex");

    assert.equal(model.requests[0].headers.authorization, "Bearer stored-login");
    assert.match(model.requests[1].results[0], /stored-login/);
    const stored = textBelow(sandbox.home.at(".local"));
    assert.ok(stored.includes("[redacted]") && !stored.includes("stored-login"));
  },
);

scriptedTest("without a login, Claude Code's trials say how to get one", async (sandbox, model) => {
  delete model.variables.ANTHROPIC_API_KEY;
  const { code, stdout, stderr } = await measure(
    model,
    "triggers",
    addTestedSkill(sandbox),
    "claude-code",
  );
  assert.notEqual(code, 0);
  assert.match(stdout + stderr, /Not logged in.*Start `claude` in a terminal and log in/s);
});

scriptedTest(
  "without its sandbox, Claude Code only edits, and the run says what to install",
  async (sandbox, model) => {
    symlinkSync("/usr/bin/bwrap", join(model.bin, "bwrap"));
    model.variables.PATH = model.bin;
    const skill = addTestedSkill(sandbox, { body: "It is !`echo $((6 * 7))-inline`." });
    const steps = [
      loadSkill("tides"),
      shell("echo $((6 * 7))-shell"),
      writeFile("tide.md", "High"),
    ];
    model.script = ({ turn }) => steps[turn] ?? say(EXPECTED);

    const { stdout, stderr } = await measure(model, "tasks", skill, "claude-code");

    assert.match(stdout + stderr, /could only edit files.*install: socat\./);
    const last = model.requests.findLast((request) => request.skills.length > 0);
    assert.doesNotMatch(last.text, /42-(inline|shell)/);
    assert.match(last.results[2], /File created/);
  },
);

scriptedTest(
  "api gives one side the skill in its prompt, and the key to its endpoint alone",
  async (sandbox, model) => {
    const skill = addTestedSkill(sandbox);
    model.script = ({ text }) => say(text.includes("TESTED COPY") ? EXPECTED : "No idea.");

    const { code, stderr } = await measure(model, "tasks", skill, "api", "--model", "small");

    assert.equal(code, 0, stderr);
    const { with_skill, without_skill } = JSON.parse(skill.read("evals/results/latest.json"));
    assert.deepEqual([with_skill.pass_rate, without_skill.pass_rate], [1, 0]);
    assert.equal(model.requests[0].headers.authorization, `Bearer ${SCRIPTED_KEY}`);

    model.script = () => fail(401, `Wrong key: ${SCRIPTED_KEY}`);
    const refused = await measure(model, "tasks", skill, "api", "--model", "other");
    const shown = refused.stdout + refused.stderr;
    assert.match(shown, /Wrong key: \[redacted\].*OPENAI_API_KEY/s);
    assert.ok(!(shown + textBelow(sandbox.home.path)).includes(SCRIPTED_KEY));
  },
);
