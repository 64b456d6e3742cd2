//! Does an agent pick the skill when it should, and leave it alone when it should not?

pub mod draft;
mod findings;
mod grade;
mod queries;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::contrast;
use skillmark_evidence::results::{CaseHash, TRIGGERS};
use skillmark_messages::tr;

pub use self::queries::*;
pub use self::summary::*;
use self::verdict::Asked;
pub use self::verdict::{FirstMove, TriggerJudgement};
use crate::literals::object;
use crate::{Bench, Effort, Experiment, Failure, Judged, Mode, Performed, Side, Slot, Trial};

/// The `schema` of a file of queries.
pub const QUERIES_SCHEMA: &str = "skillgauntlet/queries/1";
/// Enough to see a look around, another skill, and then the right one.
pub const USUAL_MAX_EXPLORE: u32 = 3;
pub const TRIAL_EFFORT: Effort = Effort { calls: 1, seconds: 4 };
const TIME_LIMIT: Duration = Duration::from_secs(180);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Triggers {
    pub skill: String,
    /// What the listing says of it, which near-misses must resemble.
    pub description: String,
    pub depth: TriggerDepth,
    pub sets: Vec<QuerySet>,
    /// Of the author's queries, if those are what runs.
    pub cases: Vec<CaseHash>,
    pub runs: u32,
    /// How many calls after the first are watched for a later use.
    pub max_explore: u32,
    /// Run everything a second time, among the user's other skills.
    pub with_neighbours: bool,
    /// The host has no skill event.
    pub lower_bound: bool,
    /// The worst grade that is met. `None` for any.
    pub min_grade: Option<TriggerGrade>,
}

#[async_trait]
impl Experiment for Triggers {
    const KIND: &str = TRIGGERS;
    type Judgement = TriggerJudgement;
    type Summary = TriggerSummary;

    /// Each query has one run before any has two, so a run that is cut short has covered the most.
    fn slots(&self) -> Vec<Slot> {
        let round = |run| self.asked().map(move |(case, _)| Slot { case, side: Side::With, run });
        (0..self.runs).flat_map(round).collect()
    }

    fn cases(&self) -> Vec<CaseHash> {
        self.cases.clone()
    }

    fn effort(&self, _: &Slot) -> Effort {
        TRIAL_EFFORT
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<TriggerJudgement> {
        let Some(asked) = self.asked_in(slot) else { return unknown(slot) };
        let (prompt, most_calls) = (asked.query.query.clone(), self.max_explore.saturating_add(1));
        let mut trial = Trial::new(prompt.clone(), Mode::Trigger { most_calls }, TIME_LIMIT)
            .on_side(Side::With, &bench.subject);
        trial.with_neighbours = asked.with_neighbours;
        let observation = bench.agent.run(&trial).await.observation;
        let judgement = verdict::judge(asked, &bench.subject.name, most_calls, &observation);
        Performed { prompt, observation, grading_cost_usd: None, judgement }
    }

    fn summarise(&self, trials: &[Judged<TriggerJudgement>]) -> TriggerSummary {
        TriggerSummary {
            alone: self.findings(trials, false),
            neighbours: self.with_neighbours.then(|| self.findings(trials, true)),
            runs: self.runs,
            lower_bound: self.lower_bound,
            lists_descriptions: trials.iter().find_map(|it| it.judgement.lists_descriptions),
        }
    }

    fn record_fields(&self, summary: &TriggerSummary) -> Map<String, Value> {
        let figures = |found: &TriggerFindings| {
            let TriggerRates { recall, recall_ci, fpr, fpr_ci, .. } = found.rates;
            json!({
                "grade": found.grade, "flags": found.flags, "trials": found.trials,
                "recall": recall, "recall_ci": recall_ci, "fpr": fpr, "fpr_ci": fpr_ci,
                "any_use_recall": found.any_use.recall, "any_use_fpr": found.any_use.fpr,
                "no_tool_rate": found.no_tool_rate, "spread": found.spread,
            })
        };
        let mut fields = object(json!({
            "headline": headline(summary), "repeat": self.runs, "query_sets": self.set_facts(),
            "lower_bound": self.lower_bound, "lists_descriptions": summary.lists_descriptions,
            "neighbours": summary.neighbours.as_ref().map(figures),
        }));
        fields.extend(object(figures(&summary.alone)));
        fields
    }

    fn is_met(&self, summary: &TriggerSummary) -> bool {
        let is_good_enough = |found: &TriggerFindings| {
            let reaches = |least| found.grade == least || found.grade == TriggerGrade::Well;
            found.trials > 0 && self.min_grade.is_none_or(reaches)
        };
        is_good_enough(&summary.alone) && summary.neighbours.iter().all(is_good_enough)
    }

    /// A trial among neighbours stands for no case: it rests on skills that no hash covers.
    fn case_id(&self, slot: &Slot) -> String {
        let alone = self.asked_in(slot).filter(|asked| !asked.with_neighbours);
        alone.map_or_else(|| slot.case.clone(), |asked| asked.query.query.clone())
    }

    fn setup(&self) -> Value {
        json!({ "maxExplore": self.max_explore })
    }

    fn meta_fields(&self) -> Map<String, Value> {
        let Counts { per_clause, negatives, .. } = self.depth.counts();
        object(json!({
            "runs": self.runs, "maxExplore": self.max_explore, "sampling": "fixed",
            "depth": { "id": self.depth, "perClause": per_clause, "negatives": negatives },
            "querySets": self.set_facts(), "withNeighbours": self.with_neighbours,
        }))
    }

    fn archive_files(&self) -> Vec<(&'static str, Value)> {
        let alone = self.asked().filter(|(_, asked)| !asked.with_neighbours);
        let queries: Vec<_> =
            alone.map(|(id, asked)| Query { id, ..asked.query.clone() }).collect();
        let file = json!({ "schema": QUERIES_SCHEMA, "queries": queries, "sets": self.sets });
        vec![("queries.json", file)]
    }
}

impl Triggers {
    /// Gives each set the id that goes with its place.
    pub fn with_sets(self, mut sets: Vec<QuerySet>) -> Self {
        name_sets(&mut sets);
        Self { sets, ..self }
    }

    /// Each query with its id in the run, such as `q01`, `s2/q01` or `neighbours/s2/q01`.
    fn asked(&self) -> impl Iterator<Item = (String, Asked<'_>)> {
        let arms = [false].into_iter().chain(self.with_neighbours.then_some(true));
        arms.flat_map(move |with_neighbours| {
            let arm = if with_neighbours { "neighbours/" } else { "" };
            self.sets.iter().flat_map(move |set| {
                let prefix =
                    if set.id == LONE_SET { arm.to_owned() } else { format!("{arm}{}/", set.id) };
                set.queries.iter().map(move |query| {
                    (
                        format!("{prefix}{}", query.id),
                        Asked { set: &set.id, query, with_neighbours },
                    )
                })
            })
        })
    }

    fn asked_in(&self, slot: &Slot) -> Option<Asked<'_>> {
        self.asked().find(|(id, _)| *id == slot.case).map(|(_, asked)| asked)
    }

    fn set_facts(&self) -> Vec<Value> {
        let facts = |set: &QuerySet| {
            let weak = set.weak_negatives(&self.description);
            json!({
                "id": set.id, "source": set.source, "model": set.model, "file": "queries.json",
                "queries": set.queries.len(), "clauses": set.clauses, "sha256": set.fingerprint(),
                "negativesQuality": { "total": set.count(false), "weak": weak },
            })
        };
        self.sets.iter().map(facts).collect()
    }
}

/// "92%", or "not measured".
pub fn percent(rate: Option<f64>) -> String {
    rate.map_or_else(|| tr!("trigger-not-measured"), |rate| format!("{}%", contrast::percent(rate)))
}

fn headline(summary: &TriggerSummary) -> String {
    let TriggerFindings { rates, grade, .. } = &summary.alone;
    let (recall, fpr) = (percent(rates.recall), percent(rates.fpr));
    match summary.lower_bound {
        true => tr!("trigger-headline-reads", recall = recall, fpr = fpr),
        false => tr!("trigger-headline", recall = recall, fpr = fpr, grade = grade.label()),
    }
}

/// For a slot from an archive that was edited.
fn unknown(slot: &Slot) -> Performed<TriggerJudgement> {
    let message = tr!("trigger-unknown-query", id = &slot.case);
    Performed::not_started(Failure::other(message, tr!("trigger-unknown-query-advice")))
}
