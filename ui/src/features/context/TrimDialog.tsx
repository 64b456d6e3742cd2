import { useEffect, useState } from "react";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import { SwitchDialog } from "../switching/SwitchDialog";
import "../../components/Rates.css";

export function TrimDialog({ report, onClose }: { report: ContextReport; onClose: () => void }) {
  // What is applied must be what was previewed, so a newer report does not replace it.
  const [{ trim, budget }] = useState(report);
  useEffect(() => {
    if (!trim) onClose();
  }, [trim, onClose]);
  if (!trim) return null;

  const { request, summary, basis, before, after } = trim;
  const change = (from: number, to: number) => `${formatCount(from)} → ${formatCount(to)}`;
  return (
    <SwitchDialog request={request} title={summary} onClose={onClose}>
      <p>{basis}</p>
      <dl className="rates">
        <div>
          <dt>{t("trim-size", { limit: budget?.limit ?? 0 })}</dt>
          <dd className="rate">{change(before.wanted, after.wanted)}</dd>
        </div>
        <div>
          <dt>{t("trim-squeezed")}</dt>
          <dd className="rate">{change(before.squeezed, after.squeezed)}</dd>
        </div>
      </dl>
    </SwitchDialog>
  );
}
