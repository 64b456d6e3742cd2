import { useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { useRef } from "react";
import { Banner } from "../../components/Banner";
import { Empty, Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Measurement } from "../../ipc/generated/Measurement";
import type { RunInfo } from "../../ipc/generated/RunInfo";
import type { RunJob } from "../../ipc/generated/RunJob";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import { resultsRoute } from "../../navigation/routes";
import { isAtWork, JobProgress, useJobs } from "../runs/Jobs";
import { isRerunnable, RerunButton } from "../runs/RerunButton";
import { Imported } from "./Imported";
import { RunHistory } from "./RunHistory";
import { RunView } from "./RunView";
import "./Results.css";

/** One run in full, which is the latest unless `run` names another, and all the rest below it. */
export function Results({ page, run }: { page: SkillPage; run?: string }) {
  const { id } = page.card;
  const top = useRef<HTMLDivElement>(null);
  const jobs = useJobs().filter((job) => isAtWork(job) && concerns(job, id));
  const show = (chosen: RunInfo) => {
    amend(resultsRoute(id, chosen.id));
    top.current?.closest(".page-body")?.scrollTo(0, 0);
  };
  return (
    <div ref={top} className="column">
      {jobs.map((job) => (
        <LiveJob key={job.id} job={job} />
      ))}
      {jobs.length === 0 &&
        page.results
          .filter(isRerunnable)
          .map((result) => <Outdated key={result.kind + result.file} id={id} result={result} />)}
      <Loaded query={useQuery(read("runs", { id }))}>
        {(runs) => {
          const shown = runs.find((it) => it.id === run) ?? runs[0];
          if (!shown) return jobs.length === 0 && <NoRuns />;
          return (
            <>
              <Run key={shown.id} id={shown.id} isWritable={page.read_only === null} />
              {runs.length > 1 && <RunHistory runs={runs} shown={shown.id} onShow={show} />}
            </>
          );
        }}
      </Loaded>
      {page.card.level !== null && <Imported id={id} />}
    </div>
  );
}

const concerns = ({ estimate }: RunJob, id: string) =>
  estimate.skills.some((skill) => skill.id === id && skill.skipped === null);

function Run({ id, isWritable }: { id: string; isWritable: boolean }) {
  return (
    <Loaded query={useQuery(read("run_page", { run: id }))}>
      {(page) => <RunView page={page} isWritable={isWritable} />}
    </Loaded>
  );
}

function LiveJob({ job }: { job: RunJob }) {
  const error = job.progress?.last_error;
  return (
    <div className="panel block">
      <JobProgress job={job} />
      {error && (
        <p className="soft">
          {error.message} {error.advice}
        </p>
      )}
    </div>
  );
}

function Outdated({ id, result }: { id: string; result: Measurement }) {
  const { verdict, reason } = result.freshness;
  return (
    <Banner tone="warn" action={<RerunButton id={id} result={result} />}>
      <strong>
        {t("result-kind", { kind: result.kind })} · {t(`verdict-${verdict}`)}
      </strong>{" "}
      {reason}
    </Banner>
  );
}

function NoRuns() {
  return <Empty icon={FlaskConical} title={t("runs-none")} text={t("runs-none-text")} />;
}
