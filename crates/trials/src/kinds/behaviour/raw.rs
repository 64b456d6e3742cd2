//! Scoring grades that were made elsewhere.

use serde_json::Value;
use skillmark_evidence::json::text_field;
use skillmark_messages::{Join, tr};

use super::grade::{Terms, marks};
use super::grader::in_slots;
use super::{
    BehaviourAxes, BehaviourIntegrity, BehaviourJudgement, BehaviourSummary, HoldoutOutcome,
    Scenario, ScoredScenario,
};

pub const NO_SCENARIOS: &str = "no-capability-scenarios";
const MISSING_GRADE: &str = "missing-grade";
const INVALID_GRADE: &str = "invalid-grade";
const MISSING_SCENARIO: &str = "missing-scenario";
const EXTRA_SCENARIO: &str = "extra-scenario";

pub struct RawResult {
    pub skill_id: String,
    entries: Vec<Value>,
    holdout_scenario: Option<String>,
    /// The skill's own, if it was named.
    known: Option<Vec<Scenario>>,
}

impl RawResult {
    /// `Err` says why this is no raw result.
    pub fn parse(text: &str) -> Result<Self, String> {
        let root: Value =
            serde_json::from_str(text).map_err(|it| tr!("not-json", cause = it.to_string()))?;
        let entries = match &root["scenarios"] {
            Value::Array(entries) => entries.clone(),
            Value::Null if root["error"].is_string() => Vec::new(),
            _ => return Err(tr!("behaviour-raw-shape")),
        };
        Ok(Self {
            skill_id: text_field(&root, "skillId").unwrap_or_default(),
            holdout_scenario: text_field(&root, "holdoutScenario"),
            entries,
            known: None,
        })
    }

    /// Counts items and scenarios against the skill's own, not against what the grader listed.
    pub fn against(self, scenarios: Vec<Scenario>) -> Self {
        Self { known: Some(scenarios), ..self }
    }

    pub fn is_holdout(&self) -> bool {
        self.holdout_scenario.is_some()
    }

    pub fn score(&self, integrity: &BehaviourIntegrity) -> BehaviourSummary {
        let mut summary = self.summary(integrity, 0.0);
        if summary.gate.pass && !self.summary(integrity, 10.0).gate.pass {
            summary.gate.fail(tr!("behaviour-reason-axes"), tr!("behaviour-fix-axes"));
        }
        summary
    }

    pub fn holdout(&self, integrity: &BehaviourIntegrity) -> HoldoutOutcome {
        let outcome = HoldoutOutcome::of(&self.summary(integrity, 0.0));
        match outcome.passes() && !HoldoutOutcome::of(&self.summary(integrity, 10.0)).passes() {
            true => HoldoutOutcome::indeterminate(tr!("behaviour-reason-axes")),
            false => outcome,
        }
    }

    /// The format reads a missing axis as 0, which on the baseline's side would be free lift. So a
    /// pass must also hold with `missing_baseline_axis` at 10.
    fn summary(
        &self,
        integrity: &BehaviourIntegrity,
        missing_baseline_axis: f64,
    ) -> BehaviourSummary {
        let (mut scenarios, mut notes) = (Vec::<ScoredScenario>::new(), Vec::new());
        let mut are_quotes_checked = true;
        for (position, entry) in self.entries.iter().enumerate() {
            let scenario = self.scenario(position, entry);
            if self.is_extra(&scenario, &scenarios) {
                scenarios.push(dropped(&scenario, EXTRA_SCENARIO.to_owned()));
                continue;
            }
            scenarios.push(match judgement(entry, &scenario, missing_baseline_axis) {
                Ok(judgement) => {
                    notes.extend(missing_axes(entry, &scenario.id));
                    are_quotes_checked &= outputs(entry).iter().all(Option::is_some);
                    ScoredScenario::of(&scenario, vec![judgement])
                }
                Err((error, cause)) => {
                    notes.extend(cause.map(|it| tr!("in-file", path = &scenario.id, cause = it)));
                    dropped(&scenario, error)
                }
            });
        }
        for known in self.known.iter().flatten() {
            if scenarios.iter().all(|it| it.index != known.index) {
                scenarios.push(dropped(known, MISSING_SCENARIO.to_owned()));
            }
        }
        let mut summary = BehaviourSummary::of(&self.skill_id, scenarios, integrity.clone());
        if summary.aggregate.n > 0 {
            notes.extend((!are_quotes_checked).then(|| tr!("behaviour-quotes-unchecked")));
            let is_counted = self.known.is_some() || self.is_holdout();
            notes.extend((!is_counted).then(|| tr!("behaviour-checklist-unchecked")));
            summary.are_quotes_checked = are_quotes_checked;
        }
        summary.notes.extend(notes);
        BehaviourSummary { holdout_scenario: self.holdout_scenario.clone(), ..summary }
    }

    /// One that the skill lacks, or that came `earlier`, could outweigh those that fail.
    fn is_extra(&self, scenario: &Scenario, earlier: &[ScoredScenario]) -> bool {
        self.known.as_ref().is_some_and(|known| {
            known.iter().all(|it| it.index != scenario.index)
                || earlier.iter().any(|it| it.index == scenario.index)
        })
    }

    /// Without the skill's own checklist, the longer of the two grades stands in for it.
    fn scenario(&self, position: usize, entry: &Value) -> Scenario {
        let index = entry["index"].as_u64().map_or(position, |index| index as usize);
        if let Some(known) = self.known.iter().flatten().find(|it| it.index == index) {
            return known.clone();
        }
        let (x, y) = (marks(&entry["gradeX"]), marks(&entry["gradeY"]));
        let listed = if y.len() > x.len() { y } else { x };
        Scenario {
            id: format!("scenario-{}", index.saturating_add(1)),
            text: text_field(entry, "scenario").unwrap_or_default(),
            must_include: listed
                .iter()
                .map(|it| text_field(it, "item").unwrap_or_default())
                .collect(),
            index,
            fixtures: Vec::new(),
        }
    }
}

/// `Err` is the error's code, and its cause where there is more to say.
fn judgement(
    entry: &Value,
    scenario: &Scenario,
    missing_baseline_axis: f64,
) -> Result<BehaviourJudgement, (String, Option<String>)> {
    if !matches!(entry["error"], Value::Null | Value::Bool(false)) {
        return Err((text_field(entry, "error").unwrap_or(entry["error"].to_string()), None));
    }
    let grades = [&entry["gradeX"], &entry["gradeY"]];
    if grades.iter().any(|grade| grade.is_null()) {
        return Err((MISSING_GRADE.to_owned(), None));
    }
    let invalid = |cause| (INVALID_GRADE.to_owned(), Some(cause));
    let x_is_treatment = match entry["xIsTreatment"] {
        Value::Null => false,
        Value::Bool(is_first) => is_first,
        _ => return Err(invalid(tr!("behaviour-raw-slot"))),
    };
    let [treatment, baseline] = in_slots(grades, x_is_treatment);
    let [with, without] = in_slots(outputs(entry), x_is_treatment);
    let read = |grade, output, missing| {
        let terms =
            Terms { checklist: &scenario.must_include, output, missing_axis: Some(missing) };
        terms.read(grade).map_err(invalid)
    };
    let treatment = read(treatment, with, 0.0)?;
    Ok(BehaviourJudgement::of(
        treatment,
        read(baseline, without, missing_baseline_axis)?,
        x_is_treatment,
    ))
}

fn missing_axes(entry: &Value, id: &str) -> Option<String> {
    let axes = ["gradeX", "gradeY"]
        .into_iter()
        .flat_map(|grade| BehaviourAxes::NAMES.map(|axis| (grade, axis)));
    let missing = axes.filter(|(grade, axis)| !entry[grade]["quality"][axis].is_number());
    let names: Vec<_> = missing.map(|(grade, axis)| format!("{grade}.{axis}")).collect();
    (!names.is_empty()).then(|| tr!("behaviour-raw-axes", id = id, axes = names.join_items()))
}

fn outputs(entry: &Value) -> [Option<&str>; 2] {
    let output = |key| entry[key].as_str().map(|text| if text == "(empty)" { "" } else { text });
    ["outputX", "outputY"].map(output)
}

fn dropped(scenario: &Scenario, error: String) -> ScoredScenario {
    ScoredScenario { error: Some(error), ..ScoredScenario::of(scenario, Vec::new()) }
}
