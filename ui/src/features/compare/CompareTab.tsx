import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { GitCompareArrows } from "lucide-react";
import { useEffect } from "react";
import { Banner } from "../../components/Banner";
import { PageBody } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, refresh } from "../../ipc/cache";
import type { ComparePage } from "../../ipc/generated/ComparePage";
import type { RunJob } from "../../ipc/generated/RunJob";
import type { StaticDifference } from "../../ipc/generated/StaticDifference";
import type { SkillRoute } from "../../navigation/routes";
import { isAtWork, useJobs } from "../runs/Jobs";
import { FileDiffs } from "../viewer/Diff";
import { Effects } from "./Effects";
import { Pickers } from "./Pickers";
import { StaticSummary } from "./StaticSummary";
import { Verdict } from "./Verdict";
import "./Compare.css";

export function CompareTab({ route: { id, compare = {} } }: { route: SkillRoute }) {
  const query = useQuery({
    ...read("compare_page", { id, query: compare }),
    placeholderData: keepPreviousData,
    // No event tells of a commit or a checkout, which happen in another window.
    gcTime: 0,
    refetchOnWindowFocus: "always",
  });
  const job = useJobs().find(
    (it) => isAtWork(it) && it.estimate.kind === "compare" && it.estimate.skills[0]?.id === id,
  );
  const jobId = job?.id;
  // Not after each trial: the page audits both versions.
  useEffect(
    () => (jobId === undefined ? undefined : () => void refresh(["compare_page"])),
    [jobId],
  );
  return <Loaded query={query}>{(page) => <Compare id={id} page={page} job={job} />}</Loaded>;
}

function Compare({ id, page, job }: { id: string; page: ComparePage; job?: RunJob }) {
  const { before, after, problem, difference } = page;
  return (
    <PageBody>
      <div className="compare stack">
        <Pickers id={id} page={page} />
        {problem && (
          <Banner tone="warn" role="alert">
            <strong>{problem.message}</strong>
          </Banner>
        )}
        {before === null && !problem && (
          <Empty
            icon={GitCompareArrows}
            title={t("versions-none")}
            text={t("versions-none-text")}
          />
        )}
        {before !== null && difference && (
          <>
            <Verdict id={id} page={page} before={before} />
            <div className="compare-panes">
              <Changes difference={difference} />
              <Effects question={{ id, before, after }} page={page} job={job} />
            </div>
          </>
        )}
      </div>
    </PageBody>
  );
}

function Changes({ difference }: { difference: StaticDifference }) {
  return (
    <section className="compare-changes panel block stack" aria-label={t("versions-changed")}>
      <h2>{t("versions-changed")}</h2>
      {difference.files.length > 0 ? (
        <FileDiffs files={difference.files} />
      ) : (
        <p>{t("versions-same")}</p>
      )}
      <StaticSummary difference={difference} />
    </section>
  );
}
