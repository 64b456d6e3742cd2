import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { InstallForm } from "./InstallForm";
import { ReconcileDialog } from "./ReconcileDialog";
import { RemoveDialog } from "./RemoveDialog";

/** On a skill's page, below the agents that load it. */
export function PlaceActions({ page }: { page: SkillPage }) {
  const { card } = page;
  const standing = useQuery(read("install_standing", { id: card.id })).data;
  const [open, setOpen] = useState<"share" | "reconcile" | "remove" | "delete" | null>(null);
  const onClose = () => setOpen(null);
  if (!standing) return null;
  const { is_installed, project, places } = standing;
  const canDelete = !is_installed && page.read_only === null && page.parent === null;
  return (
    <div className="block inline installing-actions">
      <Button onPress={() => setOpen("share")}>{t("sharing-open")}</Button>
      {page.drifted_copies.length > 0 && (
        <Button onPress={() => setOpen("reconcile")}>{t("reconciling-open")}</Button>
      )}
      {places.length > 0 && (
        <Button onPress={() => setOpen("remove")}>
          {is_installed ? t("removing-open") : t("removing-shared-open")}
        </Button>
      )}
      {canDelete && <Button onPress={() => setOpen("delete")}>{t("removing-folder-open")}</Button>}

      {open === "share" && (
        <InstallForm
          title={t("sharing-title", { name: card.name })}
          action={t("sharing-apply")}
          initial={{ agents: [], project }}
          requestOf={(options) => ({ kind: "skill", id: card.id, options })}
          onClose={onClose}
        />
      )}
      {open === "reconcile" && <ReconcileDialog page={page} onClose={onClose} />}
      {open === "remove" && <RemoveDialog card={card} places={places} onClose={onClose} />}
      {open === "delete" && <RemoveDialog card={card} places={null} onClose={onClose} />}
    </div>
  );
}
