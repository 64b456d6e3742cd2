import assert from "node:assert/strict";
import { choose } from "./harness/choose.js";
import { eventually } from "./harness/eventually.js";
import { installPlugin, recordUses, skillText } from "./harness/installed.js";
import { desktopTest } from "./harness/test.js";

const DIALOG = "[role=dialog]";
const NOTICES = "[aria-label=Notices]";
const SETTINGS = ".claude/settings.json";

function lists(page, names) {
  const listed = async () => (await page.texts(".context-table .name-link")).sort();
  return eventually(async () => assert.deepEqual(await listed(), names));
}

desktopTest("a skill is turned off from Context, and Undo brings it back", async (desktop) => {
  const { home } = desktop;
  const settings = '{\n  // Mine.\n  "model": "opus"\n}\n';
  home.write(SETTINGS, settings);
  for (const name of ["tides", "ferries"]) home.addSkill(name);
  const { page } = await desktop.open();
  await page.click("Context", "nav");
  await lists(page, ["ferries", "tides"]);

  await choose(page, "tides: On", "Turn off");
  await page.shows(/tides = "off"/, `${DIALOG} ins`);
  assert.equal(home.read(SETTINGS), settings);
  await page.click("Turn off", DIALOG);
  await lists(page, ["ferries"]);
  assert.match(home.read(SETTINGS), /\/\/ Mine\..*"tides": "off"/s);

  await page.click("Undo", NOTICES);
  await lists(page, ["ferries", "tides"]);
  assert.equal(home.read(SETTINGS), settings);
});

desktopTest("switching a plugin's skill from its page names its siblings", async (desktop) => {
  const file = (name) => [`skills/${name}/SKILL.md`, skillText(name, { body: "Mind the pot." })];
  const files = Object.fromEntries(["brew", "pour"].map(file));
  installPlugin(desktop.home, { name: "tea", version: "1.0.0", files });
  const { page } = await desktop.open();

  await page.click("tea:brew", "[data-testid=card]");
  await choose(page, "Claude Code: On", "Turn off");
  await page.shows(/switches too.*tea:pour/s, DIALOG);
  await page.click("Turn off", DIALOG);
  await page.hasNo(DIALOG);
  await page.click("Library", "nav");
  await page.showsCards({ "tea:brew": "disabled", "tea:pour": "disabled" });
});

desktopTest("the Library offers a trim that spares the skills in use", async (desktop) => {
  const { home } = desktop;
  const description = "Use when asked about the harbour and its tides. ".repeat(15);
  for (let number = 0; number < 60; number++) home.addSkill(`skill-${number}`, { description });
  recordUses(home, ["skill-7"]);
  const { page } = await desktop.open();
  await page.shows(
    /of your 60 skills reach Claude Code without a description.*59 skills are never/,
  );

  await page.click("Review a trim");
  await page.click("List by name only", DIALOG);
  await page.shows("All 60 of your skills fit");
  const { skillOverrides } = JSON.parse(home.read(SETTINGS));
  assert.deepEqual([...new Set(Object.values(skillOverrides))], ["name-only"]);
  assert.equal(skillOverrides["skill-7"], undefined);
});

desktopTest("one click adds a near miss for an overlapping pair", async (desktop) => {
  const add = (name, place) =>
    desktop.home.addSkill(name, {
      description: `Prints tide tables and water levels for ${place}. Use when planning a sailing trip.`,
    });
  const [north] = [add("north", "Brest"), add("south", "Biarritz")];
  const { page } = await desktop.open();
  await page.click("Context", "nav");
  await page.click("Overlaps");

  await page.click("Add near miss for south to north");
  await page.shows("In its triggers");
  assert.match(north.read("evals/triggers.json"), /a request for south/);
});
