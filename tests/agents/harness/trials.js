import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const EXPECTED = "Six twelve at Dover";

/** A skill outside every agent's folders, with one task and one trigger query. */
export function addTestedSkill(sandbox, { name = "tides", body = "TESTED COPY" } = {}) {
  const skill = sandbox.project.addSkill(name, { under: "kit", body });
  const task = { id: "dover", prompt: "High water?", expectations: [`contains:${EXPECTED}`] };
  skill.write("evals/evals.json", JSON.stringify([task]));
  skill.write("evals/triggers.json", JSON.stringify([{ query: "Tide?", should_trigger: true }]));
  skill.write("goldens/g1/output.md", EXPECTED);
  skill.write("MISSES.md", EXPECTED);
  return skill;
}

/** Runs each case once, and returns the outcome. */
export function measure(model, kind, skill, host, ...flags) {
  return model.start("eval", kind, skill.path, "--host", host, "--repeat", "1", "--yes", ...flags);
}

/** The text of every file below a folder. */
export function textBelow(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join("\n");
}
