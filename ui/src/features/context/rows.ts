import type { ContextAbsence } from "../../ipc/generated/ContextAbsence";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import type { ContextRow } from "../../ipc/generated/ContextRow";
import type { ContextView } from "../../navigation/routes";

export type TableView = "listing" | "unused" | "off";

/** The rows of each view that is a table, costliest first. */
export function rowsByView({ skills, disabled }: ContextReport): Record<TableView, ContextRow[]> {
  const listing = [...skills].sort((a, b) => b.wanted - a.wanted);
  const isUnused = ({ usage, wanted }: ContextRow) =>
    usage.kind === "counted" && usage.uses === 0 && wanted > 0;
  return { listing, unused: listing.filter(isUnused), off: disabled.map(rowOfDisabled) };
}

export function isUsageKnown({ skills }: ContextReport): boolean {
  return skills.some(({ usage }) => usage.kind === "counted");
}

export function matching(rows: ContextRow[], search: string): ContextRow[] {
  const wanted = search.trim().toLowerCase();
  return rows.filter(({ name }) => name.toLowerCase().includes(wanted));
}

function rowOfDisabled(absence: ContextAbsence): ContextRow {
  const nothing = { line: null, cost: 0, wanted: 0 };
  return { ...absence, ...nothing, listed: "hidden", position: "off", usage: { kind: "unknown" } };
}

export const isTable = (view: ContextView): view is TableView =>
  view === "listing" || view === "unused" || view === "off";
