import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import type { Measurement } from "../../ipc/generated/Measurement";
import { ask, runKindOf } from "./asking";

export const isRerunnable = ({ kind, freshness: { verdict } }: Measurement) =>
  runKindOf(kind) !== undefined && (verdict === "stale" || verdict === "incomplete");

export function RerunButton({ id, result }: { id: string; result: Measurement }) {
  const which = { kind: runKindOf(result.kind), node: result.suite?.node };
  return (
    <Button variant="link" onPress={() => ask({ to: "run", skills: [id], ...which })}>
      {t("rerun")}
    </Button>
  );
}
