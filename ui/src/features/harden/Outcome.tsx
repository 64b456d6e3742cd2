import { Check } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { FormDialog } from "../../components/FormDialog";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { HardenPage } from "../../ipc/generated/HardenPage";
import { offerUndo } from "../history/offerUndo";
import { FileDiffs } from "../viewer/Diff";

/** How it ended, and the edit that survived with what can be done about it. */
export function Outcome({ page }: { page: HardenPage }) {
  const { passed, headline, recommendation, stoppedBecause, missingCapability, files } = page;
  return (
    <>
      <Banner tone={passed ? "good" : "warn"} icon={passed ? Check : undefined}>
        <strong>{headline}</strong> {page.outcome !== "interrupted" && stoppedBecause}
        {missingCapability && <p>{t("harden-capability", { ...missingCapability })}</p>}
        {recommendation && <p>{recommendation.advice}</p>}
      </Banner>
      {files.length > 0 && (
        <section className="stack" aria-label={t("harden-edit")}>
          <div className="inline">
            <div className="grow">
              <h2>{t("harden-edit")}</h2>
              <p className="soft">{standingOf(page)}</p>
            </div>
            {page.state === "waiting" && <Decision page={page} />}
            {page.state === "accepted" && page.canCommit && <Commit page={page} />}
          </div>
          {page.movedOn && (
            <Banner tone="warn">
              <strong>{page.movedOn}</strong> {t("harden-moved-on-text")}
            </Banner>
          )}
          <FileDiffs files={files} />
        </section>
      )}
    </>
  );
}

function standingOf({ state, passed, committed }: HardenPage) {
  if (state === "discarded") return t("harden-edit-discarded");
  if (state === "waiting") return passed ? t("harden-edit-waiting") : t("harden-edit-partial");
  return committed
    ? t("harden-edit-committed", { commit: committed.slice(0, 10) })
    : t("harden-edit-accepted");
}

function Decision({ page: { id: hardening, movedOn } }: { page: HardenPage }) {
  const accept = useAction("accept_hardening", offerUndo);
  const discard = useAction("discard_hardening");
  return (
    <>
      <Button isPending={discard.isPending} onPress={() => discard.run({ hardening })}>
        {t("harden-discard")}
      </Button>
      <Button
        variant="primary"
        isDisabled={movedOn !== null}
        isPending={accept.isPending}
        onPress={() => accept.run({ hardening })}
      >
        {t("harden-accept")}
      </Button>
    </>
  );
}

function Commit({ page: { id: hardening, name } }: { page: HardenPage }) {
  const [isAsking, setAsking] = useState(false);
  const commit = useCommand("commit_hardening", { onSuccess: () => setAsking(false) });
  return (
    <>
      <Button onPress={() => setAsking(true)}>{t("harden-commit-open")}</Button>
      {isAsking && (
        <FormDialog
          title={t("harden-commit-title", { name })}
          action={t("harden-commit")}
          command={commit}
          onSubmit={() => commit.run({ hardening })}
          onClose={() => setAsking(false)}
        >
          <p>{t("harden-commit-text")}</p>
        </FormDialog>
      )}
    </>
  );
}
