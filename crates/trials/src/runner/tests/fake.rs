//! An experiment that counts answers of "yes", and a lab that answers as a test tells it to.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_evidence::results::CaseHash;
use tempfile::TempDir;

use crate::runner::*;
use crate::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Poll {
    /// Each is its own hash.
    pub cases: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Vote {
    is_yes: bool,
}

#[async_trait]
impl Experiment for Poll {
    const KIND: &str = "poll";
    type Judgement = Vote;
    /// The prompts that were answered with "yes".
    type Summary = Vec<String>;

    fn slots(&self) -> Vec<Slot> {
        let sides = |case: &String| {
            [Side::With, Side::Without].map(|side| Slot { case: case.clone(), side, run: 0 })
        };
        self.cases.iter().flat_map(sides).collect()
    }

    fn cases(&self) -> Vec<CaseHash> {
        self.cases.iter().map(|id| CaseHash { id: id.clone(), sha256: id.clone() }).collect()
    }

    fn effort(&self, _: &Slot) -> Effort {
        Effort { calls: 1, seconds: 1 }
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<Vote> {
        let trial = Trial::text(prompt(slot), Duration::MAX);
        let observation = bench.agent.run(&trial).await.observation;
        // It overlooks a failure, which the runner must not.
        let judgement = Ok(Vote { is_yes: observation.answer == "yes" });
        Performed { prompt: trial.prompt, observation, grading_cost_usd: None, judgement }
    }

    fn summarise(&self, trials: &[Judged<Vote>]) -> Vec<String> {
        trials.iter().filter(|it| it.judgement.is_yes).map(|it| prompt(&it.slot)).collect()
    }

    fn record_fields(&self, _: &Vec<String>) -> Map<String, Value> {
        Map::new()
    }

    fn is_met(&self, _: &Vec<String>) -> bool {
        true
    }
}

/// `a+` with the skill, `a-` without.
pub fn prompt(slot: &Slot) -> String {
    format!("{}{}", slot.case, if slot.side == Side::With { '+' } else { '-' })
}

pub fn poll(cases: &str) -> Poll {
    Poll { cases: cases.chars().map(String::from).collect() }
}

pub fn says(answer: &str) -> Observation {
    by_model("m1", answer)
}

pub fn by_model(model: &str, answer: &str) -> Observation {
    let facts = HostFacts { model: Some(model.into()), ..HostFacts::default() };
    Observation { answer: answer.into(), facts, ..Observation::default() }
}

pub fn fails(cause: FailureCause) -> Observation {
    let failure = Failure::new(cause, "it broke".into(), "mend it".into());
    Observation { ending: Ending::Failed(failure), ..says("yes") }
}

type Reply = Pin<Box<dyn Future<Output = Observation> + Send>>;

struct FakeLab {
    script: Box<dyn Fn(String) -> Reply + Send + Sync>,
    asked: Arc<Mutex<Vec<String>>>,
}

#[async_trait]
impl Lab for FakeLab {
    async fn run(&self, trial: &Trial) -> Finished {
        self.asked.lock().unwrap().push(trial.prompt.clone());
        Finished { observation: (self.script)(trial.prompt.clone()).await, workspace: None }
    }
}

pub struct Rig {
    pub runs: TempDir,
    pub poll: Poll,
    pub provenance: Provenance,
    pub workers: usize,
    pub budget: Arc<Budget>,
    pub stop: Stop,
    pub asked: Arc<Mutex<Vec<String>>>,
}

impl Rig {
    pub fn new(cases: &str) -> Self {
        Self {
            runs: TempDir::new().unwrap(),
            poll: poll(cases),
            provenance: Provenance::default(),
            workers: 1,
            budget: Budget::new(None, None),
            stop: Stop::default(),
            asked: Arc::default(),
        }
    }

    pub fn archive(&self, shard: Option<&str>) -> OpenArchive {
        let shard = shard.map(|shard| shard.parse().unwrap());
        let meta = Meta::new(&self.poll, self.provenance.clone(), shard, Timestamp::UNIX_EPOCH);
        OpenArchive::create(self.runs.path(), meta, &self.poll).unwrap()
    }

    pub async fn run(
        &self,
        archive: &mut OpenArchive,
        script: impl Fn(&str) -> Observation + Send + Sync + 'static,
    ) -> Option<Halt> {
        self.run_async(archive, move |prompt| std::future::ready(script(&prompt))).await
    }

    pub async fn run_async<F: Future<Output = Observation> + Send + 'static>(
        &self,
        archive: &mut OpenArchive,
        script: impl Fn(String) -> F + Send + Sync + 'static,
    ) -> Option<Halt> {
        let script = Box::new(move |prompt| Box::pin(script(prompt)) as Reply);
        let lab = self.budget.meter(Arc::new(FakeLab { script, asked: self.asked.clone() }));
        let bench = Bench { agent: lab.clone(), judge: lab, subject: Arc::default() };
        let Self { workers, budget, stop, .. } = self;
        let design = Arc::new(self.poll.clone());
        let runner = Runner { design, bench, workers: *workers, budget, stop };
        runner.run(archive, |_| {}).await.unwrap()
    }

    /// The prompts sent since this was last called.
    pub fn asked(&self) -> String {
        std::mem::take(&mut *self.asked.lock().unwrap()).join(" ")
    }

    pub fn conclude(&self, archive: &Archive) -> Conclusion {
        self.poll.conclude(&archive.counted()).unwrap()
    }
}
