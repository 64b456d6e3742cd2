import { Check, Equal, Hand, LoaderCircle, X } from "lucide-react";
import type { Look } from "../../components/Pill";
import type { HardenState } from "../../ipc/generated/HardenState";

export const stateLook: Record<HardenState, Look> = {
  running: { tone: "neutral", icon: LoaderCircle },
  unchanged: { tone: "neutral", icon: Equal },
  waiting: { tone: "warn", icon: Hand },
  accepted: { tone: "good", icon: Check },
  discarded: { tone: "neutral", icon: X },
};
