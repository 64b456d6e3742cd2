import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import { stopAsking } from "./asking";
import { ConsentDialog } from "./ConsentDialog";
import { limitsOf, NO_LIMITS } from "./form";
import { LimitFields } from "./RunFields";
import { useEstimate } from "./useEstimate";

export function ResumeDialog({ run }: { run: string }) {
  const [form, setForm] = useState(NO_LIMITS);
  const limits = limitsOf(form);
  const state = useEstimate("estimate_resume", limits && [{ run, limits }]);
  const resume = useCommand("resume_run", { onSuccess: stopAsking, onError: state.renew });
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
