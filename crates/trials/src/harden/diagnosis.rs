//! Where the fault lies: in the skill, in its scenarios, or beyond what prose can do.

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::{HardenDiagnosis, HardenFault, HardenStep, Loop, MissingCapability, Version};
use crate::asking::{cut, object_schema};
use crate::kinds::behaviour::{BehaviourSummary, GradedOutput, ScoredScenario};
use crate::prompts::{Prompt, prompt};
use crate::runner::Halt;

pub const PROMPT: Prompt = prompt!("harden-diagnosis");
/// In characters, of all outputs together.
const MOST_OUTPUT: usize = 100_000;

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Reply {
    fault: String,
    #[serde(default)]
    rationale: String,
    missing_capability: Option<String>,
    surface: Option<String>,
}

impl Loop<'_> {
    pub(super) async fn diagnose(
        &self,
        version: &Version,
        summary: &BehaviourSummary,
    ) -> Result<HardenDiagnosis, Halt> {
        self.begin(HardenStep::Diagnosing);
        let document = json!({
            "skill": version.guidance(),
            "mustFix": summary.remedies_in_english(),
            "scenarios": evidence(summary),
        });
        let reply = self.ask::<Reply>(&*self.with.bench.judge, PROMPT, document, schema()).await?;
        // When unsure, the fault is the skill's.
        let unsure = |rationale| HardenDiagnosis { rationale, ..HardenDiagnosis::default() };
        let diagnosis = reply.map_or_else(unsure, checked);
        self.note(|log| log.missing_capability = missing(&diagnosis));
        self.note_round(|round| round.diagnosis = Some(diagnosis.clone()));
        Ok(diagnosis)
    }
}

/// Each scenario's worst run, with both outputs and the grader's marks.
pub fn evidence(summary: &BehaviourSummary) -> Value {
    let room = MOST_OUTPUT / (2 * summary.scenarios.len().max(1));
    let side = |graded: &GradedOutput| {
        json!(GradedOutput { output: cut(&graded.output, room), ..graded.clone() })
    };
    let shown = |scenario: &ScoredScenario| {
        let run =
            scenario.runs.iter().min_by(|a, b| a.treatment.score.total_cmp(&b.treatment.score))?;
        Some(json!({
            "id": scenario.id,
            "scenario": scenario.scenario,
            "withSkill": side(&run.treatment),
            "withoutSkill": side(&run.baseline),
        }))
    };
    summary.scenarios.iter().filter_map(shown).collect()
}

/// A capability that is not named, with where it would live, is an excuse.
fn checked(Reply { fault, rationale, missing_capability, surface }: Reply) -> HardenDiagnosis {
    let named = |text: Option<String>| {
        let text = text?.trim().to_owned();
        let is_blank =
            ["", "-", "n/a", "none", "null", "unknown"].contains(&text.to_lowercase().as_str());
        (!is_blank).then_some(text)
    };
    let (missing_capability, surface) = (named(missing_capability), named(surface));
    let plain =
        |fault, rationale| HardenDiagnosis { fault, rationale, ..HardenDiagnosis::default() };
    match fault.trim().to_lowercase().as_str() {
        "capability" if missing_capability.is_some() && surface.is_some() => HardenDiagnosis {
            fault: HardenFault::Capability,
            rationale,
            missing_capability,
            surface,
        },
        "capability" => plain(HardenFault::Skill, tr!("harden-unnamed", rationale = rationale)),
        "eval" => plain(HardenFault::Eval, rationale),
        _ => plain(HardenFault::Skill, rationale),
    }
}

fn missing(diagnosis: &HardenDiagnosis) -> Option<MissingCapability> {
    let HardenDiagnosis { rationale, missing_capability, surface, .. } = diagnosis.clone();
    Some(MissingCapability { capability: missing_capability?, surface: surface?, rationale })
}

fn schema() -> Value {
    let text = json!({ "type": "string" });
    let fault = json!({ "type": "string", "enum": ["skill", "eval", "capability"] });
    object_schema(
        json!({ "rationale": text, "fault": fault, "missingCapability": text, "surface": text }),
    )
}
