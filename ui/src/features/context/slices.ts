import type { ContextRow } from "../../ipc/generated/ContextRow";
import { FATES, type Fate, fateOf } from "./fates";

/** One skill's part of a bar, or that of all the skills too small to draw. */
interface Slice {
  fate: Fate;
  amount: number;
  names: string[];
}

/** A narrower slice would be all border. It also bounds how many there are. */
const NARROWEST_SHARE = 1 / 250;

/** By fate, then costliest first. `scale` is the amount that fills the chart. */
export function slicesOf(rows: ContextRow[], measure: "cost" | "wanted", scale: number): Slice[] {
  const costly = rows.filter((row) => row[measure] > 0).sort((a, b) => b[measure] - a[measure]);
  return FATES.flatMap((fate) => {
    const own: Slice[] = [];
    const rest: Slice = { fate, amount: 0, names: [] };
    for (const { name, [measure]: amount } of costly.filter((row) => fateOf(row) === fate)) {
      if (amount >= scale * NARROWEST_SHARE) {
        own.push({ fate, amount, names: [name] });
      } else {
        rest.amount += amount;
        rest.names.push(name);
      }
    }
    return rest.amount > 0 ? [...own, rest] : own;
  });
}
