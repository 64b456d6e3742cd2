import type { Staleness } from "../refresh";

export interface HardenReads {}

export interface HardenActions {}

export const hardenStaleness: Staleness<HardenActions> = {};
