import type { Applied } from "../generated/Applied";
import type { HardenInfo } from "../generated/HardenInfo";
import type { HardenPage } from "../generated/HardenPage";
import type { HardenRequest } from "../generated/HardenRequest";
import type { RunConsent } from "../generated/RunConsent";
import type { RunEstimate } from "../generated/RunEstimate";
import { RUNS, SKILLS, type Staleness } from "../refresh";

export interface HardenReads {
  estimate_harden(args: { request: HardenRequest }): RunEstimate;
  hardenings(args: { id: string }): HardenInfo[];
  hardening(args: { hardening: string }): HardenPage;
}

export interface HardenActions {
  start_harden(args: { request: HardenRequest; consent: RunConsent }): number;
  accept_hardening(args: { hardening: string }): Applied;
  discard_hardening(args: { hardening: string }): null;
  commit_hardening(args: { hardening: string }): string;
}

export const hardenStaleness: Staleness<HardenActions> = {
  start_harden: RUNS,
  accept_hardening: SKILLS,
  discard_hardening: ["hardenings", "hardening"],
  commit_hardening: ["hardening"],
};
