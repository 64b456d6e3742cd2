import { Circle, CircleCheck, CircleHelp, CirclePlay, Eye, OctagonX } from "lucide-react";
import type { Look } from "../../components/Pill";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { PlanStatus } from "../../ipc/generated/PlanStatus";

/** Those that can be chosen, in the order that work passes through them. */
export const STATUSES: PlanStatus[] = ["todo", "active", "review", "blocked", "done"];

export const STATUS_ICONS: Record<PlanStatus, Look["icon"]> = {
  todo: Circle,
  active: CirclePlay,
  review: Eye,
  blocked: OctagonX,
  done: CircleCheck,
  unknown: CircleHelp,
};

export const statusName = (status: PlanStatus) => t(`plans-status-${status}`);

export const taskId = (id: number) => `T${id}`;

export const taskIds = (ids: number[]) => joinItems(ids.map(taskId));
