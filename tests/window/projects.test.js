import assert from "node:assert/strict";
import { eventually } from "./harness/eventually.js";
import { Folder } from "./harness/home.js";
import { desktopTest } from "./harness/test.js";

const DIALOG = "[role=dialog]";

async function apply(page) {
  await page.click("Apply", DIALOG);
  await page.hasNo(DIALOG);
}

desktopTest("a project is set up, drifts, and has the edit carried back", async (desktop) => {
  const shop = new Folder(desktop.home.at("shop"));
  shop.write("Cargo.toml", '[package]\nname = "shop"\n');
  await desktop.cli("folder", "add", shop.path);
  const { page } = await desktop.open();

  await page.click("Project sync", "nav");
  await page.click("Set up shop", "main");
  await page.shows("Suggested: rust. Found Cargo.toml.");
  await page.click("Codex", "main");
  await page.click("Preview", "main");
  await page.shows(/\.ai-hub\/.*AGENTS\.md/s, DIALOG);
  await apply(page);
  await page.shows("In sync");
  await desktop.cli("project", "check", shop.path);

  await page.click("Inbox", "nav");
  shop.edit(".claude/skills/use-skillmark/SKILL.md");
  await page.shows(".claude/skills/use-skillmark/SKILL.md was edited by hand");
  await page.click("Review", "main");
  await page.click("use-skillmark in Claude Code: Hand-edited");
  await page.shows("Keep it short.", DIALOG);
  await page.click("Carry back to the source", DIALOG);
  await page.shows(".ai-hub/skills/use-skillmark/SKILL.md", DIALOG);
  await apply(page);
  await page.shows("In sync");
  for (const folder of [".ai-hub", ".agents"]) {
    assert.match(shop.read(`${folder}/skills/use-skillmark/SKILL.md`), /Keep it short\.\n$/);
  }

  shop.edit(".ai-hub/rules/core.md");
  await page.click("core in Codex: Outdated");
  await page.click("Sync", DIALOG);
  await apply(page);
  await page.shows("In sync");
  shop.write("manifest.yaml", `${shop.read("manifest.yaml")}# Ours.\n`);
  await page.shows("the lock or the inventory is not");
  await page.click("Sync", "main");
  await apply(page);
  await page.shows("In sync");
  await page.click("Inbox", "nav");
  await page.hasNo(".inbox-row");
});

desktopTest("a generated copy has no card, and editing it leads to its source", async (desktop) => {
  const shop = new Folder(desktop.home.at("shop"));
  desktop.home.addSkill("tides", { under: "shop/.ai-hub/skills" });
  await desktop.cli("project", "init", shop.path, "--skill=tides", "--sync", "--yes");
  await desktop.cli("folder", "add", shop.path);
  const { page } = await desktop.open();
  await page.shows("1 generated", "[data-testid=card]");
  assert.equal((await page.texts("[data-testid=card]")).length, 1);

  await page.click("tides", "[data-testid=card]");
  await page.shows("Generated copies");
  await page.click("tides", "[role=tabpanel]");
  await page.shows("Generated from");
  await page.click("Files", "[role=tablist]");
  await page.click("Edit the source");
  await page.append("SKILL.md", "Mind the moon.");
  await page.click("Save");
  await eventually(() => assert.match(shop.read(".ai-hub/skills/tides/SKILL.md"), /the moon/));
  assert.doesNotMatch(shop.read(".claude/skills/tides/SKILL.md"), /the moon/);
});

desktopTest("an overlap is between sources, which can take a near miss", async (desktop) => {
  const [shop, description] = [desktop.home.at("shop"), "Reads tide tables. Use for tide times."];
  for (const name of ["ebb", "flow"]) {
    desktop.home.addSkill(name, { under: "shop/.ai-hub/skills", description });
  }
  await desktop.cli("project", "init", shop, "--target=codex", "--skill=ebb,flow", "--sync", "-y");
  await desktop.cli("folder", "add", shop);
  const { page } = await desktop.open();
  await page.shows(/ebb.*flow|flow.*ebb/s);
  const [{ a, b }, ...others] = (await page.invoke("overlaps")).answer.pairs;
  assert.deepEqual(others, []);
  for (const { id } of [a, b]) {
    assert.match((await page.invoke("skill", { id })).answer.card.path, /\.ai-hub/);
  }
});

desktopTest("an upgrade's conflict is decided in the window", async (desktop) => {
  const { home } = desktop;
  const preset = "id: base\nversion: 1\ndescription: For any shop.\nrules: [core]\n";
  home.write("hub/presets/base/preset.yaml", preset);
  home.write("hub/rules/core.md", "Open at nine.\n");
  home.write("shop/README.md", "A shop.\n");
  const shop = home.at("shop");
  await desktop.cli("project", "init", shop, "--catalog", home.at("hub"), "--sync", "--yes");
  await desktop.cli("folder", "add", shop);
  home.write("shop/.ai-hub/rules/core.md", "Open at eight.\n");
  home.write("hub/rules/core.md", "Open at ten.\n");

  const { page } = await desktop.open();
  await page.click("Project sync", "nav");
  await page.click("shop", "main");
  await page.click("Review the upgrade");
  await page.click(/both/i, DIALOG);
  await apply(page);
  await page.shows("In sync");
  assert.match(home.read("shop/.claude/rules/core.md"), /Open at eight\.\nOpen at ten\.\n$/);
});
