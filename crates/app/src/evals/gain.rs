//! Contracts: validating them offline, and planning their trials.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use skillmark_evidence::contracts::Contracts;
use skillmark_evidence::json::BrokenFile;
use skillmark_messages::Join;
use skillmark_skill::{Environment, Skill};
use skillmark_trials::kinds::gain::{Gain, validate};
use skillmark_trials::runner::Stop;
use ts_rs::TS;

use super::tasks::USUAL_REPEAT;
use super::{Candidate, Kind, Plan};
use crate::forms::read_text_file;
use crate::runtime::drive;
use crate::{App, Error, Result, shown, tr};
pub use skillmark_trials::kinds::gain::{Commands, Validation};

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct GainOptions {
    /// A file, or a folder with a `<skill>.json` for each skill, in place of the skill's own.
    #[serde(skip)]
    pub contracts: Option<PathBuf>,
}

impl Kind for GainOptions {
    type Design = Gain;

    fn plan(&self, candidate: &Candidate) -> Result<Plan<Gain>> {
        let Candidate { skill, host, repeat, .. } = candidate;
        if !host.abilities().files {
            return Ok(Plan::not_measurable(tr!("gain-needs-files", host = host.label())));
        }
        let contracts = match self.read(skill)? {
            Ok(contracts) => contracts,
            Err(reason) => return Ok(Plan::not_measurable(reason)),
        };
        // No command runs, so nothing needs the user's variables.
        let problems = check(&contracts, &Environment::default(), Commands::Skip)?.problems;
        if !problems.is_empty() {
            return Ok(Plan::not_measurable(format!(
                "{} {}",
                tr!("gain-invalid"),
                problems.join_sentences()
            )));
        }
        Ok(Plan::ready(Gain::design(contracts, *host, repeat.unwrap_or(USUAL_REPEAT))))
    }
}

impl GainOptions {
    /// The outer error is a bad option. The inner one says why this skill has no contracts.
    fn read(&self, skill: &Skill) -> Result<Result<Contracts, String>> {
        let located =
            |BrokenFile { file, message, .. }| tr!("in-file", path = file, cause = message);
        let Some(path) = &self.contracts else {
            return Ok(Contracts::of(skill)
                .map_or_else(|| Err(tr!("gain-none")), |it| it.map_err(located)));
        };
        let names = [skill.name(), skill.folder_name()];
        let mut file = path.clone();
        if path.is_dir() {
            file.push(format!("{}.json", names[0].replace(['/', '\\'], "-")));
            if !file.exists() {
                return Ok(Err(tr!("path-missing", path = shown(&file))));
            }
        }
        let contracts =
            Contracts::parse(&shown(&file), Ok(&read_text_file(&file)?)).map_err(located);
        Ok(contracts.and_then(|it| match names.contains(&it.skill) {
            true => Ok(it),
            false => Err(tr!("gain-other-skill", named = it.skill)),
        }))
    }
}

impl App {
    /// Calls no model. [`Commands::Run`] is for after the user has seen `commands_not_run` and agreed.
    pub fn validate_contracts(
        &self,
        id: &str,
        options: &GainOptions,
        commands: Commands,
    ) -> Result<Validation> {
        match options.read(&Skill::load(&self.entry(id)?.dir))? {
            Ok(contracts) => check(&contracts, &self.environment, commands),
            Err(reason) => Ok(Validation { problems: vec![reason], ..Validation::default() }),
        }
    }
}

fn check(
    contracts: &Contracts,
    environment: &Environment,
    commands: Commands,
) -> Result<Validation> {
    let validation = drive(&Stop::default(), validate(contracts, environment, commands))?;
    Ok(validation.ok_or_else(|| Error::refused(tr!("gain-interrupted")))??)
}
