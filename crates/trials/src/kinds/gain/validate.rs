//! Checking contracts with no agent: one that doing nothing meets cannot show a gain.

use serde::Serialize;
use skillmark_evidence::contracts::{ContractTask, Contracts, Term};
use skillmark_messages::tr;
use skillmark_skill::Environment;
use ts_rs::TS;

use super::terms;
use crate::{Failure, Workspace};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Commands {
    /// Only after the user has seen them and agreed.
    Run,
    Skip,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "ContractValidation")]
pub struct Validation {
    pub tasks: u32,
    /// Empty when the contracts can be used.
    pub problems: Vec<String>,
    /// Commands that were not tried on the untouched files.
    pub commands_not_run: Vec<String>,
}

pub async fn validate(
    contracts: &Contracts,
    environment: &Environment,
    commands: Commands,
) -> Result<Validation, Failure> {
    let mut validation =
        Validation { tasks: contracts.tasks.len() as u32, ..Validation::default() };
    for task in &contracts.tasks {
        let problems = problems(task, environment, commands).await?.into_iter();
        validation
            .problems
            .extend(problems.map(|it| tr!("gain-in-task", id = &task.id, cause = it)));
    }
    if commands == Commands::Skip {
        validation.commands_not_run = terms::commands(&contracts.tasks);
    }
    Ok(validation)
}

async fn problems(
    task: &ContractTask,
    environment: &Environment,
    commands: Commands,
) -> Result<Vec<String>, Failure> {
    let about = |desc: &String, cause| tr!("gain-in-contract", desc = desc, cause = cause);
    let fixtures = terms::fixtures(task);
    let defects =
        task.contracts.iter().filter_map(|it| Some(about(&it.desc, terms::defect(&it.term)?)));
    let mut problems: Vec<_> =
        fixtures.as_ref().err().cloned().into_iter().chain(defects).collect();
    let (Ok(fixtures), true) = (fixtures, problems.is_empty()) else { return Ok(problems) };

    // A guard is meant to hold before the work, and still to hold after it.
    let guards = task.contracts.iter().filter(|it| matches!(it.term, Term::NoFilesMatching { .. }));
    let guards: Vec<_> = guards.map(|guard| &guard.desc).collect();
    let untouched = Workspace::create(environment, &fixtures)?;
    let outcomes = terms::check(task, &untouched, commands).await?;
    let met = outcomes.iter().filter(|outcome| outcome.passed);
    let (held, needless): (Vec<_>, Vec<_>) = met.partition(|it| guards.contains(&&it.text));
    problems.extend(needless.iter().map(|it| about(&it.text, tr!("gain-already-met"))));
    if held.len() == task.contracts.len() {
        problems.push(tr!("gain-only-guards"));
    }
    Ok(problems)
}
