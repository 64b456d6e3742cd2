import type { PlanRunId } from "../../ipc/generated/PlanRunId";

export type PlanView = "board" | "graph" | "plan" | "ledger" | "closed";

export interface PlansRoute {
  screen: "plans";
  /** With none, the first live run. */
  run?: PlanRunId;
  view?: PlanView;
  /** The task whose dialog is open. */
  task?: number;
}

export function liveRunRoute(tree: string): PlansRoute {
  return { screen: "plans", run: { tree, archive: null } };
}
