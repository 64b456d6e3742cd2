/** One skill for each way of writing SKILL.md that some agent treats in its own way. */
export function addOddSkills(home, under) {
  const file = (...fields) => `---\n${fields.join("\n")}\n---\n# Steep the leaves\n\nThen pour.\n`;
  const about = "description: Brews tea.";
  const files = {
    "no-name": file(about),
    renamed: file("name: another-name", about),
    "no-description": file("name: no-description"),
    "no-frontmatter": "Steep the leaves.\n",
    "blank-first-line": `\n${file("name: blank-first-line", about)}`,
    "broken-yaml": file("name: broken-yaml", "a stray line", about),
    colon: file("name: colon", "description: Brews tea. Use when: thirsty."),
    bom: `\u{FEFF}${file("name: bom", about)}`,
    long: file("name: long", `description: ${"Brews tea. ".repeat(200)}`),
    wrapped: file("name: wrapped", "description: |", "  Brews <green> tea.", "  Pours it."),
    chinese: file("name: chinese", "description: 根据会议记录生成周报。"),
    garbled: file("name: garbled", "description: Brews\u{E101}tea."),
    when: file("name: when", about, "when_to_use: At five."),
    manual: file("name: manual", about, "disable-model-invocation: true"),
    paths: file("name: paths", about, 'paths: ["*.tea"]'),
    "group/nested": file("name: nested", about),
    explicit: file("name: explicit", about),
  };
  for (const [folder, text] of Object.entries(files))
    home.write(`${under}/${folder}/SKILL.md`, text);
  home.write(
    `${under}/explicit/agents/openai.yaml`,
    "policy:\n  allow_implicit_invocation: false\n",
  );
}

/** `skill-000` and so on, with descriptions of many lengths. */
export function addManySkills(home, under, count) {
  for (let n = 0; n < count; n++) {
    const description = `Does job ${n}.${" It takes some care.".repeat(5 + ((n * 7) % 20))}`;
    home.addSkill(`skill-${String(n).padStart(3, "0")}`, { under, description });
  }
}

/** Installs a plugin for Claude Code, and returns the folder for its skills. */
export function addClaudePlugin(home, name) {
  const folder = `.claude/plugins/cache/shop/${name}/1.0.0`;
  const install = { scope: "user", installPath: home.at(folder), version: "1.0.0" };
  const source = { source: "github", repo: "example/shop" };
  const shop = ".claude/plugins/marketplaces/shop";
  const files = {
    [`${folder}/.claude-plugin/plugin.json`]: { name, version: "1.0.0" },
    [`${shop}/.claude-plugin/marketplace.json`]: {
      name: "shop",
      owner: { name: "Shop" },
      plugins: [{ name, source: `./${name}` }],
    },
    ".claude/plugins/known_marketplaces.json": {
      shop: { source, installLocation: home.at(shop), lastUpdated: new Date().toISOString() },
    },
    ".claude/plugins/installed_plugins.json": {
      version: 2,
      plugins: { [`${name}@shop`]: [install] },
    },
    ".claude/settings.json": { enabledPlugins: { [`${name}@shop`]: true } },
  };
  for (const [path, value] of Object.entries(files)) home.write(path, JSON.stringify(value));
  return `${folder}/skills`;
}

/** Installs plugins for Codex: each name with the names of its skills. */
export function addCodexPlugins(home, plugins) {
  for (const [name, skills] of Object.entries(plugins)) {
    const folder = `.codex/plugins/cache/shop/${name}/1.0.0`;
    home.write(`${folder}/.codex-plugin/plugin.json`, JSON.stringify({ name }));
    for (const skill of skills) home.addSkill(skill, { under: `${folder}/skills` });
  }
  const switches = Object.keys(plugins).map((name) => `[plugins."${name}@shop"]\nenabled = true\n`);
  home.write(".codex/config.toml", switches.join(""));
}
