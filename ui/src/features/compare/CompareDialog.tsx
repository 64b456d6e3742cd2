import { useState } from "react";
import { DropdownField } from "../../components/Choices";
import { Field, SwitchRow } from "../../components/Fields";
import { Fold } from "../../components/Folded";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import { amend } from "../../navigation/history";
import { AgentFields, firstChoice, hostOf, useLastAgent } from "../runs/AgentFields";
import { type CompareQuestion, stopAsking } from "../runs/asking";
import { ConsentDialog } from "../runs/ConsentDialog";
import { type RunForm, requestOf, USUAL_FORM } from "../runs/form";
import { LimitFields, RepeatField } from "../runs/RunFields";
import { useEstimate } from "../runs/useEstimate";
import type { Hosts } from "../runs/WithHosts";
import { compareRoute } from "./route";

const ALL = "all";
const KINDS = ["tasks", "triggers", "suite", "behaviour"];

export function CompareDialog({ question, hosts }: { question: CompareQuestion; hosts: Hosts }) {
  const { id, before, after } = question;
  const [form, setForm] = useState<RunForm>(() => ({
    ...USUAL_FORM,
    kind: "tasks",
    node: null,
    selection: "all",
    agent: firstChoice(hosts),
  }));
  const [kind, setKind] = useState(ALL);
  const [record, setRecord] = useState(false);
  const change = (changes: Partial<RunForm>) => setForm({ ...form, ...changes });
  const can = hostOf(hosts, form.agent).abilities;
  const options = requestOf([id], form, can)?.options;
  const kinds = kind === ALL ? [] : [kind];
  const request = options && { target: { id }, before, after, kinds, options, record };
  const state = useEstimate("estimate_comparison", request ? [{ request }] : null);
  const start = useCommand("start_comparison", {
    onSuccess: () => {
      useLastAgent.setState(form.agent);
      stopAsking();
      amend(compareRoute(id, { before, after }));
    },
    onError: state.renew,
  });
  return (
    <ConsentDialog
      title={t("effects-ask")}
      action={t("run-start")}
      state={state}
      command={start}
      onConsent={(consent) => request && start.run({ request, consent })}
    >
      <p className="soft">{t("effects-none-text")}</p>
      <AgentFields hosts={hosts} agent={form.agent} onChange={(agent) => change({ agent })} />
      <div className="run-fields">
        <DropdownField
          label={t("effects-kinds")}
          options={[
            { value: ALL, label: t("effects-all-kinds") },
            ...KINDS.map((value) => ({ value, label: t("result-kind", { kind: value }) })),
          ]}
          value={kind}
          onChange={setKind}
        />
        <RepeatField form={form} change={change} />
      </div>
      {after === "working" && (
        <SwitchRow
          label={t("effects-record")}
          description={t("effects-record-text")}
          isOn={record}
          onChange={setRecord}
        />
      )}
      <Fold label={t("run-more")}>
        <div className="stack">
          <LimitFields form={form} hasCost={can.reports_cost} change={change} />
          <Field
            label={t("run-judge")}
            placeholder={t("run-usual")}
            value={form.judgeModel}
            onChange={(judgeModel) => change({ judgeModel })}
          />
        </div>
      </Fold>
    </ConsentDialog>
  );
}
