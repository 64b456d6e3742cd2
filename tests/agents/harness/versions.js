import { execFileSync } from "node:child_process";
import { loadSkill, say } from "./replies.js";

export const OLD_NOTES = "1. Fixed a token leak in logs\n2. New export menu";
export const NEW_NOTES = "1. New export menu\n2. Fixed a token leak in logs";
export const EDIT = "Lead with what is new.";
export const REASON = "The security fix comes second.";

/** Runs git in a folder, with none of this computer's settings. */
export function git(folder, ...args) {
  const env = { PATH: "/usr/bin:/bin", HOME: folder.path, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd: folder.path, env, encoding: "utf8" });
}

export function commitAll(folder) {
  git(folder, "init", "-q", "-b", "main");
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", "Add a skill");
}

/** Each case's checks, and its answer without the edit and with it. */
const CASES = {
  ordering: [["contains:token leak", "Security fixes come first"], OLD_NOTES, NEW_NOTES],
  grouping: [["contains:Areas", "contains:Dates", "contains:Links"], "Areas, Dates", "Areas"],
  renames: [["contains:--out"], "A flag moved.", "The flag --out moved."],
  wording: [["contains:short", "contains:plain"], "long", "short"],
  heading: [["contains:Notes"], "Notes", "Notes"],
};

/** A skill with a case for each type of change, or with those named. */
export function addNotes(home, { only = Object.keys(CASES), ...options } = {}) {
  const skill = home.addSkill("notes", { body: "Lead with security fixes.", ...options });
  const task = (id) => ({ id, prompt: `Write notes about ${id}.`, expectations: CASES[id][0] });
  skill.write("evals/evals.json", JSON.stringify(only.map(task)));
  return skill;
}

/** The answer depends on the text that the agent really loaded. */
export function notesScript(request) {
  if (request.text.includes("You are grading")) {
    const pass = request.text.includes("1. Fixed");
    const grade = { check: 1, pass, reason: pass ? "It leads with the fix." : REASON };
    return say(JSON.stringify({ grades: [grade] }));
  }
  const id = request.text.match(/Write notes about (\w+)/)?.[1];
  if (!id || !request.skills.includes("notes")) return say("No idea.");
  if (request.turn === 0) return loadSkill("notes");
  return say(CASES[id][request.text.includes(EDIT) ? 2 : 1]);
}
