import type { AgentChoice } from "../../ipc/generated/AgentChoice";
import type { HostAbilities } from "../../ipc/generated/HostAbilities";
import type { Measure } from "../../ipc/generated/Measure";
import type { QueryChoice } from "../../ipc/generated/QueryChoice";
import type { RunLimits } from "../../ipc/generated/RunLimits";
import type { RunRequest } from "../../ipc/generated/RunRequest";
import type { RunSelection } from "../../ipc/generated/RunSelection";
import type { TriggerDepth } from "../../ipc/generated/TriggerDepth";
import type { RunKind } from "./asking";

/** Numbers are kept as typed. */
export interface LimitsForm {
  workers: string;
  maxTrials: string;
  maxCost: string;
}

export interface RunForm extends LimitsForm {
  kind: RunKind;
  agent: AgentChoice;
  selection: RunSelection;
  repeat: string;
  queries: QueryChoice;
  depth: TriggerDepth;
  withNeighbours: boolean;
  freshBaseline: boolean;
  hasThreeGraders: boolean;
  judgeModel: string;
  /** `null` for the skill's first suite. */
  node: string | null;
}

export const NO_LIMITS: LimitsForm = { workers: "", maxTrials: "", maxCost: "" };

export const USUAL_FORM = {
  ...NO_LIMITS,
  repeat: "",
  queries: "auto",
  depth: "standard",
  withNeighbours: false,
  freshBaseline: false,
  hasThreeGraders: false,
  judgeModel: "",
} as const;

export const isCount = (text: string) => /^([1-9]\d{0,6})?$/.test(text.trim());
export const isAmount = (text: string) => /^(\d{0,6}\.?\d+)?$/.test(text.trim());
const numberIn = (text: string) => (text.trim() === "" ? null : Number(text));

/** `null` if a limit is no number: a typing slip must not become a run without one. */
export function limitsOf({ workers, maxTrials, maxCost }: LimitsForm): RunLimits | null {
  if (!isCount(workers) || !isCount(maxTrials) || !isAmount(maxCost)) return null;
  return {
    workers: numberIn(workers),
    max_trials: numberIn(maxTrials),
    max_cost: numberIn(maxCost),
  };
}

/** What the form hides for this kind and host is left out. */
export function requestOf(skills: string[], form: RunForm, can: HostAbilities): RunRequest | null {
  const limits = limitsOf({ ...form, maxCost: can.reports_cost ? form.maxCost : "" });
  const repeat = form.kind === "probe" ? "" : form.repeat;
  if (!limits || !isCount(repeat)) return null;
  const judgeModel = form.judgeModel.trim();
  return {
    skills,
    measure: measureOf(form, can),
    options: {
      agent: form.agent,
      judge: judgeModel ? { ...form.agent, model: judgeModel } : null,
      repeat: numberIn(repeat),
      limits,
      selection: form.selection,
      fresh_baseline: form.freshBaseline,
    },
  };
}

function measureOf(form: RunForm, can: HostAbilities): Measure {
  const { kind, depth, queries, withNeighbours } = form;
  switch (kind) {
    case "tasks":
      return { kind, options: {} };
    case "gain":
      return { kind, options: {} };
    case "suite":
      return { kind, options: { node: form.node } };
    case "behaviour":
      return { kind, options: { graders: form.hasThreeGraders ? 3 : 1 } };
    case "probe":
      return { kind, options: {} };
    case "triggers":
      return {
        kind,
        options: {
          depth,
          queries,
          with_neighbours: withNeighbours && can.neighbours,
          languages: [],
          max_explore: null,
          min_grade: null,
        },
      };
  }
}
