import { Progress } from "../../components/Progress";
import { t } from "../../i18n/messages";
import type { ScanProgress } from "../../ipc/generated/ScanProgress";

export function ScanStatus({ scan: { done, total } }: { scan: ScanProgress }) {
  const title = total === 0 ? t("scan-searching") : t("scan-reading");
  return (
    <div className="scan panel">
      <Progress title={title} done={done} total={total} />
      {total > 0 && <span className="count">{t("scan-count", { done, total })}</span>}
    </div>
  );
}
