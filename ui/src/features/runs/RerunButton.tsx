import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import type { Measurement } from "../../ipc/generated/Measurement";
import { ask, runKindOf } from "./asking";

export const isRerunnable = ({ kind, freshness: { verdict } }: Measurement) =>
  runKindOf(kind) !== undefined && (verdict === "stale" || verdict === "incomplete");

export function RerunButton({ id, result: { kind } }: { id: string; result: Measurement }) {
  return (
    <Button variant="link" onPress={() => ask({ to: "run", skills: [id], kind: runKindOf(kind) })}>
      {t("rerun")}
    </Button>
  );
}
