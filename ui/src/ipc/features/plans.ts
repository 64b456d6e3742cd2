import type { Staleness } from "../refresh";

export interface PlansReads {}

export interface PlansActions {}

export const plansStaleness: Staleness<PlansActions> = {};
