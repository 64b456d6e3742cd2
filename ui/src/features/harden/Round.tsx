import type { ReactNode } from "react";
import { Fold } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { HardenFix } from "../../ipc/generated/HardenFix";
import type { HardenHoldout } from "../../ipc/generated/HardenHoldout";
import type { HardenRound } from "../../ipc/generated/HardenRound";
import { ScenarioRows } from "../behaviour/BehaviourResults";
import { formatLift, formatScore } from "../behaviour/scores";
import { failed, passed } from "../results/looks";
import { Verbatim } from "../results/Transcript";
import { Notes } from "../runs/Estimate";
import "./Harden.css";

/** An evaluation, and each step that followed it so far. */
export function Round({ round, holdout }: { round: HardenRound; holdout?: HardenHoldout }) {
  const { evaluation, diagnosis, evalFix, skillFix } = round;
  const { absoluteScore, lift } = evaluation.aggregate;
  const scores = { score: formatScore(absoluteScore), lift: formatLift(lift) };
  const { pass } = evaluation.gate;
  return (
    <Section title={t("harden-round-title", { round: round.round + 1 })}>
      <Step
        name={t("harden-step-gate")}
        isMet={pass}
        verdict={pass ? t("trial-passed") : t("trial-failed")}
      >
        <p>{t("harden-scores", scores)}</p>
        <Notes notes={evaluation.notes} />
        <Fold label={t("behaviour-by-scenario")}>
          <div className="panel rows">
            <ScenarioRows scenarios={evaluation.scenarios} />
          </div>
        </Fold>
      </Step>
      {diagnosis && (
        <Step name={t("harden-step-diagnosis")}>
          <p>{t("harden-fault", { fault: diagnosis.fault })}</p>
          <p className="soft">{diagnosis.rationale}</p>
        </Step>
      )}
      {evalFix && <Fix name={t("harden-step-cases")} fix={evalFix} />}
      {skillFix && <Fix name={t("harden-step-skill")} fix={skillFix} />}
      {holdout && skillFix?.judge?.genuine && <Holdout holdout={holdout} />}
    </Section>
  );
}

interface StepProps {
  name: string;
  isMet?: boolean;
  verdict?: string | false;
  children: ReactNode;
}

function Step({ name, isMet, verdict, children }: StepProps) {
  return (
    <div className="block harden-step">
      <h3>{name}</h3>
      <div>{children}</div>
      {verdict && <Pill look={isMet ? passed : failed}>{verdict}</Pill>}
    </div>
  );
}

function Fix({ name, fix: { rationale, diff, invalid, judge } }: { name: string; fix: HardenFix }) {
  const isRuled = invalid !== null || judge !== null;
  const verdict = judge?.genuine ? t("harden-genuine") : t("harden-refused");
  return (
    <Step name={name} isMet={judge?.genuine} verdict={isRuled && verdict}>
      <p>{rationale}</p>
      <p className="soft">
        {invalid ?? (judge && t("harden-judge-said", { why: judge.rationale }))}
      </p>
      {diff && (
        <Fold label={t("harden-show-diff")}>
          <Verbatim text={diff} />
        </Fold>
      )}
    </Step>
  );
}

function Holdout({ holdout }: { holdout: HardenHoldout }) {
  const name = t("harden-step-holdout");
  if ("why" in holdout) {
    return (
      <Step name={name} verdict={t("harden-dropped")}>
        <p>{holdout.why}</p>
      </Step>
    );
  }
  const { verdict, reason, scenario, mustInclude, absolute, earlierAbsolute, difference } = holdout;
  const isKept = verdict === "pass";
  const scores = {
    now: formatScore(absolute),
    before: formatScore(earlierAbsolute),
    difference: formatLift(difference),
  };
  return (
    <Step name={name} isMet={isKept} verdict={isKept ? t("harden-kept") : t("harden-dropped")}>
      <p>{reason}</p>
      <p className="soft">{t("harden-earlier", scores)}</p>
      <Fold label={t("harden-show-scenario")}>
        <Verbatim text={[scenario, "", ...mustInclude.map((check) => `- ${check}`)].join("\n")} />
      </Fold>
    </Step>
  );
}
