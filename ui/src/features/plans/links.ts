import type { PlanTask } from "../../ipc/generated/PlanTask";

/** `to` needs something that `from` offers. */
export interface Link {
  from: number;
  to: number;
  symbols: string[];
  isMet: boolean;
}

/** One supplier for each need: the first that is done, or else the first. */
export function linksOf(tasks: PlanTask[]): Link[] {
  const links = new Map<string, Link>();
  for (const task of tasks) {
    for (const symbol of task.needs) {
      const offerers = tasks.filter((it) => it.id !== task.id && it.offers.includes(symbol));
      const supplier = offerers.find(({ status }) => status === "done") ?? offerers[0];
      if (!supplier) continue;
      const [key, isMet] = [`${supplier.id}>${task.id}`, supplier.status === "done"];
      const symbols = [...(links.get(key)?.symbols ?? []), symbol];
      links.set(key, { from: supplier.id, to: task.id, symbols, isMet });
    }
  }
  return [...links.values()];
}

/** Leaves out each link that a longer way already implies, which is most of a big graph's tangle. */
export function withoutShortcuts(links: Link[]): Link[] {
  const kept = new Set(links);
  for (const link of links) {
    kept.delete(link);
    if (!reachable(link.from, [...kept]).has(link.to)) kept.add(link);
  }
  return links.filter((link) => kept.has(link));
}

function reachable(start: number, links: Link[]): Set<number> {
  const reached = new Set([start]);
  // A set's loop also visits what is added during it.
  for (const id of reached) {
    for (const { from, to } of links) if (from === id) reached.add(to);
  }
  return reached;
}
