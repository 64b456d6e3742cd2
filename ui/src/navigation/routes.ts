import type { CatalogRoute, OfferRoute } from "../features/catalog/route";
import { liveRunRoute, type PlansRoute } from "../features/plans/route";
import type { ContextQuery } from "../ipc/generated/ContextQuery";
import type { Destination } from "../ipc/generated/Destination";
import type { LibraryQuery } from "../ipc/generated/LibraryQuery";
import type { MissView } from "../ipc/generated/MissView";
import type { Target } from "../ipc/generated/Target";

export type Route =
  | LibraryRoute
  | SkillRoute
  | ContextRoute
  | CatalogRoute
  | OfferRoute
  | ProjectRoute
  | PlansRoute
  | { screen: "inbox" | "history" | "settings" };

export type LibraryFilters = Omit<LibraryQuery, "offset" | "limit">;

interface LibraryRoute {
  screen: "library";
  filters: LibraryFilters;
}

export interface SkillRoute {
  screen: "skill";
  id: string;
  tab:
    | "overview"
    | "files"
    | "audit"
    | "changes"
    | "update"
    | "evals"
    | "compare"
    | "goldens"
    | "misses";
  file?: { path: string; line?: number; isEditing?: boolean };
  /** Which part of the Evals tab. With none, the results if there are any. */
  view?: "results" | "cases" | "harden";
  /** The run or hardening to show, in place of the latest. */
  run?: string;
  /** The Compare tab's two versions, or an earlier comparison in their place. */
  compare?: { before?: string; after?: string; comparison?: string };
  /** Open the form for an eval that closes this miss, on arrival. */
  fromMiss?: MissView;
  /** Open the approval dialog on arrival. */
  review?: boolean;
}

/** With no id, the list of projects. */
interface ProjectRoute {
  screen: "projects";
  id?: string;
}

export type ContextView = "listing" | "unused" | "off" | "clashes" | "unloadable" | "overlaps";

export interface ContextRoute {
  screen: "context";
  query: ContextQuery;
  view: ContextView;
  search: string;
  /** The trim's preview is open. */
  trim?: boolean;
}

export const NO_FILTERS: LibraryFilters = {
  search: "",
  filter: "all",
  level: null,
  agent: null,
  plugin: null,
  folder: null,
  sort: "attention",
};

export function libraryRoute(filters: Partial<LibraryFilters> = {}): LibraryRoute {
  return { screen: "library", filters: { ...NO_FILTERS, ...filters } };
}

export function contextRoute(agent: string | null = null): ContextRoute {
  return { screen: "context", query: { agent, project: null }, view: "listing", search: "" };
}

export function projectRoute(id?: string): ProjectRoute {
  return { screen: "projects", id };
}

export function fileRoute(id: string, path: string, line?: number): SkillRoute {
  return { screen: "skill", id, tab: "files", file: { path, line } };
}

export function editorRoute(id: string, path: string, line?: number): SkillRoute {
  return { screen: "skill", id, tab: "files", file: { path, line, isEditing: true } };
}

export function resultsRoute(id: string, run?: string): SkillRoute {
  return { screen: "skill", id, tab: "evals", view: "results", run };
}

export function casesRoute(id: string): SkillRoute {
  return { screen: "skill", id, tab: "evals", view: "cases" };
}

export function skillRoute(id: string, target: Target = { kind: "overview" }): SkillRoute {
  switch (target.kind) {
    case "overview":
    case "audit":
    case "changes":
    case "update":
    case "goldens":
    case "misses":
      return { screen: "skill", id, tab: target.kind };
    case "project":
      return skillRoute(id);
    case "file":
      return fileRoute(id, target.path, target.line);
    case "review":
      return { screen: "skill", id, tab: "goldens", review: true };
  }
}

export function routeOf(destination: Destination): Route {
  switch (destination.kind) {
    case "inbox":
      return { screen: "inbox" };
    case "skill":
      return skillRoute(destination.id);
    case "plan":
      return liveRunRoute(destination.tree);
    case "folder":
      return libraryRoute({ folder: destination.path });
  }
}
