/**
 * The makers' APIs. `read` gives a script the same view of a request for all; `tools` names each
 * agent's tool for a reply; `events` or `whole` is the answer. A step is `{ text }` or
 * `{ id, tool, input }`.
 */

/** Every string anywhere in a value. */
export function texts(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(texts) : [];
}

const textOf = (content) =>
  typeof content === "string" ? [content] : (content ?? []).flatMap((part) => part.text ?? []);
const isContext = (text) => /^\s*(<[\w-]+[ >]|# AGENTS\.md|Base directory for this)/.test(text);
const promptIn = (said) => said.findLast((text) => !isContext(text)) ?? said.at(-1) ?? "";
const captures = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);
const inLines = (text, listing) => captures(text.match(listing)?.[1] ?? "", /^- (\S+?)(?::? |$)/gm);
const inXml = (text) => captures(text, /<skill>\s*<name>(.*?)<\/name>/g);
const withRole = (messages, role) => messages.filter((message) => message.role === role);

const claudeCode = {
  api: "claude-code",
  path: /\/v1\/messages$/,
  read({ messages, tools = [] }, text) {
    const blocks = withRole(messages, "user").flatMap((message) => message.content);
    const results = blocks.filter((block) => block.type === "tool_result");
    return {
      prompt: promptIn(withRole(messages, "user").flatMap((it) => textOf(it.content))),
      turn: withRole(messages, "assistant").length,
      skills: inLines(text, /for use with the Skill tool:\n\n(.*?)(?:\n\n|\n<\/|$)/s),
      tools: tools.map((tool) => tool.name),
      results: results.map((block) => textOf(block.content).join("\n")),
    };
  },
  tools: {
    loadSkill: ({ name }) => ["Skill", { skill: name }],
    shell: ({ command }) => ["Bash", { command }],
    readFile: ({ path }) => ["Read", { file_path: path }],
    writeFile: ({ path, text }) => ["Write", { file_path: path, content: text }],
  },
  events(steps, { model }, id) {
    const usage = { input_tokens: 100, output_tokens: 0 };
    const message = { id, type: "message", role: "assistant", model, content: [], usage };
    const blocks = steps.flatMap(({ text, id, tool, input }, index) => {
      const [content_block, delta] = tool
        ? [
            { type: "tool_use", id, name: tool, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(input) },
          ]
        : [
            { type: "text", text: "" },
            { type: "text_delta", text },
          ];
      return [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    });
    const stop_reason = steps.some((step) => step.tool) ? "tool_use" : "end_turn";
    return [
      { type: "message_start", message },
      ...blocks,
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 10 } },
      { type: "message_stop" },
    ];
  },
};

const command = (cmd) => ["exec_command", { cmd, login: false }];
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

const codex = {
  api: "codex",
  path: /\/v1\/responses$/,
  read({ input, tools = [] }, text) {
    const isModels = (item) => item?.role === "assistant" || item?.type?.endsWith("_call");
    const outputs = input.filter((item) => item.type?.endsWith("_output"));
    return {
      prompt: promptIn(withRole(input, "user").flatMap((item) => textOf(item.content))),
      turn: input.filter((item, at) => isModels(item) && !isModels(input[at - 1])).length,
      skills: inLines(text, /### Available skills\n((?:- .*\n)*)/),
      tools: [...tools, ...input.flatMap((item) => item.tools ?? [])].map(
        (it) => it.name ?? it.type,
      ),
      results: outputs.map((item) => textOf(item.output).join("\n")),
    };
  },
  tools: {
    loadSkill: ({ name }) => command(`cat .agents/skills/${name}/SKILL.md`),
    shell: (reply) => command(reply.command),
    readFile: ({ path }) => command(`cat ${quoted(path)}`),
    writeFile: ({ path, text }) =>
      command(
        `mkdir -p "$(dirname ${quoted(path)})" && printf %s ${quoted(text)} > ${quoted(path)}`,
      ),
  },
  events(steps, _, id) {
    const item = ({ text, id, tool, input }) =>
      tool
        ? { type: "function_call", call_id: id, name: tool, arguments: JSON.stringify(input) }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
    return [
      { type: "response.created", response: { id } },
      ...steps.map((step) => ({ type: "response.output_item.done", item: item(step) })),
      { type: "response.completed", response: { id, usage } },
    ];
  },
};

const gemini = {
  api: "gemini",
  path: /\/models\/([^/]+):streamGenerateContent$/,
  read({ contents, tools = [] }, text) {
    const parts = withRole(contents, "user").flatMap((content) => content.parts);
    const results = parts.flatMap((part) => part.functionResponse?.response ?? []);
    return {
      prompt: promptIn(textOf(parts)),
      turn: withRole(contents, "model").length,
      skills: inXml(text),
      tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map((tool) => tool.name),
      results: results.map((result) => texts(result).join("\n")),
    };
  },
  tools: {
    loadSkill: ({ name }) => ["activate_skill", { name }],
    shell: ({ command }) => ["run_shell_command", { command }],
    readFile: ({ path }) => ["read_file", { file_path: path }],
    writeFile: ({ path, text }) => ["write_file", { file_path: path, content: text }],
  },
  events(steps) {
    const parts = steps.map(({ text, tool, input }) =>
      tool ? { functionCall: { name: tool, args: input } } : { text },
    );
    const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 10, totalTokenCount: 110 };
    const candidates = [{ content: { role: "model", parts }, finishReason: "STOP" }];
    return [{ candidates, usageMetadata }];
  },
};

/** OpenCode and the `api` host. */
const chat = {
  api: "chat",
  path: /\/v1\/chat\/completions$/,
  read: ({ messages, tools = [] }, text) => ({
    prompt: promptIn(withRole(messages, "user").flatMap((message) => textOf(message.content))),
    turn: withRole(messages, "assistant").length,
    skills: inXml(text),
    tools: tools.map((tool) => tool.function.name),
    results: withRole(messages, "tool").map((message) => textOf(message.content).join("\n")),
  }),
  tools: {
    loadSkill: ({ name }) => ["skill", { name }],
    shell: ({ command }) => ["bash", { command, description: "A command" }],
    readFile: ({ path }) => ["read", { filePath: path }],
    writeFile: ({ path, text }) => ["write", { filePath: path, content: text }],
  },
  whole(steps, { model }, id) {
    const tool_calls = steps
      .filter((step) => step.tool)
      .map(({ id, tool, input }, index) => {
        const called = { name: tool, arguments: JSON.stringify(input) };
        return { index, id, type: "function", function: called };
      });
    const content = steps.map((step) => step.text ?? "").join("");
    const message = { role: "assistant", content, tool_calls };
    const finish_reason = tool_calls.length > 0 ? "tool_calls" : "stop";
    const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
    return { id, model, choices: [{ index: 0, message, finish_reason }], usage };
  },
  events(...asked) {
    const { choices, ...rest } = this.whole(...asked);
    return [{ ...rest, choices: choices.map(({ message, ...it }) => ({ ...it, delta: message })) }];
  },
};

export const PROTOCOLS = [claudeCode, codex, gemini, chat];
