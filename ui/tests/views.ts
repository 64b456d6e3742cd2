// Builders for what the core sends. A test states only the fields that it is about.
import type { Approval } from "../src/ipc/generated/Approval";
import type { Card } from "../src/ipc/generated/Card";
import type { FileContent } from "../src/ipc/generated/FileContent";
import type { Finding } from "../src/ipc/generated/Finding";
import type { Golden } from "../src/ipc/generated/Golden";
import type { InboxRow } from "../src/ipc/generated/InboxRow";
import type { Measurement } from "../src/ipc/generated/Measurement";
import type { Overview } from "../src/ipc/generated/Overview";
import type { Review } from "../src/ipc/generated/Review";
import type { ReviewFile } from "../src/ipc/generated/ReviewFile";
import type { SettingsPage } from "../src/ipc/generated/SettingsPage";
import type { SkillPage } from "../src/ipc/generated/SkillPage";
import type { UiError } from "../src/ipc/generated/UiError";

export const PIXEL = "data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=";

export const markdown = (text: string): FileContent => ({ kind: "markdown", text, body: text });
export const image: FileContent = { kind: "image", data_url: PIXEL, source: null };

export function failure(code: UiError["code"], message: string, hint: string | null = null) {
  return Promise.reject({ code, message, hint } satisfies UiError);
}

export function overview(fields: Partial<Overview> = {}): Overview {
  return {
    scan: { running: false, done: 0, total: 0 },
    counts: {
      all: 1,
      stale: 0,
      wont_load: 0,
      risky: 0,
      never_used: 0,
      to_review: 0,
      mine: 1,
      installed: 0,
    },
    inbox: 0,
    agents: [{ id: "codex", name: "Codex", count: 1 }],
    plugins: [],
    folders: [],
    warnings: [],
    home: "/home/ada",
    ...fields,
  };
}

export function card(name = "tide-table", fields: Partial<Card> = {}): Card {
  return {
    id: name,
    name,
    description: "Turns gauge readings into a tide table.",
    path: `/skills/${name}`,
    level: "skill",
    level_label: "Skill",
    freshness: null,
    ownership: "mine",
    plugin: null,
    agents: ["Codex"],
    folders: [],
    tokens: 900,
    usage: { kind: "unknown" },
    status: { kind: "no_result", label: "No result" },
    next: { text: "Next level: 3 task evals", action: "See how", target: { kind: "overview" } },
    identical_copies: 0,
    generated_copies: 0,
    drifted_copies: 0,
    nested: [],
    sample: false,
    modified: 1_790_000_000,
    ...fields,
  };
}

export function skillPage(fields: Partial<SkillPage> = {}): SkillPage {
  return {
    card: card(),
    score: { level: "skill", next: [], findings: [] },
    fixes: [],
    locations: [],
    origin: null,
    parent: null,
    identical_copies: [],
    generated_copies: [],
    generated_from: null,
    drifted_copies: [],
    results: [],
    suites: [],
    cases: { tasks: 0, should_trigger: 0, should_not_trigger: 0, open_misses: 0 },
    goldens: [],
    files: [{ path: "SKILL.md", size: 120 }],
    problems: [],
    read_only: null,
    ownership_chosen: false,
    ...fields,
  };
}

export function finding(fields: Partial<Finding> = {}): Finding {
  return {
    rule: "evals-present",
    severity: "fail",
    message: "It has no task evals.",
    fix: "Write three, each with a request and what a good answer has.",
    file: "evals/evals.json",
    line: 1,
    level: "tested",
    ...fields,
  };
}

export function measurement(fields: Partial<Measurement> = {}): Measurement {
  return {
    file: "evals/results/latest.json",
    kind: "tasks",
    host: "codex",
    model: null,
    run_at: "2026-11-02",
    pass_rate: 0.92,
    baseline_rate: null,
    runs: 3,
    sample: false,
    freshness: { verdict: "current", reason: "Nothing has changed.", moved: [], notes: [] },
    ...fields,
  };
}

export function golden(id: string, approval: Partial<Approval> = {}): Golden {
  const [input, output] = [`goldens/${id}/input.md`, `goldens/${id}/output.md`];
  return {
    id,
    input,
    output,
    files: [input, output],
    defect: null,
    approval: {
      state: "unapproved",
      reason: null,
      approved_by: null,
      approved_at: null,
      note: null,
      key: null,
      skill_changed: false,
      ...approval,
    },
  };
}

export function reviewFile(
  role: ReviewFile["role"],
  content: FileContent,
  path = `${role}.md`,
): ReviewFile {
  return { path, role, content, change: null };
}

export function review(id: string, fields: Partial<Review> = {}): Review {
  return {
    skill_name: "tide-table",
    golden: golden(id),
    files: [
      reviewFile("input", markdown(`Tides for ${id}?`)),
      reviewFile("output", markdown("High at 06:10")),
    ],
    removed: [],
    token: `token-${id}`,
    refusal: null,
    key: "unprotected",
    approver: "tester",
    ...fields,
  };
}

export function inboxRow(name: string, fields: Partial<InboxRow> = {}): InboxRow {
  return {
    key: `stale:${name}`,
    cause: "stale",
    skill: name,
    name,
    step: { text: "SKILL.md changed", action: "See what moved", target: { kind: "overview" } },
    snoozed_until: null,
    ...fields,
  };
}

export function settings(fields: Partial<SettingsPage> = {}): SettingsPage {
  return {
    preferences: {
      theme: "system",
      notifications: true,
      language: null,
      close_to_tray: true,
      start_at_login: false,
      read_usage: true,
      context_window: null,
    },
    folders: [],
    agents: [{ id: "codex", name: "Codex", detected: true, folders: ["/agents/skills"] }],
    key: "none",
    own_signer: null,
    signers: [],
    data_folder: "/data/skillmark",
    language: "en",
    language_is_fixed: false,
    version: "0.1.0",
    ...fields,
  };
}

export function libraryPage(cards: Card[]) {
  return { total: cards.length, cards, counts: overview().counts };
}
