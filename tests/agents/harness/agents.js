import assert from "node:assert/strict";
import { resolve } from "node:path";
import { requestsDuring } from "./model.js";
import { texts } from "./protocols.js";

const installed = (path) => resolve(import.meta.dirname, "../node_modules", path);

/** The pinned programs, by the names that they have on a user's PATH. */
export const PROGRAMS = {
  claude: installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
  codex: installed("@openai/codex/bin/codex.js"),
  gemini: installed("@google/gemini-cli/bundle/gemini.js"),
  opencode: installed(`opencode-linux-${process.arch}/bin/opencode`),
};

/** What `pattern` captures in the requests, or nothing if they have no listing. */
function find(requests, pattern) {
  assert.notEqual(requests.length, 0, "The agent sent no request.");
  return (
    texts(requests)
      .find((text) => pattern.test(text))
      ?.match(pattern)[1] ?? ""
  );
}

export const claudeCode = {
  id: "claude-code",
  skills: ".claude/skills",

  async listing(sandbox) {
    const pattern = /skills are available for use with the Skill tool:\n\n(.*?)(?:\n\n|\n<\/|$)/s;
    return find(await this.requests(sandbox), pattern);
  },

  requests(sandbox) {
    return requestsDuring((url) =>
      sandbox.run(PROGRAMS.claude, ["--print", "Hello", "--no-session-persistence"], {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: "scripted",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_MAX_RETRIES: "0",
      }),
    );
  },
};

export const codex = {
  id: "codex",
  skills: ".agents/skills",

  async listing(sandbox) {
    return find(await this.requests(sandbox), /### Available skills\n((?:- .*\n)*)/);
  },

  requests(sandbox) {
    return requestsDuring((url) => {
      const provider = `{name="scripted",base_url="${url}/v1",wire_api="responses"}`;
      return sandbox.run(process.execPath, [
        PROGRAMS.codex,
        ...["exec", "--skip-git-repo-check", "--ephemeral"],
        ...["--disable", "unbounded_connection_retries"],
        ...["-c", 'model_provider="scripted"', "-c", `model_providers.scripted=${provider}`],
        "Hello",
      ]);
    });
  },
};
