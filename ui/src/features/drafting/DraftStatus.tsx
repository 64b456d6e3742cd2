import { useQuery } from "@tanstack/react-query";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { casesRoute } from "../../navigation/routes";
import { JobBar, JobEnding } from "../runs/JobCard";

/** The drafting job, for the sidebar. */
export function DraftStatus() {
  const job = useQuery(read("draft_job")).data;
  const stop = useAction("stop_drafting");
  const dismiss = useAction("dismiss_drafting");
  if (!job) return null;

  const { done, total, report, error } = job;
  const title = t("draft-job");
  const results = report?.skills
    .filter(({ kinds }) => kinds.length > 0)
    .map(({ id, name, tasks, triggers, failures: [failure] }) => ({
      to: casesRoute(id),
      name,
      text: failure
        ? `${failure.message} ${failure.advice}`
        : t("draft-to-review", { count: tasks + triggers }),
    }));
  return (
    <div className="job panel">
      {report || error ? (
        <JobEnding
          title={t("job-ended", { kind: title, ending: report?.ending ?? "failed" })}
          error={error}
          results={results}
          onDismiss={() => dismiss.run()}
        />
      ) : (
        <JobBar
          title={title}
          done={done}
          total={total}
          detail={total > 0 ? t("job-count", { done, total }) : ""}
          onStop={() => stop.run()}
        />
      )}
    </div>
  );
}
