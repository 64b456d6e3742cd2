import { useQuery } from "@tanstack/react-query";
import { Anvil } from "lucide-react";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { Empty, Loaded } from "../../components/States";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { HardenInfo } from "../../ipc/generated/HardenInfo";
import type { HardenPage } from "../../ipc/generated/HardenPage";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import { conditionsOf, formatDollars } from "../results/words";
import { isAtWork, JobProgress, useJobs } from "../runs/Jobs";
import { stateLook } from "./looks";
import { Outcome } from "./Outcome";
import { Round } from "./Round";
import { hardenRoute } from "./route";

/** One hardening in full, which is the newest unless `chosen` names another. */
export function HardenView({ page, chosen }: { page: SkillPage; chosen?: string }) {
  const { id } = page.card;
  const jobs = useJobs().filter(
    (job) => isAtWork(job) && job.estimate.kind === "harden" && job.estimate.skills[0]?.id === id,
  );
  return (
    <div className="column">
      {jobs.map((job) => (
        <div key={job.id} className="panel block">
          <JobProgress job={job} />
        </div>
      ))}
      <Loaded query={useQuery(read("hardenings", { id }))}>
        {(all) => {
          const shown = all.find((it) => it.id === chosen) ?? all[0];
          if (!shown) {
            const text = page.read_only ?? t("harden-text");
            return (
              jobs.length === 0 && <Empty icon={Anvil} title={t("harden-never-run")} text={text} />
            );
          }
          return (
            <>
              <Hardening key={shown.id} id={shown.id} />
              {all.length > 1 && <Earlier all={all} shown={shown.id} />}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function Hardening({ id }: { id: string }) {
  return (
    <Loaded query={useQuery(read("hardening", { hardening: id }))}>
      {(page) => (
        <>
          <Heading page={page} />
          {page.state !== "running" && <Outcome page={page} />}
          {page.attempts.map((round) => (
            <Round
              key={round.round}
              round={round}
              holdout={page.holdout.find((it) => it.round === round.round)}
            />
          ))}
        </>
      )}
    </Loaded>
  );
}

function Heading({ page: { state, startedAt, agent, model, costUsd } }: { page: HardenPage }) {
  const facts = [
    formatWrittenTime(startedAt),
    ...conditionsOf(agent, model),
    costUsd !== null && formatDollars(costUsd),
  ];
  return (
    <div>
      <div className="inline">
        <h2 className="run-heading">{t("result-kind", { kind: "harden" })}</h2>
        <Pill look={stateLook[state]}>{t("harden-state", { state })}</Pill>
      </div>
      <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

function Earlier({ all, shown }: { all: HardenInfo[]; shown: string }) {
  return (
    <Section title={t("harden-history")}>
      <div className="series">
        <FoldedList items={all} first={6}>
          {({ id, skill, startedAt, headline, state }) => (
            <li key={id} className="row" aria-current={id === shown || undefined}>
              <Button variant="link" onPress={() => amend(hardenRoute(skill, id))}>
                {formatWrittenTime(startedAt)}
              </Button>
              <span className="grow soft">{headline}</span>
              <Pill look={stateLook[state]}>{t("harden-state", { state })}</Pill>
            </li>
          )}
        </FoldedList>
      </div>
    </Section>
  );
}
