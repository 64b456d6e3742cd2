import { ArrowDown, ArrowUp, Check, Equal, TriangleAlert, X } from "lucide-react";
import type { Look } from "../../components/Pill";
import type { CompareChange } from "../../ipc/generated/CompareChange";
import type { ComparedCase } from "../../ipc/generated/ComparedCase";
import type { CompareVerdict } from "../../ipc/generated/CompareVerdict";
import { unmeasured } from "../results/looks";

export const verdictLook: Record<CompareVerdict, Look> = {
  regressed: { tone: "bad", icon: X },
  incomplete: { tone: "warn", icon: TriangleAlert },
  "not-measured": { tone: "warn", icon: TriangleAlert },
  safe: { tone: "good", icon: Check },
  "no-change": { tone: "neutral", icon: Equal },
};

const changeLook: Record<CompareChange, Look> = {
  "now-failing": { tone: "bad", icon: X },
  regressed: { tone: "bad", icon: ArrowDown },
  "now-passing": { tone: "good", icon: Check },
  improved: { tone: "good", icon: ArrowUp },
  unchanged: { tone: "neutral", icon: Equal },
};

export function caseLook({ change, is_regression }: ComparedCase): Look {
  if (change === "now-passing" && is_regression) return { tone: "warn", icon: ArrowDown };
  return change === null ? unmeasured : changeLook[change];
}
