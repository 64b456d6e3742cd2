import { useState } from "react";
import { Dropdown } from "../../components/Choices";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import type { Guard } from "../../ipc/generated/Guard";
import type { MissView } from "../../ipc/generated/MissView";
import { useSaving } from "../history/useSaving";

const PROMPT_SHOWN = 70;

interface Props {
  skill: string;
  miss: MissView;
  guards: Guard[];
  onClose: () => void;
}

export function CloseMissDialog({ skill, miss, guards, onClose }: Props) {
  // The eval that guards a miss is most often the one just added.
  const newest = guards.findLast(({ prompt }) => prompt !== null) ?? guards[0];
  const [guard, setGuard] = useState(newest?.id ?? "");
  const [commit, setCommit] = useState("");
  const close = useSaving("close_miss", onClose);
  const options = guards.map(({ id, prompt }) => ({
    value: id,
    label: `${id} · ${prompt?.slice(0, PROMPT_SHOWN) ?? t("miss-guard-golden")}`,
  }));
  return (
    <FormDialog
      title={t("miss-close-title", { id: miss.id })}
      action={t("miss-close-action")}
      command={close}
      onSubmit={() => close.run({ id: skill, miss: miss.id, guard, commit: commit.trim() || null })}
      onClose={onClose}
    >
      <p className="soft">{miss.what}</p>
      <div className="field">
        <strong>{t("miss-guard")}</strong>
        <Dropdown
          variant="plain"
          label={t("miss-guard")}
          options={options}
          value={guard}
          onChange={setGuard}
        />
      </div>
      <Field
        label={t("miss-commit")}
        placeholder={t("miss-optional")}
        value={commit}
        onChange={setCommit}
      />
    </FormDialog>
  );
}
