// screenshots.js FOLDER: captures each screen in light and dark. Run it through scripts/screenshots.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { tourCatalog } from "./harness/catalog-tour.js";
import { choose } from "./harness/choose.js";
import { Desktop } from "./harness/desktop.js";
import { eventually } from "./harness/eventually.js";
import { CLAUDE_SKILLS } from "./harness/home.js";
import { tourPlans } from "./harness/plans-tour.js";
import { tourProjects } from "./harness/projects-tour.js";
import {
  crowdTheListing,
  recordSomeUses,
  UPDATED_SKILL,
  updateAPlugin,
} from "./harness/showcase.js";
import { tourUpdates } from "./harness/update-tour.js";

const output = resolve(process.argv[2]);
mkdirSync(output, { recursive: true });

for (const theme of ["Light", "Dark"]) {
  // Each starts from an empty home, so that none shows what another left.
  for (const visit of [tourLibrary, tourUpdates, tourCatalog, tourPlans, tourProjects]) {
    await Desktop.with(async (desktop) => {
      if (visit === tourLibrary) recordSomeUses(desktop.home);
      const { page } = await desktop.open();
      await page.click("Settings", "nav");
      await page.setPreference(theme, { theme: theme.toLowerCase() });
      await visit(desktop, async (screen) => {
        const file = join(output, `${screen}-${theme.toLowerCase()}.png`);
        await settle(page);
        await page.screenshot(file);
        console.log(file);
      });
    });
  }
}

async function tourLibrary(desktop, capture) {
  const { page } = desktop;
  await choose(page, "Context window", "200,000 tokens");
  await page.click("Library", "nav");
  await page.shows("Try the examples");
  await capture("welcome");
  await tour(page, await installExamples(desktop), capture);
  await page.click("Close", "[role=dialog]");
  await tourAuthoring(desktop, capture);
  await tourContext(desktop, capture);
  await tourAudit(desktop, capture);
}

/** Moves the examples into agents' folders. Returns the skills to visit. */
async function installExamples({ home, page }) {
  const { answer: examples } = await page.invoke("add_examples");
  await page.invoke("remove_folder", { path: examples });
  const names = readdirSync(examples);
  cpSync(examples, home.at(CLAUDE_SKILLS), { recursive: true });
  for (const [index, name] of names.entries()) {
    const other = home.at(index % 2 ? ".cursor/skills" : ".codex/skills");
    mkdirSync(other, { recursive: true });
    symlinkSync(home.at(join(CLAUDE_SKILLS, name)), join(other, name));
  }

  const cards = await eventually(async () => {
    const query = { search: "", filter: "all", sort: "level", offset: 0, limit: 100 };
    const { answer } = await page.invoke("library", { query });
    assert.equal(answer.cards.filter((card) => card.agents.length > 0).length, names.length);
    return answer.cards;
  });
  await page.showsCards(Object.fromEntries(cards.map((card) => [card.name, card.status.kind])));
  return {
    best: cards[0].name,
    stale: cards.find((card) => card.freshness === "stale").name,
    waiting: cards.find((card) => card.next.target.kind === "review").name,
  };
}

async function tour(page, { best, stale, waiting }, capture) {
  const open = async (name) => {
    await page.click("Library", "nav");
    await page.click(name, "[data-testid=card]");
    await page.shows(name, "h1");
  };
  await capture("library");
  await page.click("Table");
  await capture("table");
  await page.click("Cards");
  for (const screen of ["Inbox", "Settings"]) {
    await page.click(screen, "nav");
    await page.shows(screen, "h1");
    await capture(screen.toLowerCase());
  }
  await open(stale);
  await capture("skill-stale");
  await open(best);
  await capture("skill");
  await page.click(/^Files/, "[role=tablist]");
  await capture("files");
  await open(waiting);
  await page.click(/^Goldens/, "[role=tablist]");
  await capture("goldens");
  await page.click(/^Review /, "main");
  await page.shows("Your name", "[role=dialog]");
  await capture("approve");
}

async function tourAuthoring({ home, page }, capture) {
  const tab = (name) => page.click(new RegExp(`^${name}`), "[role=tablist]");
  await page.click("Library", "nav");
  await page.click("menu-writer", "[data-testid=card]");
  await capture("to-do");
  await page.click("Fix");
  await capture("fix");
  await page.click("Cancel");
  await tab("Files");
  await page.click("Edit");
  await page.append("SKILL.md", "Name the farm.");
  await capture("editor");
  home.edit(`${CLAUDE_SKILLS}/menu-copy/SKILL.md`);
  await page.click("Show the difference");
  await capture("conflict");
  await page.click("Save mine");
  await page.hasNo("[role=dialog]");
  await tab("Misses");
  await page.click("Log a miss");
  await page.type("What happened", "Called a dish with fish sauce vegan.");
  await page.type("Should have", "Left the label out.");
  await page.click("Log it");
  await page.click("Dismiss", "[aria-label=Notices]");
  await capture("misses");
  await page.click("History", "nav");
  await page.click("1 file");
  await capture("history");
}

async function tourContext({ home, page }, capture) {
  crowdTheListing(home);
  await page.click("Library", "nav");
  await page.shows("without a description");
  await capture("library-over-budget");
  await page.click("Context", "nav");
  await page.shows("used 1×");
  await capture("context");
  await page.click("Review a trim");
  await page.shows("settings.json", "[role=dialog]");
  await capture("trim");
  await page.click("Cancel", "[role=dialog]");
  await page.click(/^Overlaps/);
  await capture("overlaps");
}

async function tourAudit(desktop, capture) {
  const { page } = desktop;
  await updateAPlugin(desktop);
  await page.click("Dismiss", "[aria-label=Notices]");
  await page.click("Inbox", "nav");
  await page.shows("Adds ", ".inbox-row");
  await capture("inbox-changed");
  await page.click(UPDATED_SKILL, ".inbox-row");
  await page.click(/^Changes/, "[role=tablist]");
  await page.shows("Mark as seen");
  await capture("changes");
  await page.click("Audit", "[role=tablist]");
  await page.shows("What it can do");
  await capture("audit");
  await page.click(/^Accept the finding/);
  await capture("accept");
}

/** Waits until nothing loads or moves, and the page reads the same twice. */
async function settle(page) {
  const stillText = () => {
    const isMoving = document.getAnimations().some(({ playState }) => playState === "running");
    const isBusy =
      isMoving || document.fonts.status !== "loaded" || document.querySelector(".loading");
    return isBusy ? null : document.body.innerText;
  };
  let text;
  await eventually(async () => {
    const before = text;
    text = await page.evaluate(stillText);
    assert.ok(text && text === before, "the page is still changing");
  });
}
