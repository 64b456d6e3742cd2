import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { DialogButton } from "../../components/DialogButton";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { Facts } from "../../components/Page";
import { Failure, Loading } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { call } from "../../ipc/commands";
import type { Adoptable } from "../../ipc/generated/Adoptable";
import type { AdoptionPreview } from "../../ipc/generated/AdoptionPreview";
import { useSaving } from "../history/useSaving";
import { useShortPath } from "../marks/Path";

export function AdoptButton({ skill }: { skill: Adoptable }) {
  return (
    <DialogButton
      aria-label={t("adopt-title", { name: skill.name })}
      dialog={(close) => <AdoptDialog skill={skill} onClose={close} />}
    >
      {t("adopt-open")}
    </DialogButton>
  );
}

/** The source is named, and fetched on a yes; then the person sees what was found, and adopts. */
function AdoptDialog({ skill, onClose }: { skill: Adoptable; onClose: () => void }) {
  const { id, name, source } = skill;
  const [typed, setTyped] = useState(source ?? "");
  const [sought, setSought] = useState<string | null>(null);
  const request = { id, from: typed === source ? null : typed };
  const isSought = sought === typed;
  const preview = useQuery({ ...read("preview_adoption", request), enabled: isSought, gcTime: 0 });
  const adopt = useSaving("adopt_skill", onClose);
  const close = () => {
    if (preview.isFetching) void call("stop_update_check");
    onClose();
  };
  const found = isSought && preview.data;
  return (
    <FormDialog
      title={t("adopt-title", { name })}
      action={found ? t("adopt-confirm") : t("adopt-look")}
      isBlocked={typed.trim() === "" || (isSought && !found)}
      command={adopt}
      onSubmit={() => (found ? adopt.run(request) : setSought(typed))}
      onClose={close}
    >
      <p className="soft">{t("adopt-text")}</p>
      <Field
        label={t("adopt-source")}
        hint={source ? t("adopt-source-known") : t("adopt-source-unknown")}
        value={typed}
        onChange={setTyped}
        autoFocus
      />
      {preview.isFetching && <Loading label={t("adopt-looking")} />}
      {isSought && preview.isError && !preview.isFetching && (
        <Failure error={preview.error} onRetry={() => preview.refetch()} />
      )}
      {found && <Findings preview={found} />}
    </FormDialog>
  );
}

function Findings({ preview }: { preview: AdoptionPreview }) {
  const short = useShortPath();
  const list = (items: string[]) =>
    items.length > 0 && items.map((item) => <p key={item}>{short(item)}</p>);
  return (
    <>
      <Banner tone={preview.proof === "none" ? "warn" : "neutral"}>{preview.explanation}</Banner>
      <Facts
        facts={[
          [t("adopt-places"), list([...preview.places, ...preview.extras])],
          [t("adopt-your-edits"), list(preview.edited)],
          [t("adopt-added"), list(preview.added)],
          [t("adopt-update"), preview.has_update && t("adopt-update-waits")],
          [t("adopt-notes"), list(preview.notes)],
        ]}
      />
    </>
  );
}
