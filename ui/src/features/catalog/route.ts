export const PAGE_SIZE = 60;

export interface CatalogRoute {
  screen: "catalog";
  view: "skills" | "sources";
  search: string;
  /** The address of one source, or else all. */
  source: string | null;
  /** How many cards are shown, so that Back finds its place again. */
  limit: number;
}

/** A skill that a source offers. With no `file`, its overview. */
export interface OfferRoute {
  screen: "offer";
  id: string;
  file?: { path: string; line?: number };
}

export function catalogRoute(changes: Partial<CatalogRoute> = {}): CatalogRoute {
  return {
    screen: "catalog",
    view: "skills",
    search: "",
    source: null,
    limit: PAGE_SIZE,
    ...changes,
  };
}

export function offerRoute(id: string, file?: OfferRoute["file"]): OfferRoute {
  return { screen: "offer", id, file };
}
