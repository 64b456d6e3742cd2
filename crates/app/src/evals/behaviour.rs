//! The behavioural gate: planning a run, and scoring a raw result that was made elsewhere.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use skillmark_evidence::cases::Cases;
use skillmark_skill::Skill;
use skillmark_skill::text::Text;
use skillmark_trials::hosts::HostId;
use skillmark_trials::kinds::behaviour::{
    Behaviour, BehaviourIntegrity, BehaviourSummary, GRADER_COUNTS, Guarded, HoldoutOutcome,
    RawResult, has_no_scenario, lint,
};
use ts_rs::TS;

use super::{Candidate, Kind, Plan};
use crate::{App, Error, Result, tr};

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct BehaviourOptions {
    /// 1, or 3 for a majority. `None` for 1.
    pub graders: Option<u32>,
}

/// A raw result, and what to hold it against.
pub struct RawRequest {
    /// What to call the file in a message.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The ids of the skills that were named: none, or the one that it is about.
    pub skills: Vec<String>,
    pub transcripts: Option<PathBuf>,
    /// Beside the skill's own folder.
    pub protected: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HoldoutReport {
    #[serde(flatten)]
    pub outcome: HoldoutOutcome,
    pub holdout_scenario: Option<String>,
    pub scored: BehaviourSummary,
}

impl Kind for BehaviourOptions {
    type Design = Behaviour;

    fn plan(&self, candidate: &Candidate) -> Result<Plan<Behaviour>> {
        Ok(match self.design(candidate)? {
            Ok(design) => {
                let notes = design.notes.clone();
                Plan::ready(design).with_notes(notes)
            }
            Err(reason) => Plan::not_measurable(reason),
        })
    }
}

impl BehaviourOptions {
    /// The outer error is a bad option. The inner one says why this skill cannot be run.
    pub(super) fn design(&self, candidate: &Candidate) -> Result<Result<Behaviour, String>> {
        let Candidate { skill, evidence, host, repeat, .. } = candidate;
        let graders = self.graders.unwrap_or(1);
        if !GRADER_COUNTS.contains(&graders) {
            return Err(Error::invalid(tr!("behaviour-bad-graders")));
        }
        Ok(Behaviour::design(skill, evidence, *host, repeat.unwrap_or(1), graders))
    }
}

impl App {
    /// Calls no model, and records nothing: a raw result is tied to no files.
    pub fn score_behaviour(&self, request: RawRequest) -> Result<BehaviourSummary> {
        let (mut raw, skill, integrity) = self.read_raw(request)?;
        if let Some(skill) = skill.filter(|_| !raw.is_holdout()) {
            let evidence = self.evidence(&skill);
            let design = Behaviour::design(&skill, &evidence, HostId::default(), 1, 1);
            raw = raw.against(design.map_err(Error::invalid)?.scenarios);
        }
        Ok(raw.score(&integrity))
    }

    pub fn judge_holdout(&self, request: RawRequest) -> Result<HoldoutReport> {
        let (raw, _, integrity) = self.read_raw(request)?;
        let (outcome, scored) = (raw.holdout(&integrity), raw.score(&integrity));
        Ok(HoldoutReport { outcome, holdout_scenario: scored.holdout_scenario.clone(), scored })
    }

    /// What keeps its `evals/cases.yaml` from meeting the format.
    pub fn lint_scenarios(&self, id: &str) -> Result<Vec<String>> {
        let skill = Skill::load(&self.entry(id)?.dir);
        Ok(lint(&skill, &Cases::read(&skill)))
    }

    /// As against having some, or a file that cannot be read.
    pub fn lacks_scenarios(&self, id: &str) -> Result<bool> {
        let skill = Skill::load(&self.entry(id)?.dir);
        Ok(has_no_scenario(&skill, &Cases::read(&skill)))
    }

    fn read_raw(
        &self,
        request: RawRequest,
    ) -> Result<(RawResult, Option<Skill>, BehaviourIntegrity)> {
        let in_file = |cause| Error::invalid(tr!("in-file", path = &request.name, cause = cause));
        let mut raw = RawResult::parse(&Text::decode(request.bytes).value).map_err(in_file)?;
        let skill = match &request.skills[..] {
            [] => None,
            [id] => Some(Skill::load(&self.entry(id)?.dir)),
            many => return Err(Error::invalid(tr!("behaviour-one-skill", count = many.len()))),
        };
        if let Some(skill) = &skill {
            if raw.skill_id.is_empty() {
                raw.skill_id = skill.folder_name();
            } else if ![skill.name(), skill.folder_name()].contains(&raw.skill_id) {
                return Err(in_file(tr!(
                    "behaviour-other-skill",
                    named = raw.skill_id,
                    skill = skill.name()
                )));
            }
        }
        let folder_name = skill.as_ref().map_or_else(|| raw.skill_id.clone(), Skill::folder_name);
        let integrity = match &request.transcripts {
            None => BehaviourIntegrity::default(),
            Some(_) if folder_name.is_empty() => return Err(in_file(tr!("behaviour-no-skill-id"))),
            Some(folder) => Guarded::of_name(&folder_name, &request.protected).inspect(folder),
        };
        Ok((raw, skill, integrity))
    }
}
