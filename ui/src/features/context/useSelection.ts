import { useMemo, useRef, useState } from "react";

export type Selection = ReturnType<typeof useSelection>;

/** Only rows in the list count, so a filter cannot hide a skill that is about to be switched. */
export function useSelection(rows: { id: string }[]) {
  const [marked, setMarked] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef<string | null>(null);
  const all = useMemo(() => [...new Set(rows.map(({ id }) => id))], [rows]);
  const ids = useMemo(() => all.filter((id) => marked.has(id)), [all, marked]);
  const isAll = ids.length > 0 && ids.length === all.length;

  const set = (chosen: string[], isOn: boolean) => {
    const next = new Set(marked);
    for (const id of chosen) next[isOn ? "add" : "delete"](id);
    setMarked(next);
  };
  const toggle = (id: string) => {
    anchor.current = id;
    set([id], !marked.has(id));
  };
  /** From the row toggled last to this one. */
  const toggleRange = (id: string) => {
    const [from, to] = [all.indexOf(anchor.current ?? id), all.indexOf(id)];
    if (from < 0) return toggle(id);
    set(all.slice(Math.min(from, to), Math.max(from, to) + 1), !marked.has(id));
  };
  return {
    ids,
    isAll,
    has: (id: string) => marked.has(id),
    toggle,
    toggleRange,
    toggleAll: () => set(all, !isAll),
    clear: () => setMarked(new Set()),
  };
}
