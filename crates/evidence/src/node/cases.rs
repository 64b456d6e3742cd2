//! From scenarios to cases: what the simulating side is told, and what only the judge knows.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use skillmark_messages::tr;

use super::feature::{ExampleRow, Feature, FeatureStep, LineFault, Scenario, StepKind};
use super::{NodeSettings, Rubric, SuiteLayer};

const SHOULD_TRIGGER: &str = "should_trigger";

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern("<([^<>\n]+)>"));
static FORBIDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)(?:^|\s)(?:not|never|no|none|nothing|neither|cannot|\w+n['’]t)(?:[\s,.;]|$)")
});
/// Such as "And the rubric score is at least the threshold".
static ABOUT_THE_SUM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(?:rubric|score|total)\b.*\bthreshold\b"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// A scenario, or one row of an outline.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScenarioCase {
    pub id: String,
    pub name: String,
    pub row: Option<u32>,
    pub layer: SuiteLayer,
    /// The `Given` and `When` steps: all that the simulating side learns of the case.
    pub situation: String,
    /// Every step, for the judge.
    pub scenario: String,
    /// The `Then` steps that the judge answers one by one.
    pub expectations: Vec<ThenStep>,
    pub shape: CaseShape,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ThenStep {
    pub text: String,
    /// It says that the agent does not do something.
    pub is_guard: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CaseShape {
    Rubric(Rubric),
    Trigger { expected: bool },
    Boolean,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct SuiteCases {
    /// In file order.
    pub runnable: Vec<ScenarioCase>,
    /// Each scenario that can be neither passed nor failed, and why.
    pub unmeasurable: Vec<(String, String)>,
    /// Scenarios of layers that `eval.md` leaves out.
    pub skipped: u32,
}

impl SuiteCases {
    pub fn of(feature: &Feature, settings: &NodeSettings) -> Result<Self, LineFault> {
        let mut found = Self::default();
        for scenario in &feature.scenarios {
            if !settings.layers.contains(&scenario.layer()) {
                found.skipped += 1;
                continue;
            }
            let rows = (0..).zip(&scenario.rows).map(Some);
            let rows = rows.chain((!scenario.is_outline).then_some(None));
            let cases: Vec<_> =
                rows.map(|row| scenario.case(row, settings)).collect::<Result<_, _>>()?;
            match obstacle(feature, scenario, &cases) {
                Some(why) => found.unmeasurable.push((scenario.label(), why)),
                None => found.runnable.extend(cases),
            }
        }
        Ok(found)
    }
}

fn obstacle(feature: &Feature, scenario: &Scenario, cases: &[ScenarioCase]) -> Option<String> {
    if scenario.name.is_empty() {
        return Some(tr!("case-no-name"));
    }
    if feature.scenarios.iter().filter(|other| other.name == scenario.name).count() > 1 {
        return Some(tr!("case-shared-name", line = scenario.line));
    }
    let Some(first) = cases.first() else { return Some(tr!("case-no-rows")) };
    match &first.shape {
        _ if first.situation.is_empty() => Some(tr!("case-no-situation")),
        CaseShape::Boolean if first.expectations.is_empty() => Some(tr!("case-no-then")),
        CaseShape::Rubric(it) => it.reserved_name().map(|name| tr!("case-reserved", name = name)),
        _ => None,
    }
}

impl Scenario {
    /// The nearest layer tag decides.
    fn layer(&self) -> SuiteLayer {
        let mut tags = self.tags.iter().rev();
        tags.find_map(|tag| SuiteLayer::named(tag)).unwrap_or(SuiteLayer::Behavior)
    }

    fn label(&self) -> String {
        if self.name.is_empty() { tr!("case-at-line", line = self.line) } else { self.name.clone() }
    }

    fn case(
        &self,
        row: Option<(u32, &ExampleRow)>,
        settings: &NodeSettings,
    ) -> Result<ScenarioCase, LineFault> {
        let (number, row) = row.unzip();
        let cells = row.map_or(&[][..], |row| &row.cells);
        let is_rubric = self.tags.iter().any(|tag| tag == "rubric");
        let rubric_step = is_rubric.then(|| self.rubric_step()).transpose()?;
        let is_trigger = self.layer() == SuiteLayer::Trigger;
        let answer = row.filter(|_| is_trigger).and_then(|row| Some((row, self.answer_in(row)?)));
        let shape = match (rubric_step.and_then(|step| step.docstring.as_ref()), answer) {
            (Some(text), _) => CaseShape::Rubric(Rubric::parse(text, settings.default_threshold)?),
            (None, Some((row, (column, value)))) => {
                let cause = || tr!("case-not-yes-or-no", column = column, value = value);
                let expected = yes_or_no(value).ok_or_else(|| LineFault::new(row.line, cause()))?;
                CaseShape::Trigger { expected }
            }
            (None, None) => CaseShape::Boolean,
        };

        let others = || self.steps.iter().filter(|&step| Some(step) != rubric_step);
        let told: Vec<_> = cells.iter().filter(|it| it.0 != SHOULD_TRIGGER).cloned().collect();
        let situation = others().filter(|step| step.is_situation());
        let expectations = others()
            .filter(|step| step.kind == Some(StepKind::Then))
            .filter(|step| !(is_rubric && ABOUT_THE_SUM.is_match(&step.text)))
            .map(|step| ThenStep {
                text: fill(&step.written(), cells),
                is_guard: FORBIDS.is_match(&fill(&step.text, cells)),
            });
        Ok(ScenarioCase {
            id: number.map_or(self.name.clone(), |row| format!("{} [row {row}]", self.name)),
            name: self.name.clone(),
            row: number,
            layer: self.layer(),
            situation: fill(&written(situation), &told),
            scenario: fill(&written(self.steps.iter()), cells),
            expectations: expectations.collect(),
            shape,
        })
    }

    /// The last docstring that has `dimensions`, or else the last of a `Then`.
    fn rubric_step(&self) -> Result<&FeatureStep, LineFault> {
        let with_text =
            || self.steps.iter().rev().filter_map(|it| Some((it, it.docstring.as_ref()?)));
        let named = with_text().find(|(_, docstring)| docstring.text.contains("dimensions"));
        let found = named.or_else(|| with_text().find(|(step, _)| !step.is_situation()));
        found.map(|(step, _)| step).ok_or_else(|| LineFault::new(self.line, tr!("rubric-missing")))
    }

    /// `should_trigger`, or else a yes-or-no column that only a `Then` names.
    fn answer_in<'a>(&self, row: &'a ExampleRow) -> Option<&'a (String, String)> {
        let is_answer = |(column, value): &&(String, String)| {
            let placeholder = format!("<{column}>");
            let mut naming = self.steps.iter().filter(|it| it.written().contains(&placeholder));
            let is_asked = naming.next().is_some_and(|first| first.kind == Some(StepKind::Then));
            is_asked && !naming.any(FeatureStep::is_situation) && yes_or_no(value).is_some()
        };
        let named = row.cells.iter().find(|(column, _)| column == SHOULD_TRIGGER);
        named.or_else(|| row.cells.iter().find(is_answer))
    }
}

impl FeatureStep {
    fn is_situation(&self) -> bool {
        matches!(self.kind, Some(StepKind::Given | StepKind::When))
    }
}

fn written<'a>(steps: impl Iterator<Item = &'a FeatureStep>) -> String {
    steps.map(FeatureStep::written).collect::<Vec<_>>().join("\n")
}

/// Angle brackets that name no column are ordinary text.
fn fill(text: &str, cells: &[(String, String)]) -> String {
    let value = |found: &Captures| {
        let cell = cells.iter().find(|(column, _)| *column == found[1]);
        cell.map_or(&found[0], |(_, value)| value).to_owned()
    };
    PLACEHOLDER.replace_all(text, value).into_owned()
}

fn yes_or_no(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "yes" | "true" => Some(true),
        "no" | "false" => Some(false),
        _ => None,
    }
}
