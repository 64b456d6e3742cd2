//! A scenario's two answers: with the skill, and without it.

use std::time::Duration;

use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;

use super::Scenario;
use super::integrity::{Guarded, Role};
use crate::asking::cut;
use crate::hosts::HostId;
use crate::kinds::paired::Blindfold;
use crate::prompts::{Prompt, prompt};
use crate::{
    Bench, Ending, Failure, FailureCause, Mode, Observation, PackedFile, SKILL_FOLDER, Side,
    Subject, Trial,
};

pub const REQUEST: Prompt = prompt!("behaviour-request");
pub const TREATMENT: Prompt = prompt!("behaviour-treatment");
pub const FILES: Prompt = prompt!("behaviour-files");

const TIME_LIMIT: Duration = Duration::from_secs(15 * 60);
/// In characters.
const LONGEST_OUTPUT: usize = 60_000;

pub struct Arms {
    pub treatment: Observation,
    /// Not run, and so empty, once the treatment has failed.
    baseline: Observation,
}

/// As a grader sees them.
pub struct Outputs {
    pub treatment: String,
    pub baseline: String,
}

impl Arms {
    /// One after the other, so that `--workers` is the number of agents at work.
    pub async fn run(
        scenario: &Scenario,
        files: Vec<PackedFile>,
        host: HostId,
        bench: &Bench,
    ) -> Self {
        let request = REQUEST.fill(&[("scenario", &scenario.text)]);
        let observe = async |prompt, side| {
            let trial = Trial::new(prompt, Mode::Task, TIME_LIMIT).on_side(side, &bench.subject);
            bench.agent.run(&Trial { files: files.clone(), ..trial }).await.observation
        };
        let treatment = observe(with_skill(&request, &bench.subject, host), Side::With).await;
        let baseline = match treatment.failure() {
            Some(_) => Observation::default(),
            None => observe(request, Side::Without).await,
        };
        Self { treatment, baseline }
    }

    pub fn baseline_cost(&self) -> Option<f64> {
        self.baseline.spent.cost_usd
    }

    /// `Err` when the pair measures nothing. A baseline that crashed would be free lift.
    pub fn outputs(&self, subject: &Subject) -> Result<Outputs, Failure> {
        self.treatment.measured()?;
        if let Some(failure) = self.baseline.failure() {
            let message = tr!("behaviour-baseline-failed", cause = &failure.message);
            return Err(Failure { message, ..failure.clone() });
        }
        self.check_integrity(subject)?;
        let blind = Blindfold::new(subject);
        let output =
            |seen: &Observation| cut(blind.cover_prose(&seen.work()).trim(), LONGEST_OUTPUT);
        let outputs =
            Outputs { treatment: output(&self.treatment), baseline: output(&self.baseline) };
        if outputs.baseline.is_empty() && self.baseline.ending == Ending::TurnLimit {
            return Err(Failure::other(tr!("behaviour-baseline-cut"), String::new()));
        }
        Ok(outputs)
    }

    fn check_integrity(&self, subject: &Subject) -> Result<(), Failure> {
        let guarded = Guarded::of_folder(&subject.origin);
        let arms = [(Role::Treatment, &self.treatment), (Role::Baseline, &self.baseline)];
        let mut violations = arms.into_iter().flat_map(|(role, seen)| {
            // What the sandbox refused was neither read nor written.
            let calls: Vec<_> = seen.calls().filter(|call| !call.failed).cloned().collect();
            guarded.violations(role.as_str(), role, &calls)
        });
        violations.next().map_or(Ok(()), |violation| {
            let message = tr!("behaviour-trial-blocked", cause = violation.sentence());
            Err(Failure::new(FailureCause::Isolation, message, tr!("host-read-advice")))
        })
    }
}

fn with_skill(request: &str, subject: &Subject, host: HostId) -> String {
    let has_others = subject.files.iter().any(|file| file.path != SKILL_MD);
    let files = match has_others && host.abilities().files {
        true => FILES.fill(&[("folder", SKILL_FOLDER)]) + "\n\n",
        false => String::new(),
    };
    TREATMENT.fill(&[("skill", subject.main_text.trim()), ("files", &files), ("request", request)])
}
