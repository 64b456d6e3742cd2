import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../components/Banner";
import { Fold, FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { BehaviourSummary } from "../../ipc/generated/BehaviourSummary";
import type { ScoredScenario } from "../../ipc/generated/ScoredScenario";
import { failed, passed, unmeasured } from "../results/looks";
import { Figure } from "../results/Rate";
import { Notes } from "../runs/Estimate";
import { GradedPair } from "./GradedPair";
import { formatLift, formatScore } from "./scores";
import "./Behaviour.css";

interface Props {
  summary: BehaviourSummary;
  /** Offered beside a fail. */
  remedy?: ReactNode;
}

export function BehaviourResults({ summary, remedy }: Props) {
  const { gate, aggregate, scenarios, notes } = summary;
  const { absoluteScore, lift, n, dropped } = aggregate;
  return (
    <>
      {gate.pass ? (
        <Banner tone="good" icon={Check}>
          <strong>{t("behaviour-passes")}</strong> {t("behaviour-passes-text")}
        </Banner>
      ) : (
        <Banner tone="warn" action={remedy}>
          <strong>{t("behaviour-fails")}</strong>
          {gate.reasons.map((reason, index) => (
            <p key={reason}>
              {reason} {gate.mustFix[index]}
            </p>
          ))}
        </Banner>
      )}
      <dl className="figures panel">
        <Figure label={t("behaviour-absolute")} note={t("behaviour-absolute-bar")}>
          <strong>{formatScore(absoluteScore)}</strong>
        </Figure>
        <Figure label={t("behaviour-lift")} note={t("behaviour-lift-bar")}>
          <strong>{formatLift(lift)}</strong>
        </Figure>
        <Figure label={t("behaviour-scenarios")} note={t("behaviour-dropped-count", { dropped })}>
          <strong>{n}</strong>
        </Figure>
      </dl>
      <Section title={t("behaviour-by-scenario")}>
        <ScenarioRows scenarios={scenarios} />
      </Section>
      {notes.length > 0 && (
        <div>
          <Notes notes={notes} />
        </div>
      )}
    </>
  );
}

export function ScenarioRows({ scenarios }: { scenarios: ScoredScenario[] }) {
  return scenarios.map((scenario) => <Scenario key={scenario.id} scenario={scenario} />);
}

function Scenario({ scenario }: { scenario: ScoredScenario }) {
  const { id, treatment, baseline, delta, pass, spread, runs, lostRuns } = scenario;
  const facts = [
    pass !== null &&
      t("behaviour-scores", {
        with: formatScore(treatment),
        without: formatScore(baseline),
        lift: formatLift(delta),
      }),
    spread &&
      t("behaviour-range", {
        low: formatScore(spread.absolute[0]),
        high: formatScore(spread.absolute[1]),
      }),
    lostRuns > 0 && t("behaviour-lost", { count: lostRuns }),
  ];
  return (
    <div className="block scenario">
      <div className="inline">
        <strong>{id}</strong>
        <span className="grow soft">{facts.filter(Boolean).join(" · ")}</span>
        {pass === null ? (
          <Pill look={unmeasured}>{t("behaviour-was-dropped")}</Pill>
        ) : (
          <Pill look={pass ? passed : failed}>
            {pass ? t("behaviour-clears") : t("behaviour-short")}
          </Pill>
        )}
      </div>
      <p className="case-prompt">{scenario.scenario}</p>
      <FoldedList items={runs} first={3} className="">
        {(run, index) => (
          <li key={index}>
            <Fold label={t("behaviour-open", { run: index + 1, runs: runs.length })}>
              <GradedPair pair={run} />
            </Fold>
          </li>
        )}
      </FoldedList>
    </div>
  );
}
