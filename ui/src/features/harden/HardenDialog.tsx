import { useState } from "react";
import { Fold } from "../../components/Folded";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import { amend } from "../../navigation/history";
import { GradersSwitch } from "../behaviour/GradersSwitch";
import { AgentFields, firstChoice, hostOf, useLastAgent } from "../runs/AgentFields";
import { stopAsking } from "../runs/asking";
import { ConsentDialog } from "../runs/ConsentDialog";
import { type RunForm, requestOf, USUAL_FORM } from "../runs/form";
import { JudgeField, LimitFields, RepeatField } from "../runs/RunFields";
import { useEstimate } from "../runs/useEstimate";
import type { Hosts } from "../runs/WithHosts";
import { hardenRoute } from "./route";

export function HardenDialog({ skill, hosts }: { skill: string; hosts: Hosts }) {
  const [form, setForm] = useState<RunForm>(() => ({
    ...USUAL_FORM,
    kind: "behaviour",
    selection: "all",
    node: null,
    agent: firstChoice(hosts),
  }));
  const change = (changes: Partial<RunForm>) => setForm({ ...form, ...changes });
  const can = hostOf(hosts, form.agent).abilities;
  const run = requestOf([skill], form, can);
  const request =
    run?.measure.kind === "behaviour"
      ? { skill, behaviour: run.measure.options, options: run.options }
      : null;
  const state = useEstimate("estimate_harden", request && [{ request }]);
  const start = useCommand("start_harden", {
    onSuccess: () => {
      useLastAgent.setState(form.agent);
      stopAsking();
      amend(hardenRoute(skill));
    },
    onError: state.renew,
  });
  return (
    <ConsentDialog
      title={t("harden-title")}
      action={t("run-start")}
      state={state}
      command={start}
      onConsent={(consent) => request && start.run({ request, consent })}
    >
      <p className="soft">{t("harden-text")}</p>
      <AgentFields hosts={hosts} agent={form.agent} onChange={(agent) => change({ agent })} />
      <Fold label={t("run-more")}>
        <div className="stack">
          <div className="run-fields">
            <RepeatField form={form} change={change} />
            <JudgeField form={form} change={change} />
          </div>
          <LimitFields form={form} hasCost={can.reports_cost} change={change} />
          <GradersSwitch
            isOn={form.hasThreeGraders}
            onChange={(hasThreeGraders) => change({ hasThreeGraders })}
          />
        </div>
      </Fold>
    </ConsentDialog>
  );
}
