//! What a hardening has done so far. Field names are those of the loop's result format.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::TextEdit;
use crate::kinds::behaviour::{ABSOLUTE_BAR, BehaviourSummary, HoldoutOutcome, LIFT_BAR};
use crate::prompts::PromptHashes;
use crate::runner::Halt;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct HardenLog {
    pub skill_id: String,
    /// The one that answered, where the host says.
    pub model: Option<String>,
    /// The evaluations made.
    pub rounds: u32,
    pub history: Vec<HardenScore>,
    pub holdout: Vec<HardenHoldout>,
    /// One for each evaluation, with what followed it.
    pub attempts: Vec<HardenRound>,
    /// What is being done. `None` between two steps, and at the end.
    pub step: Option<HardenStep>,
    /// Of that step: done, and in all.
    pub trials: Option<(u32, u32)>,
    pub outcome: Option<HardenOutcome>,
    pub passed: bool,
    pub missing_capability: Option<MissingCapability>,
    /// From the last evaluation.
    pub recommendation: Option<HardenAdvice>,
    pub stopped_because: Option<String>,
    /// What survived, against the skill as it was at the start.
    pub edits: Vec<TextEdit>,
    #[ts(type = "Record<string, string>")]
    pub prompts: PromptHashes,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HardenScore {
    pub absolute: Option<f64>,
    pub lift: Option<f64>,
    pub pass: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct HardenRound {
    /// From 0.
    pub round: u32,
    pub evaluation: BehaviourSummary,
    /// The name of its archive.
    pub run: String,
    pub diagnosis: Option<HardenDiagnosis>,
    pub eval_fix: Option<HardenFix>,
    pub skill_fix: Option<HardenFix>,
    /// Its edit survived.
    pub is_kept: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct HardenDiagnosis {
    pub fault: HardenFault,
    pub rationale: String,
    pub missing_capability: Option<String>,
    pub surface: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export)]
pub enum HardenFault {
    #[default]
    Skill,
    Eval,
    Capability,
}

/// A proposed edit.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HardenFix {
    /// Its author's.
    pub rationale: String,
    /// In the unified format.
    pub diff: String,
    /// Why code refused it before any judge saw it.
    pub invalid: Option<String>,
    pub judge: Option<HardenRuling>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HardenRuling {
    pub genuine: bool,
    #[serde(default)]
    pub rationale: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(export)]
pub enum HardenHoldout {
    Ran(HoldoutRun),
    NotRun { round: u32, ran: bool, why: String },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct HoldoutRun {
    pub round: u32,
    pub ran: bool,
    pub scenario: String,
    pub must_include: Vec<String>,
    #[serde(flatten)]
    pub outcome: HoldoutOutcome,
    /// The edited skill's score, that of the version before it, and the first minus the second.
    pub absolute: Option<f64>,
    pub earlier_absolute: Option<f64>,
    pub difference: Option<f64>,
    /// The names of their archives.
    pub runs: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum HardenStep {
    Evaluating,
    Diagnosing,
    FixingCases,
    JudgingCases,
    FixingSkill,
    JudgingDiff,
    InventingHoldout,
    RunningHoldout,
    RunningEarlier,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum HardenOutcome {
    Passed,
    GaveUp,
    CapabilityOutOfReach,
    /// By errors or a limit.
    Stopped,
    /// By the user, or by a kill.
    Interrupted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct MissingCapability {
    pub capability: String,
    pub surface: String,
    pub rationale: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HardenAdvice {
    /// `passed`, `deprecate-or-merge`, `needs-substance` or `mixed`.
    pub kind: String,
    pub advice: String,
}

impl HardenLog {
    /// The evaluation of the skill with just the surviving edits, if it got that far.
    pub fn last_word(&self) -> Option<&HardenRound> {
        self.attempts.last().filter(|round| !round.is_kept)
    }

    /// If so, its first and its last score are of different tests.
    pub fn has_reworded_scenarios(&self) -> bool {
        self.attempts.iter().any(|round| round.is_kept && round.skill_fix.is_none())
    }

    pub(super) fn round(&self) -> u32 {
        self.rounds.saturating_sub(1)
    }

    pub(super) fn add_evaluation(&mut self, evaluation: BehaviourSummary, run: String) {
        let (absolute, lift) = (evaluation.aggregate.absolute_score, evaluation.aggregate.lift);
        self.history.push(HardenScore { absolute, lift, pass: evaluation.gate.pass });
        let (diagnosis, eval_fix, skill_fix, round) = (None, None, None, self.rounds);
        self.attempts.push(HardenRound {
            round,
            evaluation,
            run,
            diagnosis,
            eval_fix,
            skill_fix,
            is_kept: false,
        });
        self.rounds += 1;
        (self.step, self.trials) = (None, None);
    }

    pub(super) fn keep(&mut self, edits: Vec<TextEdit>) {
        self.edits = edits;
        self.attempts.iter_mut().rev().take(1).for_each(|round| round.is_kept = true);
    }

    pub(super) fn skip_holdout(&mut self) {
        let why = self.attempts.last().and_then(|round| round.skill_fix.as_ref()?.refusal());
        let (round, why) = (self.round(), why.unwrap_or_default());
        self.holdout.push(HardenHoldout::NotRun { round, ran: false, why });
    }

    pub fn end(&mut self, ended: Result<HardenOutcome, Halt>) {
        (self.step, self.trials) = (None, None);
        self.passed = ended == Ok(HardenOutcome::Passed);
        self.recommendation =
            self.history.last().filter(|_| ended.is_ok()).and_then(HardenScore::advice);
        self.outcome = Some(ended.unwrap_or_else(|halt| {
            let (reason, advice) = halt.explain();
            self.stopped_because =
                Some(format!("{reason} {}", advice.unwrap_or_default()).trim().to_owned());
            if halt == Halt::Interrupted {
                HardenOutcome::Interrupted
            } else {
                HardenOutcome::Stopped
            }
        }));
    }
}

impl HardenFix {
    pub fn refusal(&self) -> Option<String> {
        let refused = self.judge.as_ref().filter(|ruling| !ruling.genuine);
        self.invalid.clone().or(refused.map(|it| tr!("harden-judge-refused", why = &it.rationale)))
    }
}

impl HardenScore {
    fn advice(&self) -> Option<HardenAdvice> {
        let (kind, key) = match (self.absolute? >= ABSOLUTE_BAR, self.lift? >= LIFT_BAR) {
            (true, true) => ("passed", "harden-advice-passed"),
            (true, false) => ("deprecate-or-merge", "harden-advice-deprecate"),
            (false, true) => ("needs-substance", "harden-advice-substance"),
            (false, false) => ("mixed", "harden-advice-mixed"),
        };
        Some(HardenAdvice { kind: kind.to_owned(), advice: tr!(key) })
    }
}
