import { Label, ProgressBar } from "react-aria-components";
import { t } from "../../i18n/messages";
import type { ScanProgress } from "../../ipc/generated/ScanProgress";

export function ScanStatus({ scan: { done, total } }: { scan: ScanProgress }) {
  const isSearching = total === 0;
  return (
    <ProgressBar className="scan panel" value={done} maxValue={total} isIndeterminate={isSearching}>
      {({ percentage }) => (
        <>
          <Label>{isSearching ? t("scan-searching") : t("scan-reading")}</Label>
          <div className="scan-track">
            <div style={isSearching ? undefined : { width: `${percentage}%` }} />
          </div>
          {!isSearching && <span className="count">{t("scan-count", { done, total })}</span>}
        </>
      )}
    </ProgressBar>
  );
}
