import {
  BadgeCheck,
  Ban,
  Check,
  CircleArrowUp,
  CircleDashed,
  CircleHelp,
  Clock,
  Contrast,
  EyeOff,
  FileDiff,
  FileWarning,
  Info,
  Pause,
  ShieldAlert,
  ShieldCheck,
  ShieldX,
  TriangleAlert,
  Unlink,
  X,
} from "lucide-react";
import type { Look } from "../../components/Pill";
import type { ApprovalState } from "../../ipc/generated/ApprovalState";
import type { AuditStatus } from "../../ipc/generated/AuditStatus";
import type { Cause } from "../../ipc/generated/Cause";
import type { LoadState } from "../../ipc/generated/LoadState";
import type { Severity } from "../../ipc/generated/Severity";
import type { StatusKind } from "../../ipc/generated/StatusKind";
import type { Verdict } from "../../ipc/generated/Verdict";

// Red is kept for real risk and a skill that will not load: most skills with a flaw work well.
export const statusLook: Record<StatusKind, Look> = {
  risk: { tone: "bad", icon: ShieldX },
  caution: { tone: "warn", icon: ShieldAlert },
  changed: { tone: "warn", icon: FileDiff },
  wont_load: { tone: "bad", icon: X },
  stale: { tone: "warn", icon: TriangleAlert },
  incomplete: { tone: "warn", icon: Contrast },
  broken: { tone: "warn", icon: FileWarning },
  shadowed: { tone: "warn", icon: EyeOff },
  update: { tone: "neutral", icon: CircleArrowUp },
  untied: { tone: "neutral", icon: Unlink },
  current: { tone: "good", icon: Check },
  no_result: { tone: "neutral", icon: CircleDashed },
  disabled: { tone: "neutral", icon: Pause },
};

export const verdictLook: Record<Verdict, Look> = {
  current: statusLook.current,
  absent: statusLook.untied,
  incomplete: statusLook.incomplete,
  stale: statusLook.stale,
};

export const loadLook: Record<LoadState, Look> = {
  active: statusLook.current,
  disabled: statusLook.disabled,
  shadowed: statusLook.shadowed,
  unloadable: statusLook.wont_load,
};

export const approvalLook: Record<ApprovalState, Look> = {
  unapproved: { tone: "neutral", icon: Clock },
  sealed: { tone: "good", icon: BadgeCheck },
  unverified: { tone: "neutral", icon: CircleHelp },
  void: { tone: "warn", icon: Ban },
  broken: statusLook.broken,
};

export const severityLook: Record<Severity, Look> = {
  fail: { tone: "neutral", icon: CircleDashed },
  warn: { tone: "warn", icon: TriangleAlert },
  info: { tone: "neutral", icon: Info },
};

export const auditLook: Record<AuditStatus, Look> = {
  fail: statusLook.risk,
  warn: severityLook.warn,
  info: severityLook.info,
  pass: statusLook.current,
};

export const acceptedLook: Look = { tone: "neutral", icon: ShieldCheck };

export const causeLook: Record<Cause, Look> = {
  risk: statusLook.risk,
  caution: statusLook.caution,
  changed: statusLook.changed,
  drift: statusLook.changed,
  update: statusLook.update,
  stale: statusLook.stale,
  incomplete: statusLook.incomplete,
  wont_load: statusLook.wont_load,
  ageing: { tone: "neutral", icon: Clock },
  review: approvalLook.unapproved,
  broken: statusLook.broken,
  shadowed: statusLook.shadowed,
  open_miss: { tone: "neutral", icon: CircleHelp },
  unreadable: statusLook.broken,
};
