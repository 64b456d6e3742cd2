import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { DropdownField } from "../../components/Choices";
import { Tick } from "../../components/Fields";
import { FoldedList } from "../../components/Folded";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { useShortPath } from "../marks/Path";
import { FileDiffs } from "../viewer/Diff";
import { Edits } from "./Parts";
import { afterApplying, useAgreement } from "./useAgreement";

export function ReconcileDialog({ page, onClose }: { page: SkillPage; onClose: () => void }) {
  const short = useShortPath();
  const [id, setId] = useState(page.card.id);
  const [skipped, setSkipped] = useState<string[]>([]);
  const preview = useQuery({
    ...read("preview_reconciling", { id, skipped }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { token, copies = [], has_changes } = preview.data ?? {};
  const agreement = useAgreement(token);
  const { consent } = agreement;
  const apply = useCommand("apply_reconciling", afterApplying(preview, onClose));
  const edited = copies.filter((copy) => copy.is_chosen && copy.has_edits).map(({ path }) => path);
  const isHeld = edited.length > 0 && !consent.discard_edits;
  const toggle = (copy: string) =>
    setSkipped(skipped.includes(copy) ? skipped.filter((it) => it !== copy) : [...skipped, copy]);
  const versions = [page.card, ...page.drifted_copies];
  return (
    <FormDialog
      isWide
      title={t("reconciling-title", { name: page.card.name })}
      action={t("reconciling-apply")}
      isBlocked={!has_changes || preview.isPlaceholderData || isHeld}
      command={apply}
      onSubmit={() => token && apply.run({ id, skipped, token, consent })}
      onClose={onClose}
    >
      <DropdownField
        label={t("reconciling-keep")}
        options={versions.map((version) => ({ value: version.id, label: short(version.path) }))}
        value={id}
        onChange={setId}
      />
      <p className="soft">{t("reconciling-text")}</p>
      <Loaded query={preview}>
        {() => (
          <div className="installing stack" aria-busy={preview.isPlaceholderData}>
            {copies.length === 0 && <p>{t("reconciling-none")}</p>}
            <FoldedList items={copies} className="stack">
              {({ id: copy, path, blocked, is_chosen, files }) => (
                <li key={copy} className="stack">
                  {blocked === null ? (
                    <Tick
                      label={t("reconciling-change", { path: short(path) })}
                      isOn={!skipped.includes(copy)}
                      onToggle={() => toggle(copy)}
                    />
                  ) : (
                    <p className="soft">
                      {t("reconciling-blocked", { path: short(path), reason: short(blocked) })}
                    </p>
                  )}
                  {is_chosen && <FileDiffs files={files} />}
                </li>
              )}
            </FoldedList>
            <Edits paths={edited} agreement={agreement} />
          </div>
        )}
      </Loaded>
    </FormDialog>
  );
}
