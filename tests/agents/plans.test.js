import assert from "node:assert/strict";
import { PROGRAMS } from "./harness/agents.js";
import { SKILLMARK } from "./harness/sandbox.js";
import { call, say, scriptedTest, shell } from "./harness/scripted.js";

scriptedTest(
  "the ledger finds the session that drove a run, and its agent",
  async (sandbox, model) => {
    const plan = (words) => shell(`${SKILLMARK} plan ${words}`);
    const dispatch = call("Agent", {
      description: "T1: read the gauge",
      prompt: "Build the reader.",
      subagent_type: "general-purpose",
      run_in_background: false,
    });
    const lead = [
      plan("task 1 --name gauge"),
      dispatch,
      plan("task 1 --status done"),
      plan("close"),
    ];
    const implementer = [shell("echo one"), shell("echo two")];
    model.script = ({ prompt, turn }) =>
      (prompt.includes("Build the reader") ? implementer : lead)[turn] ?? say("Done.");
    await sandbox.skillmark("plan", "init", "--topic", "tides", "--channel", "deep");
    const args = ["--print", "Carry out the plan.", "--allowedTools", "Bash,Agent"];
    await sandbox.run(PROGRAMS.claude, args, model.variables);

    const { topic, transcripts, agents } = (await model.skillmark("plan", "ledger", "--json")).json;
    assert.deepEqual([topic, transcripts.length], ["tides", 1]);
    // Three requests, of 100 tokens in and 10 out.
    const shares = agents.map(({ task, spend }) => [task, spend.tool_calls, spend.tokens.total]);
    assert.deepEqual(shares, [[1, 2, 330]]);
  },
);
