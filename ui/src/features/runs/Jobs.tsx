import { useQuery } from "@tanstack/react-query";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { RunJob } from "../../ipc/generated/RunJob";
import { resultsRoute } from "../../navigation/routes";
import { compareRoute } from "../compare/route";
import { DraftStatus } from "../drafting/DraftStatus";
import { hardenRoute } from "../harden/route";
import { formatDollars } from "../results/words";
import { willRun } from "./Estimate";
import { JobBar, JobEnding } from "./JobCard";

export const isAtWork = ({ report, error }: RunJob) => report === null && error === null;

export const useJobs = () => useQuery(read("run_jobs")).data ?? [];

/** Every job, for the sidebar. One that has ended stays until it is dismissed. */
export function Jobs() {
  return (
    <div className="jobs">
      {useJobs().map((job) => (
        <div key={job.id} className="job panel">
          {isAtWork(job) ? <JobProgress job={job} /> : <Ended job={job} />}
        </div>
      ))}
      <DraftStatus />
    </div>
  );
}

export function JobProgress({ job: { id, estimate, progress } }: { job: RunJob }) {
  const stop = useAction("stop_job");
  const skills = estimate.skills.filter(willRun);
  const { done = 0, total = 0, errors = 0, cost_usd = null } = progress ?? {};
  const place = skills.findIndex((skill) => skill.id === progress?.skill) + 1;
  const stage = () => {
    if (progress === null) return t("job-waiting");
    if (progress.step) return progress.step;
    return progress.run === null ? t("job-drafting") : t("job-count", { done, total });
  };
  const detail = [
    stage(),
    errors > 0 && t("job-errors", { errors }),
    cost_usd !== null && formatDollars(cost_usd),
    skills.length > 1 && place > 0 && t("job-place", { place, count: skills.length }),
  ];
  const name = progress?.name ?? skills[0]?.name;
  return (
    <JobBar
      title={`${t("result-kind", { kind: estimate.kind })} · ${name}`}
      done={done}
      total={total}
      detail={detail.filter(Boolean).join(" · ")}
      onStop={() => stop.run({ id })}
    />
  );
}

function Ended({ job: { id, estimate, report, error } }: { job: RunJob }) {
  const dismiss = useAction("dismiss_job");
  const queued = new Set(estimate.skills.filter(willRun).map((skill) => skill.id));
  const kind = t("result-kind", { kind: estimate.kind });
  const results = report?.results
    .filter(({ skill }) => queued.has(skill))
    .map(({ skill, name, run, skipped, hardening }) => {
      if (hardening) return { to: hardenRoute(skill, hardening), name, text: t("harden-see") };
      return {
        to:
          estimate.kind === "compare"
            ? compareRoute(skill, { comparison: run?.id })
            : resultsRoute(skill, run?.id),
        name,
        text: run ? t("job-measured", { valid: run.valid, planned: run.planned }) : skipped,
      };
    });
  return (
    <JobEnding
      title={t("job-ended", { kind, ending: report?.ending ?? "failed" })}
      error={error}
      results={results}
      onDismiss={() => dismiss.run({ id })}
    />
  );
}
