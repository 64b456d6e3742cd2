//! A lab with no agent, for tests.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use skillmark_skill::Environment;

use crate::{
    Bench, Ending, Experiment, Failure, FailureCause, Finished, Judged, Lab, Observation,
    ProducedFile, Step, Subject, ToolCall, Trial, Workspace,
};

pub struct FakeLab {
    script: Box<dyn Fn(&Trial) -> Observation + Send + Sync>,
    pub trials: Mutex<Vec<Trial>>,
}

impl FakeLab {
    pub fn new(script: impl Fn(&Trial) -> Observation + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { script: Box::new(script), trials: Mutex::default() })
    }

    pub fn asked(&self) -> Vec<Trial> {
        self.trials.lock().unwrap().clone()
    }
}

#[async_trait]
impl Lab for FakeLab {
    async fn run(&self, trial: &Trial) -> Finished {
        self.trials.lock().unwrap().push(trial.clone());
        let observation = (self.script)(trial);
        let workspace = Workspace::create(&environment(), &trial.files).unwrap();
        for file in &observation.files {
            let path = workspace.path().join(&file.path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            // One byte for each character, so that a test can write bytes that are not UTF-8.
            let bytes: Vec<_> =
                file.text.iter().flat_map(|text| text.chars()).map(|it| it as u8).collect();
            std::fs::write(path, bytes).unwrap();
        }
        Finished { observation, workspace: Some(workspace) }
    }
}

pub fn environment() -> Environment {
    Environment::default().with("PATH", "/usr/bin:/bin")
}

/// Every slot in turn. Returns the summary, and the failures that it leaves out.
pub async fn run<E: Experiment>(
    design: &E,
    agent: &Arc<FakeLab>,
    judge: &Arc<FakeLab>,
    subject: Subject,
) -> (E::Summary, Vec<Failure>) {
    // As a resumed run gets it.
    let design: E = serde_json::from_value(serde_json::to_value(design).unwrap()).unwrap();
    let bench = Bench { agent: agent.clone(), judge: judge.clone(), subject: Arc::new(subject) };
    let (mut judged, mut failures) = (Vec::new(), Vec::new());
    for slot in design.slots() {
        match design.perform(&slot, &bench).await.judgement {
            Ok(judgement) => judged.push(Judged { slot, judgement, tokens: None, duration_ms: 10 }),
            Err(failure) => failures.push(failure),
        }
    }
    (design.summarise(&judged), failures)
}

pub fn tides() -> Subject {
    Subject { name: "tides".to_owned(), folder_name: "tides".to_owned(), ..Subject::default() }
}

pub fn says(answer: &str) -> Observation {
    Observation { answer: answer.to_owned(), ..Observation::default() }
}

pub fn fails(cause: FailureCause) -> Observation {
    let failure = Failure::new(cause, "It broke.".to_owned(), String::new());
    Observation { ending: Ending::Failed(failure), ..Observation::default() }
}

impl Observation {
    pub(crate) fn calling(mut self, tool: &str, input: &str, skill: Option<&str>) -> Self {
        let (tool, input, skill) = (tool.to_owned(), input.to_owned(), skill.map(str::to_owned));
        self.steps.push(Step::Called(ToolCall { tool, input, skill, ..ToolCall::default() }));
        self
    }

    pub(crate) fn loading_tides(self) -> Self {
        self.calling("Skill", r#"{"skill":"tides"}"#, Some("tides"))
    }

    pub(crate) fn writing(mut self, path: &str, text: &str) -> Self {
        let (path, size, text) = (path.to_owned(), text.len() as u64, Some(text.to_owned()));
        self.files.push(ProducedFile { path, size, is_new: true, text });
        self
    }
}
