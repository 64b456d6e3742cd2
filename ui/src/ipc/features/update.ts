import type { Staleness } from "../refresh";

export interface UpdateReads {}

export interface UpdateActions {}

export const updateStaleness: Staleness<UpdateActions> = {};
