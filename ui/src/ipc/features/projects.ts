import type { Applied } from "../generated/Applied";
import type { ChangedFile } from "../generated/ChangedFile";
import type { ProjectAsk } from "../generated/ProjectAsk";
import type { ProjectChoices } from "../generated/ProjectChoices";
import type { ProjectPage } from "../generated/ProjectPage";
import type { ProjectPreview } from "../generated/ProjectPreview";
import type { ProjectSummary } from "../generated/ProjectSummary";
import { SKILLS, type Staleness } from "../refresh";

export interface ProjectsReads {
  projects(): ProjectSummary[];
  /** `null` for a folder that is not set up. */
  project_page(args: { id: string }): ProjectPage | null;
  project_choices(args: { id: string; catalog: string }): ProjectChoices;
  generated_diff(args: { id: string; path: string }): ChangedFile;
  preview_project(args: { ask: ProjectAsk }): ProjectPreview;
}

export interface ProjectsActions {
  apply_project(args: { ask: ProjectAsk; token: string }): Applied;
}

export const projectsStaleness: Staleness<ProjectsActions> = { apply_project: SKILLS };
