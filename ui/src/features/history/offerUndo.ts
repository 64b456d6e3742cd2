import { notify, notifyFailure } from "../../components/Toasts";
import { t } from "../../i18n/messages";
import { refresh } from "../../ipc/cache";
import { call } from "../../ipc/commands";
import { staleAfterAction } from "../../ipc/staleness";

export interface Done {
  /** `null` if there was nothing to change. */
  operation: number | null;
  summary: string;
}

/** Tells what was done. The toast outlives the screen that caused it, so this uses no hook. */
export function offerUndo({ operation, summary }: Done) {
  if (operation === null) return notify({ tone: "good", title: t("switch-nothing") });
  const undo = async () => {
    await call("undo", { operation });
    notify({ tone: "good", title: t("undone"), body: summary });
    await refresh(staleAfterAction.undo);
  };
  const run = () => void undo().catch(notifyFailure);
  notify({ tone: "good", title: t("done"), body: summary, actions: [{ label: t("undo"), run }] });
}
