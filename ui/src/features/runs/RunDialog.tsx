import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import { amend, navigate, useHistory } from "../../navigation/history";
import { resultsRoute } from "../../navigation/routes";
import { firstChoice, hostOf, useLastAgent } from "./AgentFields";
import { type RunQuestion, stopAsking } from "./asking";
import { ConsentDialog } from "./ConsentDialog";
import { type RunForm, requestOf, USUAL_FORM } from "./form";
import { RunFields } from "./RunFields";
import { useEstimate } from "./useEstimate";
import type { Hosts } from "./WithHosts";

export function RunDialog({ question, hosts }: { question: RunQuestion; hosts: Hosts }) {
  const { skills, kind = "tasks", selection = "all", node = null } = question;
  const only = skills.length === 1 ? skills[0] : undefined;
  const page = useQuery({ ...read("skill", { id: only ?? "" }), enabled: only !== undefined }).data;
  const [form, setForm] = useState<RunForm>(() => ({
    ...USUAL_FORM,
    kind,
    selection,
    node,
    agent: firstChoice(hosts),
  }));
  const request = requestOf(skills, form, hostOf(hosts, form.agent).abilities);
  const state = useEstimate("estimate_run", request && [{ request }]);
  const start = useCommand("start_run", {
    onSuccess: () => {
      useLastAgent.setState(form.agent);
      stopAsking();
      if (only) showResults(only);
    },
    onError: state.renew,
  });
  return (
    <ConsentDialog
      title={t("run-title", { count: skills.length })}
      action={t("run-start")}
      state={state}
      command={start}
      onConsent={(consent) => request && start.run({ request, consent })}
    >
      <RunFields
        hosts={hosts}
        page={page}
        form={form}
        change={(it) => setForm({ ...form, ...it })}
      />
    </ConsentDialog>
  );
}

function showResults(id: string) {
  const { route } = useHistory.getState().present;
  const go = route.screen === "skill" && route.id === id ? amend : navigate;
  go(resultsRoute(id));
}
