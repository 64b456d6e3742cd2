import {
  Check,
  CircleDashed,
  FileWarning,
  Link2,
  Lock,
  Pencil,
  RefreshCw,
  Trash2,
} from "lucide-react";
import type { Look } from "../../components/Pill";
import type { GeneratedState } from "../../ipc/generated/GeneratedState";

export const stateLook: Record<GeneratedState, Look> = {
  current: { tone: "good", icon: Check },
  foreign: { tone: "neutral", icon: Lock },
  outdated: { tone: "warn", icon: RefreshCw },
  missing: { tone: "warn", icon: CircleDashed },
  obsolete: { tone: "warn", icon: Trash2 },
  "hand-edited": { tone: "warn", icon: Pencil },
  symlink: { tone: "warn", icon: Link2 },
  unreadable: { tone: "warn", icon: FileWarning },
};
