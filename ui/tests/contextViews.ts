import type { AgentSwitch } from "../src/ipc/generated/AgentSwitch";
import type { ContextReport } from "../src/ipc/generated/ContextReport";
import type { ContextRow } from "../src/ipc/generated/ContextRow";
import type { ContextTrim } from "../src/ipc/generated/ContextTrim";
import type { OverlapSide } from "../src/ipc/generated/OverlapSide";
import type { SwitchedSkill } from "../src/ipc/generated/SwitchedSkill";
import type { SwitchPreview } from "../src/ipc/generated/SwitchPreview";

export const AGENT_SWITCHES: AgentSwitch[] = [
  { agent: "claude-code", positions: ["on", "name_only", "manual_only", "off"], per_project: true },
  { agent: "cursor", positions: [], per_project: false },
];

export function contextRow(name: string, fields: Partial<ContextRow> = {}): ContextRow {
  return {
    id: name,
    name,
    path: `/skills/${name}`,
    plugin: null,
    listed: "described",
    reason: null,
    line: `- ${name}: Does it.`,
    cost: 100,
    wanted: 100,
    position: "on",
    usage: { kind: "unknown" },
    ...fields,
  };
}

export function contextReport(fields: Partial<ContextReport> = {}): ContextReport {
  return {
    agent: "claude-code",
    agent_name: "Claude Code",
    project: null,
    agents: [
      { id: "claude-code", name: "Claude Code" },
      { id: "cursor", name: "Cursor" },
    ],
    projects: ["/home/ada/harbour"],
    headline: "All of your skills fit",
    estimate: "An estimate.",
    budget: { limit: 8000, source: "1% of the window" },
    wanted: 300,
    used: 300,
    reserved: 0,
    over_budget: false,
    skills: ["tides", "ferries", "buoys"].map((name) => contextRow(name)),
    clashes: [],
    unloadable: [],
    disabled: [],
    unused: [],
    trim: null,
    problems: [],
    ...fields,
  };
}

export function trim(skills: string[]): ContextTrim {
  return {
    request: { skills, agent: "claude-code", project: null, position: "name_only" },
    summary: "List the unused by name only",
    basis: "No use of them was found.",
    before: { wanted: 9000, squeezed: 4 },
    after: { wanted: 7900, squeezed: 0 },
  };
}

export function switched(name: string): SwitchedSkill {
  return { id: name, name, agent: "claude-code", agent_name: "Claude Code", plugin: null };
}

export function switchPreview(names: string[], fields: Partial<SwitchPreview> = {}): SwitchPreview {
  const path = "/home/ada/.claude/settings.json";
  const edit = { path, created: false, keys: [], diff: '+  "tides": "off"\n' };
  return {
    summary: "",
    files: names.length > 0 ? [edit] : [],
    switched: names.map(switched),
    siblings: [],
    unchanged: [],
    blocked: [],
    notes: [],
    ...fields,
  };
}

export function overlapSide(name: string, fields: Partial<OverlapSide> = {}): OverlapSide {
  const texts = { description: "Prints tide tables.", near_miss: "Tides elsewhere" };
  return { id: name, name, ...texts, added: false, refusal: null, ...fields };
}
