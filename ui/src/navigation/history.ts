import { create } from "zustand";
import { libraryRoute, type Route } from "./routes";

/** One stop in the history. */
interface Visit {
  key: number;
  route: Route;
  /** What Back restores. Nothing renders from it, so it is changed in place. */
  memory: { scrollTop: number; openedCard: string | null };
}

interface History {
  past: Visit[];
  present: Visit;
  future: Visit[];
}

const MOST_VISITS_KEPT = 100;

export const useHistory = create<History>(() => ({
  past: [],
  present: visit(0, libraryRoute()),
  future: [],
}));

export const useVisit = () => useHistory((history) => history.present);

export function navigate(route: Route) {
  useHistory.setState(({ past, present }) => ({
    past: [...past, present].slice(-MOST_VISITS_KEPT),
    present: visit(present.key + 1, route),
    future: [],
  }));
}

/** Changes a filter or a tab without adding a stop for Back. */
export function amend(route: Route) {
  useHistory.setState(({ present }) => ({ present: { ...present, route } }));
}

export function goBack() {
  const { past, present, future } = useHistory.getState();
  const previous = past.at(-1);
  if (!previous) return;
  useHistory.setState({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function goForward() {
  const { past, present, future } = useHistory.getState();
  const [next, ...rest] = future;
  if (next) useHistory.setState({ past: [...past, present], present: next, future: rest });
}

function visit(key: number, route: Route): Visit {
  return { key, route, memory: { scrollTop: 0, openedCard: null } };
}
