import assert from "node:assert/strict";
import { Sandbox } from "./sandbox.js";

const linesOf = (listing) => listing.split("\n").filter((line) => line.startsWith("- "));
const nameIn = (line) => line.match(/^- (\S+?)(?::? |$)/)[1];
const builtIn = new Map();

/** The skills inside an agent's program: those that it lists in an empty home and has no file for. */
async function builtInNames(agent) {
  if (!builtIn.has(agent)) {
    const empty = new Sandbox();
    const lines = linesOf(await agent.listing(empty).finally(() => empty.remove()));
    builtIn.set(agent, lines.filter((line) => !line.includes("(file: ")).map(nameIn));
  }
  return builtIn.get(agent);
}

/**
 * Runs the agent, then `skillmark context`, and requires both to give the same lines in the same
 * order. Returns the report, the listing that was sent, and the names in it.
 */
export async function compareListings(sandbox, agent) {
  const listing = await agent.listing(sandbox);
  const where = ["--agent", agent.id, "--project", sandbox.startIn];
  const report = JSON.parse(await sandbox.skillmark("context", ...where, "--json"));
  const inProgram = await builtInNames(agent);
  const sent = linesOf(listing).filter((line) => !inProgram.includes(nameIn(line)));
  const predicted = report.skills.map((skill) => skill.line).filter((line) => line !== null);
  assert.deepEqual(predicted, sent);
  return { report, listing, names: sent.map(nameIn) };
}

export function countListedAs(report, listed) {
  return report.skills.filter((skill) => skill.listed === listed).length;
}
