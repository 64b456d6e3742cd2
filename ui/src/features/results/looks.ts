import {
  ArrowDown,
  ArrowUp,
  Check,
  CircleDashed,
  CircleHelp,
  Contrast,
  Equal,
  EyeOff,
  Gauge,
  LoaderCircle,
  Pause,
  TriangleAlert,
  X,
} from "lucide-react";
import type { Look } from "../../components/Pill";
import type { RunState } from "../../ipc/generated/RunState";
import type { SkillEffect } from "../../ipc/generated/SkillEffect";
import type { TriggerGrade } from "../../ipc/generated/TriggerGrade";

export const passed: Look = { tone: "good", icon: Check };
export const failed: Look = { tone: "warn", icon: X };
export const scored: Look = { tone: "neutral", icon: Gauge };
export const unmeasured: Look = { tone: "neutral", icon: CircleDashed };

export const runStateLook: Record<RunState, Look> = {
  running: { tone: "neutral", icon: LoaderCircle },
  finished: { tone: "neutral", icon: Check },
  incomplete: { tone: "warn", icon: Contrast },
  stopped: { tone: "warn", icon: TriangleAlert },
  interrupted: { tone: "warn", icon: Pause },
};

export const effectLook: Record<SkillEffect, Look> = {
  not_measured: unmeasured,
  never_fired: { tone: "warn", icon: EyeOff },
  helped: { tone: "good", icon: ArrowUp },
  may_have_helped: { tone: "neutral", icon: ArrowUp },
  fired_without_helping: { tone: "neutral", icon: Equal },
  no_difference: { tone: "neutral", icon: Equal },
  behind: { tone: "warn", icon: ArrowDown },
};

export const gradeLook: Record<TriggerGrade, Look> = {
  "triggers well": passed,
  "triggers fair": { tone: "neutral", icon: Contrast },
  "triggers poorly": failed,
  "insufficient data": unmeasured,
  "sets disagree": { tone: "warn", icon: CircleHelp },
  "not graded": unmeasured,
};
