import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Dropdown } from "../../components/Choices";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { AuditHit } from "../../ipc/generated/AuditHit";
import type { Card } from "../../ipc/generated/Card";
import { VisibleText } from "../viewer/invisible";
import { Quote } from "./Hit";

/** A hit, and the title of its check. */
export interface Accepting {
  title: string;
  hit: AuditHit;
}

const OWN_SETTINGS = "own";

export function AcceptDialog(props: Accepting & { card: Card; onClose: () => void }) {
  const { card, title, hit, onClose } = props;
  const [reason, setReason] = useState("");
  const [wasTried, setTried] = useState(false);
  const [keptIn, setKeptIn] = useState(OWN_SETTINGS);
  const accept = useCommand("accept_finding", { onSuccess: onClose });
  const folders = useQuery(read("overview")).data?.folders ?? [];
  // A skill cannot vouch for itself, so its own folder is no place for this.
  const projects = folders.filter(
    ({ id, name }) => card.folders.includes(name) && id !== card.path,
  );
  const project = keptIn === OWN_SETTINGS ? null : keptIn;
  const hasReason = reason.trim() !== "";

  const submit = () => {
    setTried(true);
    if (hasReason) accept.run({ id: card.id, key: hit.key, reason, project });
  };
  return (
    <FormDialog
      title={t("accept-title", { check: title })}
      action={t("accept")}
      command={accept}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        <VisibleText text={hit.why} />
      </p>
      <Quote text={hit.match} />
      <Field
        label={t("accept-reason")}
        placeholder={t("accept-reason-placeholder")}
        error={wasTried && !hasReason ? t("accept-reason-missing") : undefined}
        value={reason}
        onChange={setReason}
        autoFocus
      />
      {projects.length > 0 && (
        <div className="inline">
          <strong>{t("accept-kept-in")}</strong>
          <Dropdown
            variant="plain"
            label={t("accept-kept-in")}
            options={[
              { value: OWN_SETTINGS, label: t("accept-in-settings") },
              ...projects.map(({ id, name }) => ({
                value: id,
                label: t("accept-in-project", { name }),
              })),
            ]}
            value={keptIn}
            onChange={setKeptIn}
          />
        </div>
      )}
      <p className="soft small">
        {project === null ? t("accept-own-text") : t("accept-project-text")} {t("accept-lapses")}
      </p>
    </FormDialog>
  );
}
