//! `eval gain`: programs, not a model, decide whether a task was done.

mod terms;
#[cfg(test)]
mod tests;
mod validate;

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::contracts::{ContractTask, Contracts};
use skillmark_evidence::contrast::Contrast;
use skillmark_evidence::results::{CaseHash, GAIN};
use skillmark_messages::{Translations, tr};
use ts_rs::TS;

pub use self::validate::{Commands, Validation, validate};
use super::paired::{self, ExpectationSummary, Outline, PairedSummary, Tally, TaskJudgement};
use crate::hosts::HostId;
use crate::{Bench, Effort, Experiment, Failure, Finished, Judged, Mode, Performed, Slot, Trial};

const TIME_LIMIT: Duration = Duration::from_secs(10 * 60);
/// A margin of at most this size is level.
const LEVEL: f64 = 0.1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Gain {
    host: HostId,
    repeat: u32,
    tasks: Vec<ContractTask>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct GainSummary {
    /// A run passes when it meets all of its task's contracts.
    #[serde(flatten)]
    pub paired: PairedSummary,
    /// Each contract, over the tasks that have it.
    pub contracts: Vec<ContractSummary>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ContractSummary {
    pub desc: String,
    #[serde(rename = "descI18n", default)]
    pub translations: Translations,
    #[serde(flatten)]
    pub contrast: Contrast,
    /// `None` unless both sides were measured.
    pub direction: Option<GainDirection>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum GainDirection {
    Up,
    Level,
    Down,
}

impl Gain {
    /// The contracts should have passed [`validate`].
    pub fn design(contracts: Contracts, host: HostId, repeat: u32) -> Self {
        Self { host, repeat, tasks: contracts.tasks }
    }

    fn trial(&self, slot: &Slot, bench: &Bench) -> Result<(&ContractTask, Trial), String> {
        let task = self.tasks.iter().find(|task| task.id == slot.case);
        let task = task.ok_or_else(|| tr!("tasks-unknown-case", id = &slot.case))?;
        let mut trial = Trial::new(task.prompt.clone(), Mode::Task, TIME_LIMIT)
            .on_side(slot.side, &bench.subject);
        trial.files = terms::fixtures(task)?;
        Ok((task, trial))
    }

    async fn judge(
        &self,
        task: &ContractTask,
        run: &Finished,
        bench: &Bench,
    ) -> Result<TaskJudgement, Failure> {
        run.observation.measured()?;
        let workspace =
            run.workspace.as_ref().ok_or_else(|| paired::unjudged(tr!("gain-no-workspace")))?;
        let checks = terms::check(task, workspace, Commands::Run).await?;
        let fired = paired::fired(self.host, &task.prompt, &bench.subject, &run.observation);
        Ok(TaskJudgement::of(checks, fired))
    }
}

#[async_trait]
impl Experiment for Gain {
    const KIND: &str = GAIN;
    type Judgement = TaskJudgement;
    type Summary = GainSummary;

    fn slots(&self) -> Vec<Slot> {
        paired::slots(self.tasks.iter().map(|task| &task.id), self.repeat)
    }

    fn cases(&self) -> Vec<CaseHash> {
        self.tasks.iter().map(ContractTask::hash).collect()
    }

    fn effort(&self, _: &Slot) -> Effort {
        Effort { calls: 1, seconds: 60 }
    }

    fn commands(&self) -> Vec<String> {
        terms::commands(&self.tasks)
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<TaskJudgement> {
        let (task, trial) = match self.trial(slot, bench) {
            Ok(planned) => planned,
            Err(cause) => return Performed::not_started(paired::unjudged(cause)),
        };
        let run = bench.agent.run(&trial).await;
        let judgement = self.judge(task, &run, bench).await;
        Performed {
            prompt: trial.prompt,
            observation: run.observation,
            grading_cost_usd: None,
            judgement,
        }
    }

    fn summarise(&self, trials: &[Judged<TaskJudgement>]) -> GainSummary {
        let tally = Tally { trials, repeat: self.repeat, level_within: LEVEL };
        let paired = tally.summary(self.tasks.iter().map(outline));
        let all: Vec<_> = paired.per_case.iter().flat_map(|task| &task.expectations).collect();
        let mut contracts = Vec::<ContractSummary>::new();
        for ExpectationSummary { text, .. } in &all {
            if contracts.iter().all(|known| known.desc != *text) {
                let contrast =
                    Contrast::over(all.iter().filter(|it| it.text == *text).map(|it| it.contrast));
                let direction = contrast.margin.map(GainDirection::of);
                let mut written = self.tasks.iter().flat_map(|task| &task.contracts);
                let written = written.find(|contract| contract.desc == *text);
                let translations = written.map(|it| it.translations.clone()).unwrap_or_default();
                contracts.push(ContractSummary {
                    desc: text.clone(),
                    translations,
                    contrast,
                    direction,
                });
            }
        }
        GainSummary { paired, contracts }
    }

    fn record_fields(&self, summary: &GainSummary) -> Map<String, Value> {
        let mut fields = summary.paired.record_fields();
        let contract = |it: &ContractSummary| {
            let mut entry = json!(it);
            entry["with"] = json!(it.contrast.with_skill.pass_rate);
            entry["without"] = json!(it.contrast.without_skill.pass_rate);
            entry
        };
        fields.insert("taskCount".to_owned(), json!(self.tasks.len()));
        fields.insert("contracts".to_owned(), summary.contracts.iter().map(contract).collect());
        fields
    }

    fn is_met(&self, summary: &GainSummary) -> bool {
        summary.paired.is_ahead_by_more_than(LEVEL)
    }
}

fn outline(task: &ContractTask) -> Outline<'_> {
    let checks = task.contracts.iter().map(|contract| contract.desc.as_str()).collect();
    Outline { id: &task.id, prompt: &task.prompt, checks }
}

impl ContractSummary {
    /// Its description, in the reader's language if the author gave that.
    pub fn label(&self) -> &str {
        self.translations.or(&self.desc)
    }
}

impl GainDirection {
    fn of(margin: f64) -> Self {
        match margin {
            _ if margin > LEVEL => Self::Up,
            _ if margin < -LEVEL => Self::Down,
            _ => Self::Level,
        }
    }
}
