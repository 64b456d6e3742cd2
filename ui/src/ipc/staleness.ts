import type { Actions } from "./commands";
import { compareStaleness } from "./features/compare";
import { hardenStaleness } from "./features/harden";
import { installStaleness } from "./features/install";
import { PLANS, plansStaleness } from "./features/plans";
import { projectsStaleness } from "./features/projects";
import { sourcesStaleness } from "./features/sources";
import { updateStaleness } from "./features/update";
import type { CoreEvent } from "./generated/CoreEvent";
import { LISTINGS, type Refreshable, RUNS, SETTINGS_AND_SKILLS, SKILLS, type Staleness } from "./refresh";

export const staleAfterEvent: Record<CoreEvent["kind"], Refreshable[]> = {
  scan_progressed: ["overview"],
  // An agent or a folder may have come or gone.
  library_changed: [...SETTINGS_AND_SKILLS, ...LISTINGS, "overlaps", "runs"],
  search_extended: ["library"],
  // Accepting a signer changes how a golden reads, though no card does.
  settings_changed: [
    "settings",
    "overview",
    "desktop_status",
    "skill",
    "agent_switches",
    ...LISTINGS,
  ],
  plans_changed: PLANS,
  plan_noticed: [],
  went_stale: SKILLS,
  gained_risk: SKILLS,
  level_dropped: SKILLS,
  runs_changed: [...RUNS, "draft_job", "proposal"],
};

export const staleAfterAction: Staleness<Actions> = {
  ...compareStaleness,
  ...hardenStaleness,
  ...sourcesStaleness,
  ...installStaleness,
  ...updateStaleness,
  ...projectsStaleness,
  ...plansStaleness,
  snooze: ["inbox", "overview"],
  approve: SETTINGS_AND_SKILLS,
  revoke: SKILLS,
  accept_finding: SKILLS,
  withdraw_acceptance: SKILLS,
  mark_seen: SKILLS,
  apply_switch: [...SKILLS, ...LISTINGS],
  add_near_miss: [...SKILLS, "overlaps"],
  save_file: SKILLS,
  add_file: SKILLS,
  rename_file: SKILLS,
  delete_file: SKILLS,
  apply_fixes: SKILLS,
  copy_skill: SKILLS,
  start_miss_log: SKILLS,
  log_miss: SKILLS,
  close_miss: SKILLS,
  new_skill: SKILLS,
  add_task: SKILLS,
  change_task: SKILLS,
  remove_task: SKILLS,
  add_triggers: SKILLS,
  change_trigger: SKILLS,
  remove_trigger: SKILLS,
  add_golden: SKILLS,
  change_golden: SKILLS,
  remove_golden: SKILLS,
  add_from_conversation: SKILLS,
  start_run: RUNS,
  resume_run: RUNS,
  stop_job: RUNS,
  dismiss_job: ["run_jobs"],
  propose_golden: SKILLS,
  save_report: [],
  start_drafting: ["draft_job"],
  stop_drafting: ["draft_job"],
  dismiss_drafting: ["draft_job"],
  accept_proposal: SKILLS,
  discard_proposal: ["proposal"],
  pick_host_program: ["hosts"],
  forget_host_program: ["hosts"],
  set_api_endpoint: ["hosts"],
  open_in_editor: [],
  undo: [...SKILLS, ...LISTINGS, "overlaps"],
  set_ownership: SKILLS,
  set_preferences: ["settings"],
  pick_folder: SETTINGS_AND_SKILLS,
  remove_folder: SETTINGS_AND_SKILLS,
  add_examples: SETTINGS_AND_SKILLS,
  pick_signers: SETTINGS_AND_SKILLS,
  remove_signer: SETTINGS_AND_SKILLS,
  rescan: ["overview"],
  reveal: [],
  open_link: [],
  take_destination: [],
};
