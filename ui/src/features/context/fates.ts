import { Check, CircleOff, EyeOff, Scissors, Tag } from "lucide-react";
import type { Look } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { ContextRow } from "../../ipc/generated/ContextRow";

/** What becomes of a skill's line. A name alone is a loss only if the budget forced it. */
export const FATES = ["described", "named", "cut", "undescribed", "dropped", "hidden"] as const;
export type Fate = (typeof FATES)[number];

export function fateOf({ listed, cost, wanted }: ContextRow): Fate {
  if (listed !== "name_only") return listed;
  return cost < wanted ? "undescribed" : "named";
}

export const fateLook: Record<Fate, Look> = {
  described: { tone: "good", icon: Check },
  named: { tone: "neutral", icon: Tag },
  cut: { tone: "warn", icon: Scissors },
  undescribed: { tone: "warn", icon: Tag },
  dropped: { tone: "warn", icon: CircleOff },
  hidden: { tone: "neutral", icon: EyeOff },
};

export function fateLabel(fate: Fate, count: number): string {
  return t("fate", { fate, count });
}
