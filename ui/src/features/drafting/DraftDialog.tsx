import { useState } from "react";
import { Segments } from "../../components/Choices";
import { SwitchRow } from "../../components/Fields";
import { FoldedList } from "../../components/Folded";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { DraftEstimate } from "../../ipc/generated/DraftEstimate";
import type { DraftKind } from "../../ipc/generated/DraftKind";
import type { DraftRequest } from "../../ipc/generated/DraftRequest";
import { AgentFields, firstChoice, useLastAgent } from "../runs/AgentFields";
import { stopAsking } from "../runs/asking";
import { EstimateBox, Notes } from "../runs/Estimate";
import { useEstimate } from "../runs/useEstimate";
import type { Hosts } from "../runs/WithHosts";

export function DraftDialog({ skills, hosts }: { skills: string[]; hosts: Hosts }) {
  const [request, setRequest] = useState<DraftRequest>(() => ({
    skills,
    agent: firstChoice(hosts),
    only: null,
    only_missing: skills.length > 1,
    task_count: null,
    languages: [],
  }));
  const change = (changes: Partial<DraftRequest>) => setRequest({ ...request, ...changes });
  const state = useEstimate("estimate_drafts", [{ request }]);
  const start = useCommand("start_drafting", {
    onSuccess: () => {
      useLastAgent.setState(request.agent);
      stopAsking();
    },
  });
  return (
    <FormDialog
      title={t("draft-title", { count: skills.length })}
      action={t("draft-start")}
      isBlocked={!state.estimate?.calls}
      command={start}
      onSubmit={() => start.run({ request })}
      onClose={stopAsking}
    >
      <div className="inline">
        <Segments<DraftKind | "both">
          label={t("draft-what")}
          options={[
            { value: "both", label: t("draft-both") },
            { value: "tasks", label: t("result-kind", { kind: "tasks" }) },
            { value: "triggers", label: t("result-kind", { kind: "triggers" }) },
          ]}
          value={request.only ?? "both"}
          onChange={(only) => change({ only: only === "both" ? null : only })}
        />
      </div>
      <p className="soft">{t("draft-text")}</p>
      <AgentFields hosts={hosts} agent={request.agent} onChange={(agent) => change({ agent })} />
      <SwitchRow
        label={t("draft-only-missing")}
        description={t("draft-only-missing-text")}
        isOn={request.only_missing}
        onChange={(only_missing) => change({ only_missing })}
      />
      <EstimateBox state={state}>
        {state.estimate && <Cost estimate={state.estimate} />}
      </EstimateBox>
    </FormDialog>
  );
}

function Cost({ estimate: { calls, minutes, skills } }: { estimate: DraftEstimate }) {
  return (
    <>
      <strong>{t("draft-cost", { calls, minutes })}</strong>
      {calls > 0 && <p className="soft">{t("draft-cost-text")}</p>}
      <FoldedList items={skills} first={4} className="estimate-skills">
        {({ id, name, kinds, notes }) => (
          <li key={id}>
            <strong>{name}</strong>{" "}
            <span className="soft">
              {kinds.map((kind) => t("result-kind", { kind })).join(" · ")}
            </span>
            <Notes notes={notes} />
          </li>
        )}
      </FoldedList>
    </>
  );
}
