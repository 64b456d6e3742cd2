import { create } from "zustand";
import { notifyFailure } from "../../components/Toasts";
import { call } from "../../ipc/commands";
import type { Measure } from "../../ipc/generated/Measure";
import type { RunSelection } from "../../ipc/generated/RunSelection";
import { type LibraryFilters, NO_FILTERS } from "../../navigation/routes";

export type RunKind = Measure["kind"];
export const RUN_KINDS: RunKind[] = ["tasks", "triggers", "behaviour", "gain", "probe"];

export interface RunQuestion {
  skills: string[];
  kind?: RunKind;
  selection?: RunSelection;
  /** For a suite, which of the skill's. */
  node?: string;
}

/** A skill, and the names of two of its versions. */
export interface CompareQuestion {
  id: string;
  before: string;
  after: string;
}

type Question =
  | ({ to: "compare" } & CompareQuestion)
  | ({ to: "run" } & RunQuestion)
  | { to: "harden"; skill: string }
  | { to: "resume"; run: string }
  | { to: "draft"; skills: string[] };

/** The dialog that is open. It belongs to the window, so that a toast can open it too. */
export const useQuestion = create<Question | null>(() => null);

export const ask = (question: Question) => useQuestion.setState(question, true);
export const stopAsking = () => useQuestion.setState(null, true);

export const runKindOf = (kind: string) =>
  [...RUN_KINDS, "suite" as const].find((known) => known === kind);

/** Offers the kind of run whose result is no longer current. */
export function askToRerun(id: string) {
  call("skill", { id }).then(({ results }) => {
    const outdated = results.filter(({ freshness }) => freshness.verdict !== "current");
    const result = outdated.find(({ kind }) => runKindOf(kind));
    const kind = result && runKindOf(result.kind);
    ask({ to: "run", skills: [id], kind, node: result?.suite?.node });
  }, notifyFailure);
}

export function askToRerunStale() {
  skillsMatching({ ...NO_FILTERS, filter: "stale" }).then(
    (skills) => ask({ to: "run", skills, selection: "stale" }),
    notifyFailure,
  );
}

const PAGE = 200;

export async function skillsMatching(filters: LibraryFilters): Promise<string[]> {
  const ids: string[] = [];
  for (let offset = 0; ; offset += PAGE) {
    const { cards, total } = await call("library", { query: { ...filters, offset, limit: PAGE } });
    // A suite has no level, and is no skill.
    ids.push(...cards.filter(({ level }) => level !== null).map(({ id }) => id));
    if (offset + PAGE >= total) return ids;
  }
}
