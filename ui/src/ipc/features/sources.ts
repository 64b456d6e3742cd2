import type { Staleness } from "../refresh";

export interface SourcesReads {}

export interface SourcesActions {}

export const sourcesStaleness: Staleness<SourcesActions> = {};
