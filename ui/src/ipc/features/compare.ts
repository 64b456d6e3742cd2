import type { Applied } from "../generated/Applied";
import type { ComparedOutputs } from "../generated/ComparedOutputs";
import type { ComparePage } from "../generated/ComparePage";
import type { CompareQuery } from "../generated/CompareQuery";
import type { CompareRequest } from "../generated/CompareRequest";
import type { RevertPreview } from "../generated/RevertPreview";
import type { RunConsent } from "../generated/RunConsent";
import type { RunEstimate } from "../generated/RunEstimate";
import { RUNS, SKILLS, type Staleness } from "../refresh";

export interface CompareReads {
  compare_page(args: { id: string; query: CompareQuery }): ComparePage;
  compared_outputs(args: {
    comparison: string;
    kind: string;
    id: string;
    run: number | null;
  }): ComparedOutputs;
  estimate_comparison(args: { request: CompareRequest }): RunEstimate;
  preview_revert(args: { id: string; to: string }): RevertPreview;
}

export interface CompareActions {
  start_comparison(args: { request: CompareRequest; consent: RunConsent }): number;
  revert(args: { id: string; to: string; token: string }): Applied;
  pick_version(args: { id: string }): string | null;
  save_comparison(args: { comparison: string }): string | null;
}

export const compareStaleness: Staleness<CompareActions> = {
  start_comparison: RUNS,
  revert: SKILLS,
  pick_version: ["compare_page"],
  save_comparison: [],
};
