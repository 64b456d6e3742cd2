import { cpSync } from "node:fs";
import { CLAUDE_SKILLS } from "../harness/home.js";
import { addUpstream } from "../harness/upstream.js";
import { DIALOG } from "./steps.js";

const STEPS = `# Brewing

1. Ask which leaf it is.
2. Warm the pot.
3. Use water at 80 °C.
4. Steep for two minutes.
5. Pour.

Never guess the leaf.`;

/** An update that conflicts with an edit, and a skill of another installer's. */
export async function tourUpdates(desktop, stop) {
  const { home } = desktop;
  const { page } = await desktop.open();
  const upstream = addUpstream(desktop, "tea-house");
  const options = { under: "skills", body: STEPS, files: { "leaves.md": "Sencha\n" } };
  const source = upstream.addMeasuredSkill("tea-brewing", options);
  const other = upstream.addSkill("tea-tasting", { under: "skills" });
  upstream.publish();
  const address = "acme/tea-house";
  home.write(
    ".gitconfig",
    `[url "${upstream.url}"]\ninsteadOf = https://github.com/${address}.git\n`,
  );
  desktop.cli("install", address, "--skill", "tea-brewing", "--agent", "claude", "--yes");
  cpSync(other.path, home.at(`${CLAUDE_SKILLS}/tea-tasting`), { recursive: true });
  const skills = { "tea-tasting": { source: address, sourceType: "github" } };
  home.write(".agents/.skill-lock.json", JSON.stringify({ version: 3, skills }));

  const installed = (path) => `${CLAUDE_SKILLS}/tea-brewing/${path}`;
  const text = source.read("SKILL.md");
  home.write(installed("SKILL.md"), text.replace("80 °C.", "70 °C: our kettle runs hot."));
  home.write(installed("house-blends.md"), "Morning blend\n");
  const newer = text.replace("80 °C.", "the temperature that leaves.md gives.");
  source.write("SKILL.md", `${newer}Offer a second steeping.\n`);
  source.write("leaves.md", "Sencha: 75 °C\nOolong: 90 °C\n");
  upstream.publish();

  await page.invoke("check_updates", { id: null });
  await page.click("Library", "nav");
  await page.click("tea-tasting", "[data-testid=card]");
  await page.shows("Adopt");
  await stop("skill-of-another-installer");
  await page.click("Adopt tea-tasting");
  await page.click("Look in the source", DIALOG);
  await page.shows("Taken over", DIALOG);
  await stop("adopt");
  await page.click("Cancel", DIALOG);
  await page.click("Library", "nav");
  await page.click("tea-brewing", "[data-testid=card]");
  await page.shows("Pin this version");
  await stop("skill-source");
  await page.click(/^Update/, "[role=tablist]");
  await page.shows("Undecided");
  await stop("update-conflict");
}
