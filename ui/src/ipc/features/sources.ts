import type { CatalogPage } from "../generated/CatalogPage";
import type { CatalogPreview } from "../generated/CatalogPreview";
import type { CatalogQuery } from "../generated/CatalogQuery";
import type { Contributed } from "../generated/Contributed";
import type { Contribution } from "../generated/Contribution";
import type { ContributionChoice } from "../generated/ContributionChoice";
import type { ExportedSkill } from "../generated/ExportedSkill";
import type { FetchJob } from "../generated/FetchJob";
import type { FetchRequest } from "../generated/FetchRequest";
import type { FileContent } from "../generated/FileContent";
import type { SourceList } from "../generated/SourceList";
import type { SourceView } from "../generated/SourceView";
import type { Refreshable, Staleness } from "../refresh";

/** `to` is a repository as the user typed it, in place of the one on record. */
export type Contributing = { id: string; to: string | null };
type Chosen = Contributing & { choice: ContributionChoice };

export interface SourcesReads {
  sources(): SourceList;
  fetch_jobs(): FetchJob[];
  catalog(args: { query: CatalogQuery }): CatalogPage;
  catalog_preview(args: { id: string }): CatalogPreview;
  catalog_file(args: { id: string; path: string }): FileContent;
  preview_contribution(args: Contributing): Contribution;
}

/** Those that open a chooser answer `null` if the user cancels it. */
export interface SourcesActions {
  start_fetch(args: { request: FetchRequest }): null;
  stop_fetch(args: { id: number }): null;
  remove_source(args: { address: string }): SourceView;
  pick_source_folder(): SourceView | null;
  pick_source_archive(): SourceView | null;
  export_skill(args: { id: string }): ExportedSkill | null;
  send_contribution(args: Chosen): Contributed;
  save_contribution(args: Chosen): Contributed | null;
  stop_contributions(): null;
}

export const SOURCES: Refreshable[] = ["sources", "fetch_jobs", "catalog"];

export const sourcesStaleness: Staleness<SourcesActions> = {
  start_fetch: ["fetch_jobs"],
  stop_fetch: ["fetch_jobs"],
  remove_source: SOURCES,
  pick_source_folder: SOURCES,
  pick_source_archive: SOURCES,
  export_skill: ["history"],
  send_contribution: [],
  save_contribution: ["history"],
  stop_contributions: [],
};
