import { useState } from "react";
import { notify } from "../../components/Toasts";
import { t } from "../../i18n/messages";
import type { InstallConsent } from "../../ipc/generated/InstallConsent";
import type { InstallOutcome } from "../../ipc/generated/InstallOutcome";
import type { UiError } from "../../ipc/generated/UiError";
import type { UpdateOutcome } from "../../ipc/generated/UpdateOutcome";
import { offerUndo } from "../history/offerUndo";

const NOTHING: InstallConsent = { despite_audit: false, discard_edits: false, run_scripts: false };
const LONGEST_OUTPUT = 400;

export interface Agreement {
  consent: InstallConsent;
  toggle: (part: keyof InstallConsent) => void;
}

/** The extra yeses to one preview. Another preview starts with none. */
export function useAgreement(token: string | undefined): Agreement {
  const [given, setGiven] = useState({ token, consent: NOTHING });
  const consent = given.token === token ? given.consent : NOTHING;
  return {
    consent,
    toggle: (part) => setGiven({ token, consent: { ...consent, [part]: !consent[part] } }),
  };
}

/** Tells what was done and goes on, or shows the preview anew if it was out of date. */
export function afterApplying(preview: { refetch: () => unknown }, goOn: () => void) {
  return {
    onSuccess: (outcome: InstallOutcome | UpdateOutcome) => {
      const scripts = "scripts" in outcome ? outcome.scripts : [outcome.script ?? []].flat();
      for (const { path, output } of scripts.filter((script) => !script.succeeded)) {
        const title = t("installing-script-failed", { path });
        notify({ tone: "warn", title, body: output.slice(-LONGEST_OUTPUT) });
      }
      offerUndo(outcome);
      goOn();
    },
    onError: ({ code }: UiError) => void (code === "changed" && preview.refetch()),
  };
}
