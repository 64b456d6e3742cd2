import { Check, CircleDashed, FilePen, Pin, TriangleAlert } from "lucide-react";
import type { Look } from "../../components/Pill";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { UpdateState } from "../../ipc/generated/UpdateState";
import type { UpdateStatus } from "../../ipc/generated/UpdateStatus";
import { statusLook } from "../marks/looks";

export const updateLook: Record<UpdateState, Look> = {
  available: statusLook.update,
  failed: { tone: "warn", icon: TriangleAlert },
  drifted: { tone: "neutral", icon: FilePen },
  pinned: { tone: "neutral", icon: Pin },
  unchecked: { tone: "neutral", icon: CircleDashed },
  current: { tone: "good", icon: Check },
};

export const stateLabel = (state: UpdateState) => t("update-state-label", { state });

/** Such as "1.0.0 → 1.1.0". A folder's skill may have no version to name. */
export function versionStep({ installed, latest }: UpdateStatus): string | null {
  return installed && latest && installed !== latest ? `${installed} → ${latest}` : null;
}

/** The one thing to add to a status's word. */
export function detailOf(status: UpdateStatus): string | null {
  const { state, problem, edited, missing } = status;
  if (state === "failed") return problem;
  if (state === "available") return versionStep(status);
  if (missing.length > 0) return t("update-missing", { paths: joinItems(missing) });
  const [file = "", ...others] = edited;
  return edited.length > 0 ? t("update-edited", { file, others: others.length }) : null;
}
