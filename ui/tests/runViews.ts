import type { DetectedHost } from "../src/ipc/generated/DetectedHost";
import type { HostId } from "../src/ipc/generated/HostId";
import type { HostsPage } from "../src/ipc/generated/HostsPage";
import type { PassRate } from "../src/ipc/generated/PassRate";
import type { Proposal } from "../src/ipc/generated/Proposal";
import type { RunConditions } from "../src/ipc/generated/RunConditions";
import type { RunEstimate } from "../src/ipc/generated/RunEstimate";
import type { RunInfo } from "../src/ipc/generated/RunInfo";
import type { RunPage } from "../src/ipc/generated/RunPage";
import type { SkillEstimate } from "../src/ipc/generated/SkillEstimate";
import type { TrialPage } from "../src/ipc/generated/TrialPage";
import type { TrialRow } from "../src/ipc/generated/TrialRow";
import type { TriggerSummary } from "../src/ipc/generated/TriggerSummary";

export const AGENT: RunConditions = {
  host: "claude-code",
  hostVersion: "2.1.0",
  model: "haiku",
  backend: "anthropic",
  backendUrl: null,
  listsDescriptions: null,
};

function host(id: HostId, program: string | null): DetectedHost {
  return {
    host: id,
    label: id,
    abilities: {
      triggers: true,
      tasks: true,
      files: true,
      neighbours: true,
      reports_cost: true,
      shows_skill_events: true,
      is_tested: true,
    },
    program,
    version: program && "2.1.0",
    is_override: false,
    problem: null,
  };
}

export function hostsPage(program: string | null = "/bin/claude"): HostsPage {
  return {
    hosts: [host("claude-code", program), host("api", null)],
    api_endpoint: null,
    has_api_address: false,
  };
}

export function estimate(fields: Partial<SkillEstimate> = {}, token = "t1"): RunEstimate {
  const skill: SkillEstimate = {
    id: "id",
    name: "tides",
    path: "/tides",
    skipped: null,
    trials: 18,
    calls: 24,
    seconds: 300,
    is_forecast: false,
    reused: 0,
    notes: [],
    commands: [],
    ...fields,
  };
  const { trials, calls } = skill;
  const agents = { agent: AGENT, judge: AGENT };
  return { kind: "tasks", ...agents, skills: [skill], trials, calls, minutes: 5, notes: [], token };
}

export function runInfo(fields: Partial<RunInfo> = {}): RunInfo {
  return {
    id: "r1",
    skill: "id",
    name: "tides",
    kind: "tasks",
    state: "finished",
    folder: "/runs/r1",
    agent: AGENT,
    model_resolved: null,
    started_at: "2026-03-01T10:00:00Z",
    shard: null,
    planned: 6,
    valid: 3,
    reused: 0,
    errors: 0,
    cost_usd: null,
    outcome: { headline: null, passRate: 1, baselineRate: null, isMet: true },
    reason: null,
    advice: null,
    notes: [],
    can_resume: false,
    is_imported: false,
    ...fields,
  };
}

const ALL: PassRate = { runs: 3, passes: 3, unmeasured: 0, pass_rate: 1, interval: [0.44, 1] };
const LOST: PassRate = { runs: 0, passes: 0, unmeasured: 3, pass_rate: null, interval: null };
const CONTRAST = { with_skill: ALL, without_skill: LOST, margin: null, margin_interval: null };

function trialRow(text: string): TrialRow {
  return {
    number: 4,
    slot: { queryId: "spring", side: "with-skill", run: 0 },
    counts: true,
    failure: null,
    judgement: {
      passed: true,
      checks: [{ text, passed: true, is_scored: true, reason: "It warns." }],
    },
    duration_ms: 1200,
    tokens: null,
    reused_from: null,
  };
}

/** Its side without the skill was never measured. Others wrote `text`. */
export function tasksPage(text = "Warns of the tide"): RunPage {
  const found = { ...CONTRAST, effect: "not_measured", fired: ALL } as const;
  const means = { mean_ms: null, mean_tokens: null };
  const expectations = [{ text, ...CONTRAST }];
  return {
    run: runInfo(),
    trials: [trialRow(text)],
    summary: {
      kind: "tasks",
      summary: {
        ...found,
        repeat: 3,
        conclusion: "No verdict.",
        with_means: means,
        without_means: means,
        per_case: [{ ...found, id: "spring", prompt: text, expectations, failures: [] }],
        scores: [],
        not_run: [],
        notes: [],
      },
    },
  };
}

export function trialPage(text = "Warns of the tide"): TrialPage {
  return {
    trial: trialRow(text),
    prompt: text,
    observation: {
      facts: {
        model: null,
        version: null,
        api_key_source: null,
        skills: null,
        tools: null,
        lists_descriptions: null,
        notes: [],
      },
      steps: [
        { kind: "called", tool: "Read", input: text, output: text, failed: false, skill: null },
      ],
      answer: "Be back by noon.",
      files: [{ path: "tides.txt", size: 5, is_new: true, text: "12:04" }],
      ending: { kind: "done" },
      spent: { tokens: null, cost_usd: null },
      duration_ms: 1200,
    },
  };
}

export function triggersPage(fields: Partial<TriggerSummary> = {}, text = "surf"): RunPage {
  const recallCi: [number, number] = [0.3, 0.95];
  const rates = { recall: 0.75, recallCi, positives: 4, fpr: null, fprCi: null, negatives: 0 };
  const summary: TriggerSummary = {
    ...rates,
    neighbours: null,
    runs: 3,
    lowerBound: false,
    listsDescriptions: null,
    trials: 12,
    incomplete: 0,
    anyUse: { ...rates, recall: 1 },
    noToolRate: null,
    noToolCi: null,
    grade: "triggers fair",
    flags: ["borderline"],
    shortfalls: [{ shouldTrigger: true, line: 0.8, moreQueries: 9 }],
    spread: null,
    sets: [],
    clauses: ["chart", "warn"].map((name) => ({ name, ...rates })),
    languages: [],
    stolenBy: [{ skill: text, trials: 3, queries: ["high water"] }],
    otherSkills: [],
    questions: [],
    ...fields,
  };
  return { run: runInfo({ kind: "triggers" }), summary: { kind: "triggers", summary }, trials: [] };
}

export function proposal(...queries: string[]): Proposal {
  const cases = queries.map((query, index) => ({
    number: index + 1,
    draft: {
      kind: "trigger",
      query,
      should_trigger: true,
      clause: "",
      note: "",
      is_weak: false,
    } as const,
    drafted_by: "haiku",
    problem: null,
  }));
  return { name: "tides", path: "/tides", is_outdated: false, cases };
}
