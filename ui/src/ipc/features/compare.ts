import type { Staleness } from "../refresh";

export interface CompareReads {}

export interface CompareActions {}

export const compareStaleness: Staleness<CompareActions> = {};
