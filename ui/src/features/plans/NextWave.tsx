import { t } from "../../i18n/messages";
import type { PlanBoard } from "../../ipc/generated/PlanBoard";
import { taskIds } from "./looks";

export function NextWave({ board }: { board: PlanBoard }) {
  return (
    <p className="plan-wave" role="status">
      {sentence(board)}
    </p>
  );
}

function sentence({ tasks, readiness }: PlanBoard): string {
  if (!tasks.some(({ status }) => status === "todo")) return "";
  if (!readiness.has_graph) return t("plans-no-graph");
  const { next } = readiness;
  const named = { tasks: taskIds(next), count: next.length };
  if (readiness.flip_in_flight) return t("plans-wave-flip-in-flight");
  if (next.length === 0) return t("plans-wave-none");
  if (readiness.wave.length === 0) return t("plans-wave-flip", named);
  return readiness.is_serial ? t("plans-wave-serial", named) : t("plans-wave", named);
}
