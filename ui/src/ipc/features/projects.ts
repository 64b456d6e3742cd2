import type { Staleness } from "../refresh";

export interface ProjectsReads {}

export interface ProjectsActions {}

export const projectsStaleness: Staleness<ProjectsActions> = {};
