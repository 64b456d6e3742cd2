import { useQuery } from "@tanstack/react-query";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import { afterApplying } from "../install/useAgreement";
import { FileDiffs } from "../viewer/Diff";

/** Takes back the user's edits to the installed version's files. */
export function RestoreDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const preview = useQuery({ ...read("preview_update", { id, reset: true }), gcTime: 0 });
  const apply = useCommand("apply_update", afterApplying(preview, onClose));
  const token = preview.data?.token;
  const decision = { resolutions: [], despite_audit: false, run_scripts: false };
  return (
    <FormDialog
      title={t("update-restore-title")}
      action={token ? t("update-restore") : null}
      isWide
      command={apply}
      onSubmit={() => token && apply.run({ id, reset: true, token, decision })}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {(review) => (
          <>
            <p className="soft">
              {review ? t("update-restore-text") : t("update-restore-nothing")}
            </p>
            {review && <FileDiffs files={review.incoming} />}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
