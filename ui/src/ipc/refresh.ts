import type { Reads } from "./commands";

/** A review or a preview is never refreshed unasked: a yes is to what the person looked at. */
export type Refreshable = Exclude<
  keyof Reads,
  "review" | `preview_${string}` | `estimate_${string}`
>;

/** For each of these actions, the reads that it makes stale. */
export type Staleness<A> = Record<keyof A, Refreshable[]>;

export const SKILLS: Refreshable[] = [
  "overview",
  "library",
  "skill",
  "file",
  "open_file",
  "check_draft",
  "misses",
  "evals",
  "golden_forms",
  "proposal",
  "hardenings",
  "hardening",
  "imported_results",
  "history",
  "audit",
  "skill_changes",
  "install_standing",
  "catalog",
  "catalog_preview",
  "updates",
  "update_standing",
  "compare_page",
  "inbox",
  "projects",
  "project_page",
];
// These go through every skill, so an action waits for them only if it is about them.
export const LISTINGS: Refreshable[] = ["context", "context_headline"];
/** They are read after the rest, so that they never hold up a card. */
export const COSTLY: Refreshable[] = [...LISTINGS, "overlaps"];
export const RUNS: Refreshable[] = ["run_jobs", "runs", "run_page", "hardenings", "hardening"];
export const SETTINGS_AND_SKILLS: Refreshable[] = ["settings", "skill_homes", ...SKILLS];
