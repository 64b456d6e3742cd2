import type { Look } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { BehaviourJudgement } from "../../ipc/generated/BehaviourJudgement";
import type { SuiteJudgement } from "../../ipc/generated/SuiteJudgement";
import type { TaskJudgement } from "../../ipc/generated/TaskJudgement";
import type { TrialRow } from "../../ipc/generated/TrialRow";
import type { TriggerJudgement } from "../../ipc/generated/TriggerJudgement";
import { formatScore } from "../behaviour/scores";
import { failed, passed, scored, unmeasured } from "./looks";

/** A row has the fields of its own kind of run only. */
export const judgementOf = (trial: TrialRow) =>
  trial.judgement as Partial<
    BehaviourJudgement & SuiteJudgement & TaskJudgement & TriggerJudgement
  >;

export function outcomeOf(trial: TrialRow): { look: Look; label: string } {
  if (trial.failure) return { look: unmeasured, label: t("not-measured") };
  const { treatment } = judgementOf(trial);
  if (treatment)
    return { look: scored, label: t("behaviour-trial", { score: formatScore(treatment.score) }) };
  const { passed: hasPassed, verdict, shouldTrigger, usedLater, invokedSkill } = judgementOf(trial);
  if (hasPassed === true) return { look: passed, label: t("trial-passed") };
  if (hasPassed === false) return { look: failed, label: t("trial-failed") };
  if (shouldTrigger === undefined) return { look: unmeasured, label: t("trial-not-judged") };

  const look = (verdict === "triggered") === shouldTrigger ? passed : failed;
  if (verdict === "triggered") return { look, label: t("trial-fired") };
  if (verdict === "other_skill") {
    return { look, label: t("trial-stolen", { skill: invokedSkill ?? "?" }) };
  }
  return { look, label: usedLater ? t("trial-used-later") : t("trial-not-fired") };
}

export function placeOf({ slot }: TrialRow): string {
  return t("trial-place", { case: slot.queryId, side: slot.side, run: slot.run + 1 });
}
