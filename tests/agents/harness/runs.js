import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSkill, say } from "./scripted.js";

export const ON_CLAUDE = ["--host", "claude-code", "--model", "scripted", "--repeat", "1"];

/** Task evals that pass only where `helpedBySkill` finds the skill. */
export function writeTasks(skill, ports) {
  const task = (id) => ({
    id,
    prompt: `When is it high at ${id}?`,
    expectations: ["contains:06:12"],
  });
  skill.write("evals/evals.json", JSON.stringify({ skill_name: "tides", evals: ports.map(task) }));
  return skill;
}

export function addTides(sandbox, ports) {
  return writeTasks(sandbox.project.addSkill("tides", { under: "skills" }), ports);
}

export function helpedBySkill(request) {
  if (!hasSkill(request)) return say("I cannot tell.");
  return request.turn === 0 ? loadSkill("tides") : say("At 06:12.");
}

const hasSkill = (request) => request.skills.some((name) => /(^|:)tides$/.test(name));

/** `dover+` for a trial with the skill, `dover-` for one without. */
export const trialOf = (request) =>
  `${request.prompt.match(/high at (\w+)/)?.[1]}${hasSkill(request) ? "+" : "-"}`;

/** The trials that the model has seen begin since this was last called. */
export const begun = (model) =>
  model.requests
    .splice(0)
    .filter((request) => request.turn === 0)
    .map(trialOf)
    .sort();

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

export const rowsOf = (folder) =>
  readFileSync(join(folder, "raw.jsonl"), "utf8").trim().split("\n").map(JSON.parse);

/** The text of every file under a folder. */
export const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"))
    .join("\n");
