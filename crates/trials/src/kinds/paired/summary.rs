//! From judged trials to rates.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::contrast::{Contrast, PassRate};
use skillmark_evidence::statistics::mean;
use skillmark_messages::tr;
use ts_rs::TS;

use crate::literals::object;
use crate::{Judged, Side};

/// What code made of one run of a task.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TaskJudgement {
    /// Every scored check passed.
    pub passed: bool,
    /// Whether the agent loaded the skill. `None` where that cannot be seen.
    pub fired: Option<bool>,
    pub checks: Vec<CheckOutcome>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CheckOutcome {
    /// Unique in its case.
    pub text: String,
    pub passed: bool,
    /// False for a check that only the side with the skill gets.
    pub is_scored: bool,
    /// The grader's reason, or what a failed machine check found.
    pub reason: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CaseSummary {
    pub id: String,
    pub prompt: String,
    #[serde(flatten)]
    pub contrast: Contrast,
    pub effect: SkillEffect,
    /// How often the agent loaded the skill, of the runs that had it and show it.
    pub fired: PassRate,
    pub expectations: Vec<ExpectationSummary>,
    /// One reason for each run with the skill that failed.
    pub failures: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ExpectationSummary {
    pub text: String,
    #[serde(flatten)]
    pub contrast: Contrast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum SkillEffect {
    NotMeasured,
    /// No run loaded the skill, so the rates say nothing about its instructions.
    NeverFired,
    /// The margin's whole interval is above 0.
    Helped,
    /// Ahead, by a margin that chance could give.
    MayHaveHelped,
    /// It was loaded, and the sides are level.
    FiredWithoutHelping,
    /// The sides are level, and the host does not show whether it was loaded.
    NoDifference,
    Behind,
}

/// The means of one side's valid runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SideMeans {
    pub mean_ms: Option<u64>,
    pub mean_tokens: Option<u64>,
}

/// What the summaries of tasks and of gain have in common.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct PairedSummary {
    pub repeat: u32,
    /// Over the cases that both sides measured.
    #[serde(flatten)]
    pub contrast: Contrast,
    pub effect: SkillEffect,
    /// `effect`, and what to do about it, in words.
    pub conclusion: String,
    pub fired: PassRate,
    pub with_means: SideMeans,
    pub without_means: SideMeans,
    pub per_case: Vec<CaseSummary>,
}

/// A case, with the text of each of its checks.
pub(crate) struct Outline<'a> {
    pub id: &'a str,
    pub prompt: &'a str,
    pub checks: Vec<&'a str>,
}

/// Valid trials, with how many of each case and side were planned.
#[derive(Clone, Copy)]
pub(crate) struct Tally<'a> {
    pub trials: &'a [Judged<TaskJudgement>],
    pub repeat: u32,
    /// A margin of at most this size counts as level.
    pub level_within: f64,
}

impl<'a> Tally<'a> {
    pub fn summary<'b>(self, cases: impl Iterator<Item = Outline<'b>>) -> PairedSummary {
        let per_case: Vec<_> = cases.map(|case| self.case(&case)).collect();
        let contrast = Contrast::over(per_case.iter().map(|case| case.contrast));
        let fired = PassRate::count(self.side(Side::With).map(|trial| trial.judgement.fired));
        let effect = self.effect(&contrast, &fired);
        PairedSummary {
            repeat: self.repeat,
            contrast,
            effect,
            conclusion: effect.conclusion(),
            fired,
            with_means: self.means(Side::With),
            without_means: self.means(Side::Without),
            per_case,
        }
    }

    pub fn runs(self, case: &str, side: Side) -> impl Iterator<Item = &'a TaskJudgement> {
        self.side(side).filter(move |it| it.slot.case == case).map(|it| &it.judgement)
    }

    fn side(self, side: Side) -> impl Iterator<Item = &'a Judged<TaskJudgement>> {
        self.trials.iter().filter(move |trial| trial.slot.side == side)
    }

    fn case(self, case: &Outline) -> CaseSummary {
        let expectation = |text: &&str| ExpectationSummary {
            text: (*text).to_owned(),
            contrast: self.contrast(case.id, |run| Some(run.check(text)?.passed)),
        };
        let contrast = self.contrast(case.id, |run| Some(run.passed));
        let fired = PassRate::count(self.runs(case.id, Side::With).map(|run| run.fired));
        CaseSummary {
            id: case.id.to_owned(),
            prompt: case.prompt.to_owned(),
            contrast,
            effect: self.effect(&contrast, &fired),
            fired,
            expectations: case.checks.iter().map(expectation).collect(),
            failures: self.runs(case.id, Side::With).filter_map(TaskJudgement::failure).collect(),
        }
    }

    fn contrast(self, case: &str, passed: impl Fn(&TaskJudgement) -> Option<bool>) -> Contrast {
        let rate = |side| {
            let lost = (self.repeat as usize).saturating_sub(self.runs(case, side).count());
            let outcomes = self.runs(case, side).filter_map(&passed).map(Some);
            PassRate::count(outcomes.chain(std::iter::repeat_n(None, lost)))
        };
        Contrast::of(rate(Side::With), rate(Side::Without))
    }

    fn effect(self, contrast: &Contrast, fired: &PassRate) -> SkillEffect {
        let Some((margin, (low, _))) = contrast.margin.zip(contrast.margin_interval) else {
            return SkillEffect::NotMeasured;
        };
        match margin {
            _ if fired.passes == 0 && fired.unmeasured == 0 => SkillEffect::NeverFired,
            _ if margin > self.level_within && low > 0.0 => SkillEffect::Helped,
            _ if margin > self.level_within => SkillEffect::MayHaveHelped,
            _ if margin < -self.level_within => SkillEffect::Behind,
            _ if fired.passes > 0 => SkillEffect::FiredWithoutHelping,
            _ => SkillEffect::NoDifference,
        }
    }

    fn means(self, side: Side) -> SideMeans {
        let whole = |of: fn(&Judged<TaskJudgement>) -> Option<u64>| {
            mean(self.side(side).filter_map(of).map(|it| it as f64)).map(|it| it.round() as u64)
        };
        SideMeans { mean_ms: whole(|it| Some(it.duration_ms)), mean_tokens: whole(|it| it.tokens) }
    }
}

impl TaskJudgement {
    pub(crate) fn of(checks: Vec<CheckOutcome>, fired: Option<bool>) -> Self {
        Self { passed: checks.iter().all(|check| check.passed || !check.is_scored), fired, checks }
    }

    pub(crate) fn check(&self, text: &str) -> Option<&CheckOutcome> {
        self.checks.iter().find(|check| check.text == text)
    }

    fn failure(&self) -> Option<String> {
        self.checks
            .iter()
            .find(|check| check.is_scored && !check.passed)
            .map(CheckOutcome::explained)
    }
}

impl CheckOutcome {
    pub(crate) fn explained(&self) -> String {
        let Self { text, reason, .. } = self;
        reason.as_ref().map_or_else(|| text.clone(), |reason| format!("{text} — {reason}"))
    }
}

impl PairedSummary {
    /// Errors that took a whole case from one side leave the comparison open.
    pub(crate) fn is_ahead_by_more_than(&self, least: f64) -> bool {
        self.per_case.iter().all(|case| case.contrast.margin.is_some())
            && self.contrast.margin.is_some_and(|margin| margin > least)
    }

    /// In the standard's shape, where each side holds its own means.
    pub(crate) fn record_fields(&self) -> Map<String, Value> {
        let mut fields = object(json!(self));
        fields.shift_remove("conclusion");
        for (side, means) in [("with_skill", "with_means"), ("without_skill", "without_means")] {
            let means = object(fields.shift_remove(means).unwrap_or_default());
            if let Some(Value::Object(side)) = fields.get_mut(side) {
                side.extend(means);
            }
        }
        fields
    }
}

impl SkillEffect {
    fn conclusion(self) -> String {
        match self {
            Self::NotMeasured => tr!("effect-not-measured"),
            Self::NeverFired => tr!("effect-never-fired"),
            Self::Helped => tr!("effect-helped"),
            Self::MayHaveHelped => tr!("effect-may-have-helped"),
            Self::FiredWithoutHelping => tr!("effect-fired-without-helping"),
            Self::NoDifference => tr!("effect-no-difference"),
            Self::Behind => tr!("effect-behind"),
        }
    }
}
