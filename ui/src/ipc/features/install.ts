import type { Staleness } from "../refresh";

export interface InstallReads {}

export interface InstallActions {}

export const installStaleness: Staleness<InstallActions> = {};
