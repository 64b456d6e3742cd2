//! Trying an edit on a scenario that its author never saw.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::{HardenHoldout, HardenStep, HoldoutRun, Loop, Version};
use crate::asking::object_schema;
use crate::kinds::behaviour::{HoldoutOutcome, plain, tenth};
use crate::prompts::{Prompt, prompt};
use crate::runner::Halt;

pub const PROMPT: Prompt = prompt!("harden-holdout");
const CHECKS: RangeInclusive<usize> = 3..=6;

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Invented {
    scenario: String,
    must_include: Vec<String>,
}

impl Loop<'_> {
    /// Whether the edit may stay. One that could not be tried may not.
    pub(super) async fn hold_out(
        &self,
        original: &Version,
        earlier: &Version,
        edited: &Version,
    ) -> Result<bool, Halt> {
        let round = self.log.borrow().round();
        let Invented { scenario, must_include } = match self.invent(original, earlier).await? {
            Ok(invented) => invented,
            Err(cause) => {
                let why = tr!("harden-holdout-unusable", cause = cause);
                self.note(|log| log.holdout.push(HardenHoldout::NotRun { round, ran: false, why }));
                return Ok(false);
            }
        };
        let design = edited.design.with_scenario("hold-out", &scenario, &must_include);
        self.begin(HardenStep::RunningHoldout);
        let (now, now_run) = self.measure(edited, &design).await?;
        self.begin(HardenStep::RunningEarlier);
        let (then, then_run) = self.measure(earlier, &design).await?;

        let outcome = HoldoutOutcome::of_edit(&now, &then);
        let (absolute, earlier_absolute) =
            (now.aggregate.absolute_score, then.aggregate.absolute_score);
        let (passes, runs) =
            (outcome.passes(), [now_run, then_run].map(|it| it.meta.run_id.clone()));
        let run = HoldoutRun {
            round,
            ran: true,
            scenario,
            must_include,
            outcome,
            absolute,
            earlier_absolute,
            difference: absolute.zip(earlier_absolute).map(|(now, then)| tenth(now - then)),
            runs: runs.into(),
        };
        self.note(|log| log.holdout.push(HardenHoldout::Ran(run)));
        Ok(passes)
    }

    /// Its author sees the skill as it was before any edit, and so cannot flatter one.
    async fn invent(
        &self,
        original: &Version,
        earlier: &Version,
    ) -> Result<Result<Invented, String>, Halt> {
        self.begin(HardenStep::InventingHoldout);
        let scenarios = [original, earlier].into_iter().flat_map(|it| &it.design.scenarios);
        let written: BTreeSet<_> = scenarios.map(|it| it.text.clone()).collect();
        // An earlier hold-out is best avoided, but it is still a fair test: no fixer saw it.
        let mut taken = written.clone();
        taken.extend(self.log.borrow().holdout.iter().filter_map(|it| match it {
            HardenHoldout::Ran(run) => Some(run.scenario.clone()),
            HardenHoldout::NotRun { .. } => None,
        }));
        let document = json!({ "skill": original.guidance(), "taken": taken });
        let reply =
            self.ask::<Invented>(&*self.with.bench.judge, PROMPT, document, schema()).await?;
        Ok(reply.and_then(|invented| checked(invented, &written)))
    }
}

fn checked(mut invented: Invented, written: &BTreeSet<String>) -> Result<Invented, String> {
    invented.must_include.retain(|check| !check.trim().is_empty());
    let essence = |text: &str| plain(text).trim_end_matches(['.', '!', '?', '。']).to_owned();
    let (scenario, checks) = (essence(&invented.scenario), &invented.must_include);
    if scenario.is_empty() || written.iter().any(|text| essence(text) == scenario) {
        return Err(tr!("harden-holdout-not-new"));
    }
    if !CHECKS.contains(&checks.len()) {
        return Err(tr!("harden-holdout-checks", count = checks.len()));
    }
    if checks.iter().any(|check| scenario.contains(&essence(check))) {
        return Err(tr!("harden-holdout-tells"));
    }
    Ok(invented)
}

fn schema() -> Value {
    let text = json!({ "type": "string" });
    let checks = json!({ "type": "array", "items": text, "minItems": CHECKS.start(), "maxItems": CHECKS.end() });
    object_schema(json!({ "scenario": text, "mustInclude": checks }))
}
