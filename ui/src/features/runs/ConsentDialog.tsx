import { type ReactNode, useState } from "react";
import { Button } from "../../components/Button";
import { SwitchRow } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import type { RunConsent } from "../../ipc/generated/RunConsent";
import type { SkillEstimate } from "../../ipc/generated/SkillEstimate";
import type { UiError } from "../../ipc/generated/UiError";
import { VisibleText } from "../viewer/invisible";
import { stopAsking } from "./asking";
import { Estimate, EstimateBox, willRun } from "./Estimate";
import type { EstimateState } from "./useEstimate";

interface Props {
  title: string;
  action: string;
  state: EstimateState<
    "estimate_run" | "estimate_resume" | "estimate_harden" | "estimate_comparison"
  >;
  command: { isPending: boolean; error: UiError | null };
  onConsent: (consent: RunConsent) => void;
  children: ReactNode;
}

/** A form, what it would spend, and the yes. A skill's own commands need a yes of their own. */
export function ConsentDialog({ title, action, state, command, onConsent, children }: Props) {
  const { estimate } = state;
  // The leave is for one estimate: another may list other commands.
  const [allowedToken, setAllowedToken] = useState<string | null>(null);
  const isAllowed = estimate?.token === allowedToken;
  const commanding = estimate?.skills.filter(({ commands }) => commands.length > 0) ?? [];
  const isReady = !!estimate?.skills.some(willRun) && (isAllowed || commanding.length === 0);
  return (
    <FormDialog
      title={title}
      action={action}
      isBlocked={!isReady}
      command={command}
      otherAction={state.error && <Button onPress={state.renew}>{t("try-again")}</Button>}
      onSubmit={() => estimate && onConsent({ token: estimate.token, allow_commands: isAllowed })}
      onClose={stopAsking}
    >
      {children}
      <EstimateBox state={state}>{estimate && <Estimate estimate={estimate} />}</EstimateBox>
      {estimate && commanding.length > 0 && (
        <div className="run-commands stack" data-tone="warn">
          {commanding.map((skill) => (
            <Commands key={skill.id} skill={skill} />
          ))}
          <SwitchRow
            label={t("run-allow-commands")}
            description={t("run-allow-commands-text")}
            isOn={isAllowed}
            onChange={(isOn) => setAllowedToken(isOn ? estimate.token : null)}
          />
        </div>
      )}
    </FormDialog>
  );
}

function Commands({ skill: { name, commands } }: { skill: SkillEstimate }) {
  return (
    <>
      <strong>{t("run-commands", { name })}</strong>
      {[...new Set(commands)].map((command) => (
        <pre key={command}>
          <VisibleText text={command} />
        </pre>
      ))}
    </>
  );
}
