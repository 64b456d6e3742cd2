import { RefreshCw } from "lucide-react";
import { Button } from "../../components/Button";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import type { UpdateProgress } from "../../ipc/generated/UpdateProgress";

interface Props {
  /** One skill, or else all. */
  id: string | null;
  /** A check that may have been started on another screen. */
  progress?: UpdateProgress | null;
}

/** Sources are contacted only through this button. */
export function CheckButton({ id, progress }: Props) {
  const check = useAction("check_updates");
  const stop = useAction("stop_update_check");
  if (!progress && !check.isPending) {
    return (
      <Button onPress={() => check.run({ id })}>
        <RefreshCw />
        {t("update-check")}
      </Button>
    );
  }
  return (
    <div className="inline">
      <span className="soft" role="status">
        {t("update-checking", { next: (progress?.done ?? 0) + 1, total: progress?.total ?? 1 })}
      </span>
      <Button onPress={() => stop.run()}>{t("update-stop")}</Button>
    </div>
  );
}
