import { invoke } from "@tauri-apps/api/core";
import type { CompareActions, CompareReads } from "./features/compare";
import type { HardenActions, HardenReads } from "./features/harden";
import type { InstallActions, InstallReads } from "./features/install";
import type { PlansActions, PlansReads } from "./features/plans";
import type { ProjectsActions, ProjectsReads } from "./features/projects";
import type { SourcesActions, SourcesReads } from "./features/sources";
import type { UpdateActions, UpdateReads } from "./features/update";
import type { AgentSwitch } from "./generated/AgentSwitch";
import type { Applied } from "./generated/Applied";
import type { ApprovalRequest } from "./generated/ApprovalRequest";
import type { AuditPage } from "./generated/AuditPage";
import type { CaseSaved } from "./generated/CaseSaved";
import type { ChangedFile } from "./generated/ChangedFile";
import type { ContextHeadline } from "./generated/ContextHeadline";
import type { ContextQuery } from "./generated/ContextQuery";
import type { ContextReport } from "./generated/ContextReport";
import type { Conversations } from "./generated/Conversations";
import type { ConversationText } from "./generated/ConversationText";
import type { Created } from "./generated/Created";
import type { DesktopStatus } from "./generated/DesktopStatus";
import type { Destination } from "./generated/Destination";
import type { DraftCheck } from "./generated/DraftCheck";
import type { DraftEstimate } from "./generated/DraftEstimate";
import type { DraftJob } from "./generated/DraftJob";
import type { DraftRequest } from "./generated/DraftRequest";
import type { EvalsPage } from "./generated/EvalsPage";
import type { Explanation } from "./generated/Explanation";
import type { FileContent } from "./generated/FileContent";
import type { FixChoice } from "./generated/FixChoice";
import type { FixPreview } from "./generated/FixPreview";
import type { GoldenDraft } from "./generated/GoldenDraft";
import type { GoldenForm } from "./generated/GoldenForm";
import type { HistoryPage } from "./generated/HistoryPage";
import type { HostId } from "./generated/HostId";
import type { HostsPage } from "./generated/HostsPage";
import type { ImportedResults } from "./generated/ImportedResults";
import type { Inbox } from "./generated/Inbox";
import type { LibraryPage } from "./generated/LibraryPage";
import type { LibraryQuery } from "./generated/LibraryQuery";
import type { LoggedMiss } from "./generated/LoggedMiss";
import type { MissesPage } from "./generated/MissesPage";
import type { NearMissAdded } from "./generated/NearMissAdded";
import type { NewSkillCheck } from "./generated/NewSkillCheck";
import type { OpenFile } from "./generated/OpenFile";
import type { Overlaps } from "./generated/Overlaps";
import type { Overview } from "./generated/Overview";
import type { Ownership } from "./generated/Ownership";
import type { Preferences } from "./generated/Preferences";
import type { Proposal } from "./generated/Proposal";
import type { ProposalAccepted } from "./generated/ProposalAccepted";
import type { QueryCheck } from "./generated/QueryCheck";
import type { ReportFormat } from "./generated/ReportFormat";
import type { Review } from "./generated/Review";
import type { RunConsent } from "./generated/RunConsent";
import type { RunEstimate } from "./generated/RunEstimate";
import type { RunInfo } from "./generated/RunInfo";
import type { RunJob } from "./generated/RunJob";
import type { RunLimits } from "./generated/RunLimits";
import type { RunPage } from "./generated/RunPage";
import type { RunRequest } from "./generated/RunRequest";
import type { SaveOutcome } from "./generated/SaveOutcome";
import type { SettingsPage } from "./generated/SettingsPage";
import type { SkillChanges } from "./generated/SkillChanges";
import type { SkillHome } from "./generated/SkillHome";
import type { SkillPage } from "./generated/SkillPage";
import type { SwitchOutcome } from "./generated/SwitchOutcome";
import type { SwitchPreview } from "./generated/SwitchPreview";
import type { SwitchRequest } from "./generated/SwitchRequest";
import type { TaskCheck } from "./generated/TaskCheck";
import type { TaskDraft } from "./generated/TaskDraft";
import type { TrialPage } from "./generated/TrialPage";
import type { TriggerDraft } from "./generated/TriggerDraft";
import type { TriggersAdded } from "./generated/TriggersAdded";

/** Commands that only read. The window caches their answers. */
export interface Reads
  extends CompareReads,
    HardenReads,
    SourcesReads,
    InstallReads,
    UpdateReads,
    ProjectsReads,
    PlansReads {
  overview(): Overview;
  library(args: { query: LibraryQuery }): LibraryPage;
  skill(args: { id: string }): SkillPage;
  file(args: { id: string; path: string }): FileContent;
  open_file(args: { id: string; path: string }): OpenFile;
  check_draft(args: { id: string; path: string; text: string }): DraftCheck;
  preview_fixes(args: { id: string; choice: FixChoice }): FixPreview;
  misses(args: { id: string }): MissesPage;
  skill_homes(): SkillHome[];
  history(): HistoryPage;
  change_diff(args: { operation: number }): ChangedFile[];
  explain(args: { rule: string }): Explanation;
  audit(args: { id: string }): AuditPage;
  skill_changes(args: { id: string }): SkillChanges | null;
  context(args: { query: ContextQuery }): ContextReport;
  context_headline(): ContextHeadline | null;
  overlaps(): Overlaps;
  agent_switches(): AgentSwitch[];
  preview_switch(args: { request: SwitchRequest }): SwitchPreview;
  evals(args: { id: string }): EvalsPage;
  golden_forms(args: { id: string }): GoldenForm[];
  /** `token` names the case that is being edited. */
  check_task(args: { id: string; token: string | null; draft: TaskDraft }): TaskCheck;
  check_trigger(args: { id: string; token: string; query: string }): QueryCheck[];
  /** `text` has one query to a line. */
  check_pasted(args: { id: string; text: string }): QueryCheck[];
  check_new_skill(args: { home: string; name: string; description: string }): NewSkillCheck;
  conversations(args: { id: string }): Conversations;
  conversation(args: { id: string; conversation: string }): ConversationText;
  hosts(): HostsPage;
  estimate_run(args: { request: RunRequest }): RunEstimate;
  estimate_resume(args: { run: string; limits: RunLimits }): RunEstimate;
  estimate_drafts(args: { request: DraftRequest }): DraftEstimate;
  run_jobs(): RunJob[];
  draft_job(): DraftJob | null;
  runs(args: { id: string }): RunInfo[];
  run_page(args: { run: string }): RunPage;
  trial(args: { run: string; number: number }): TrialPage;
  imported_results(args: { id: string }): ImportedResults;
  proposal(args: { id: string }): Proposal;
  inbox(): Inbox;
  review(args: { skill: string; golden: string }): Review;
  settings(): SettingsPage;
  desktop_status(): DesktopStatus;
}

/** Commands with an effect. */
export interface Actions
  extends CompareActions,
    HardenActions,
    SourcesActions,
    InstallActions,
    UpdateActions,
    ProjectsActions,
    PlansActions {
  /** 0 days wakes the row. */
  snooze(args: { key: string; days: number }): null;
  approve(args: { request: ApprovalRequest }): null;
  revoke(args: { skill: string; golden: string }): null;
  /** `project` is an added folder, or `null` for the user's own settings. */
  accept_finding(args: { id: string; key: string; reason: string; project: string | null }): null;
  withdraw_acceptance(args: { id: string; key: string }): null;
  mark_seen(args: { id: string; token: string }): null;
  apply_switch(args: { request: SwitchRequest }): SwitchOutcome;
  /** Adds a request for `other` to the triggers that should not fire `id`. */
  add_near_miss(args: { id: string; other: string }): NearMissAdded;
  /** `base` is the hash of the version that was edited, or `null` if the file is gone. */
  save_file(args: { id: string; path: string; text: string; base: string | null }): SaveOutcome;
  add_file(args: { id: string; path: string; text: string }): Applied;
  rename_file(args: { id: string; from: string; to: string }): Applied;
  delete_file(args: { id: string; path: string }): Applied;
  open_in_editor(args: { id: string; path: string }): null;
  open_log(): null;
  apply_fixes(args: { id: string; choice: FixChoice; token: string }): Applied;
  copy_skill(args: { id: string; home: string; name: string }): Created;
  start_miss_log(args: { id: string }): Applied;
  log_miss(args: { id: string; what: string; expected: string }): LoggedMiss;
  close_miss(args: { id: string; miss: string; guard: string; commit: string | null }): Applied;
  new_skill(args: { home: string; name: string; description: string }): Created;
  /** `closes` is a miss that the new task guards. */
  add_task(args: { id: string; draft: TaskDraft; closes: string | null }): CaseSaved;
  change_task(args: { id: string; token: string; draft: TaskDraft }): CaseSaved;
  remove_task(args: { id: string; token: string }): Applied;
  add_triggers(args: { id: string; text: string; fires: boolean }): TriggersAdded;
  change_trigger(args: { id: string; token: string; draft: TriggerDraft }): Applied;
  remove_trigger(args: { id: string; token: string }): Applied;
  add_golden(args: { id: string; draft: GoldenDraft }): CaseSaved;
  change_golden(args: { id: string; token: string; draft: GoldenDraft }): CaseSaved;
  remove_golden(args: { id: string; token: string }): Applied;
  add_from_conversation(args: { id: string; conversation: string }): CaseSaved;
  /** The job's id. */
  start_run(args: { request: RunRequest; consent: RunConsent }): number;
  resume_run(args: { run: string; limits: RunLimits; consent: RunConsent }): number;
  stop_job(args: { id: number }): null;
  dismiss_job(args: { id: number }): null;
  propose_golden(args: { run: string; number: number }): CaseSaved;
  /** The file's path, or `null` if the picker was cancelled. */
  save_report(args: { run: string; format: ReportFormat }): string | null;
  start_drafting(args: { request: DraftRequest }): null;
  stop_drafting(): null;
  dismiss_drafting(): null;
  accept_proposal(args: { id: string; numbers: number[] }): ProposalAccepted;
  discard_proposal(args: { id: string; numbers: number[] }): number[];
  pick_host_program(args: { host: HostId }): null;
  forget_host_program(args: { host: HostId }): null;
  set_api_endpoint(args: { url: string | null }): null;
  undo(args: { operation: number }): null;
  set_ownership(args: { id: string; ownership: Ownership | null }): null;
  set_preferences(args: { preferences: Preferences; seen?: Preferences }): null;
  /** The path that was added, or `null` if the picker was cancelled. */
  pick_folder(): string | null;
  remove_folder(args: { path: string }): null;
  add_examples(): string;
  /** How many keys were accepted, or `null` if the picker was cancelled. */
  pick_signers(): number | null;
  remove_signer(args: { fingerprint: string }): null;
  rescan(): null;
  reveal(args: { id: string }): null;
  open_link(args: { url: string }): null;
  take_destination(): Destination | null;
}

type Commands = Reads & Actions;
export type Command = keyof Commands;
export type Args<C extends Command> = Parameters<Commands[C]>;
export type Answer<C extends Command> = ReturnType<Commands[C]>;

/** Rejects with a `UiError`. */
export function call<C extends Command>(command: C, ...args: Args<C>): Promise<Answer<C>> {
  return invoke(command, args[0]);
}
