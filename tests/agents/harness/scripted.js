import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { PROGRAMS } from "./agents.js";
import { Model } from "./model.js";
import { SKILLMARK, sandboxTest } from "./sandbox.js";

export * from "./replies.js";

/** It has no known shape, so only its variable's name marks it as a secret. */
export const SCRIPTED_KEY = "scripted-key-5c1e7a90";

/** A model that every pinned agent in the sandbox is set up to use, as its user might have done. */
class SandboxModel extends Model {
  #running = new Set();

  constructor(sandbox) {
    super();
    this.sandbox = sandbox;
    this.bin = join(sandbox.root, "bin");
  }

  async listen() {
    await super.listen();
    const { url, bin, sandbox } = this;
    mkdirSync(bin);
    for (const [name, path] of Object.entries({ ...PROGRAMS, node: process.execPath })) {
      symlinkSync(path, join(bin, name));
    }
    this.variables = {
      PATH: `${bin}:/usr/bin:/bin`,
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: SCRIPTED_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: SCRIPTED_KEY,
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: SCRIPTED_KEY,
      OPENCODE_DISABLE_MODELS_FETCH: "1",
    };
    const retries = "request_max_retries = 0, stream_max_retries = 0";
    const provider = `name = "scripted", base_url = "${url}/v1", env_key = "OPENAI_API_KEY", ${retries}`;
    const codex = `model_provider = "scripted"\nmodel_providers.scripted = { ${provider} }\n`;
    sandbox.home.write(".codex/config.toml", codex);
    const auth = { selectedType: "gemini-api-key" };
    const gemini = { security: { auth }, model: { name: "scripted" } };
    sandbox.home.write(".gemini/settings.json", JSON.stringify(gemini));
    const options = { baseURL: `${url}/v1`, apiKey: "{env:OPENAI_API_KEY}" };
    const scripted = { npm: "@ai-sdk/openai-compatible", options, models: { scripted: {} } };
    const opencode = { model: "scripted/scripted", provider: { scripted } };
    sandbox.home.write(".config/opencode/opencode.json", JSON.stringify(opencode));
    return this;
  }

  /** Starts `skillmark`. The promise has the process as `child`, and is kept whatever its exit. */
  start(...args) {
    const running = this.sandbox.start(SKILLMARK, args, this.variables);
    const ended = running
      .catch((error) => error)
      .then(({ stdout, stderr }) => {
        this.#running.delete(running.child);
        return new Outcome(running.child, stdout, stderr);
      });
    this.#running.add(running.child);
    return Object.assign(ended, { child: running.child });
  }

  skillmark(...args) {
    return this.start(...args);
  }

  close() {
    for (const child of this.#running) child.kill("SIGKILL");
    super.close();
  }
}

class Outcome {
  constructor(child, stdout, stderr) {
    Object.assign(this, { code: child.exitCode, signal: child.signalCode, stdout, stderr });
  }

  get json() {
    assert.notEqual(this.stdout, "", `Nothing was printed. Exit ${this.code}: ${this.stderr}`);
    return JSON.parse(this.stdout);
  }
}

export function scriptedTest(name, body) {
  sandboxTest(name, async (sandbox) => {
    const model = await new SandboxModel(sandbox).listen();
    try {
      await body(sandbox, model);
    } finally {
      model.close();
      assert.ifError(model.errors[0]);
    }
  });
}
