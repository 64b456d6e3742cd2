import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import { stopAsking } from "./asking";
import { ConsentDialog } from "./ConsentDialog";
import { limitsOf, NO_LIMITS } from "./form";
import { useJobs } from "./Jobs";
import { LimitFields } from "./RunFields";
import { useEstimate } from "./useEstimate";

export function ResumeDialog({ run }: { run: string }) {
  const [form, setForm] = useState(NO_LIMITS);
  const limits = limitsOf(form);
  const state = useEstimate("estimate_resume", limits && [{ run, limits }]);
  // The sidebar's notice that this run stopped would no longer be true.
  const stopped = useJobs().find(({ report }) => report?.results.every((it) => it.run?.id === run));
  const dismiss = useAction("dismiss_job");
  const onSuccess = () => {
    if (stopped) dismiss.run({ id: stopped.id });
    stopAsking();
  };
  const resume = useCommand("resume_run", { onSuccess, onError: state.renew });
  const host = useQuery(read("run_page", { run })).data?.run.agent.host;
  const found = useQuery(read("hosts")).data?.hosts.find((it) => it.host === host);
  return (
    <ConsentDialog
      title={t("resume-title")}
      action={t("resume-start")}
      state={state}
      command={resume}
      onConsent={(consent) => limits && resume.run({ run, limits, consent })}
    >
      <p className="soft">{t("resume-text")}</p>
      <LimitFields
        form={form}
        hasCost={!!found?.abilities.reports_cost}
        change={(changes) => setForm({ ...form, ...changes })}
      />
    </ConsentDialog>
  );
}
