import type { PlanBoard } from "../generated/PlanBoard";
import type { PlanDiff } from "../generated/PlanDiff";
import type { PlanDocument } from "../generated/PlanDocument";
import type { PlanEntry } from "../generated/PlanEntry";
import type { PlanLedger } from "../generated/PlanLedger";
import type { PlanRunId } from "../generated/PlanRunId";
import type { PlanStatusLine } from "../generated/PlanStatusLine";
import type { PlanTaskChange } from "../generated/PlanTaskChange";
import type { SwitchOutcome } from "../generated/SwitchOutcome";
import type { Refreshable, Staleness } from "../refresh";

export interface PlansReads {
  plan_runs(): PlanEntry[];
  plan_board(args: { run: PlanRunId }): PlanBoard;
  plan_document(args: { run: PlanRunId }): PlanDocument | null;
  plan_task_diff(args: { run: PlanRunId; task: number }): PlanDiff;
  plan_ledger(args: { run: PlanRunId }): PlanLedger;
  preview_status_line(): PlanStatusLine;
}

export interface PlansActions {
  change_plan_task(args: { tree: string; change: PlanTaskChange }): null;
  add_status_line(): SwitchOutcome;
}

export const PLANS: Refreshable[] = [
  "plan_runs",
  "plan_board",
  "plan_document",
  "plan_task_diff",
  "plan_ledger",
];

export const plansStaleness: Staleness<PlansActions> = {
  change_plan_task: ["plan_runs", "plan_board"],
  add_status_line: ["history"],
};
