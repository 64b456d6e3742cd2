import { t } from "../../i18n/messages";
import { InstallForm } from "./InstallForm";

export function InstallDialog({ offerIds, onClose }: { offerIds: string[]; onClose: () => void }) {
  return (
    <InstallForm
      title={t("installing-title", { count: offerIds.length })}
      action={t("installing-install")}
      requestOf={(options) => ({ kind: "offers", offers: offerIds, options })}
      onClose={onClose}
    />
  );
}
