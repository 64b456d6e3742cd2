//! Choosing the skills of a run, and reading each.

use std::path::PathBuf;
use std::sync::Arc;

use skillmark_evidence::freshness::Verdict;
use skillmark_evidence::results::{case_hashes, subject_inputs};
use skillmark_skill::{Skill, hash, paths};
use skillmark_trials::Subject;
use skillmark_trials::hosts::HostId;
use skillmark_trials::runner::Provenance;

use super::hosts::Labs;
use super::{Candidate, RunOptions, RunSelection};
use crate::gate::GateOptions;
use crate::reports::nothing_found;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// The ids of skills named by folder or by name. Any other folder is searched.
    pub fn select_skills(&self, named: &[PathBuf]) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for name in named {
            let found = if name.is_dir() {
                let paths = std::slice::from_ref(name);
                let targets = self.targets(paths)?;
                if targets.skills.is_empty() {
                    return Err(nothing_found(paths, &targets.problems));
                }
                self.locate_all(targets.skills)
            } else {
                vec![self.locate(name)?]
            };
            for id in found {
                if !ids.contains(&id) {
                    ids.push(id);
                }
            }
        }
        Ok(ids)
    }

    /// Those under `folders` that differ from `base`, or from the last commit.
    pub fn select_changed(&self, folders: &[PathBuf], base: Option<String>) -> Result<Vec<String>> {
        let options = GateOptions { changed: true, base, ..GateOptions::default() };
        Ok(self.gated_paths(folders, &options)?.map_or_else(Vec::new, |dirs| self.locate_all(dirs)))
    }

    /// For work outside a run, such as drafting.
    pub(crate) fn candidate(&self, id: &str, options: &RunOptions) -> Result<Candidate> {
        let host = options.agent.host.as_deref().map(str::parse).transpose();
        let judge = options.judge.as_ref().unwrap_or(&options.agent);
        let host = host.map_err(Error::invalid)?.unwrap_or(HostId::ClaudeCode);
        self.read_candidate(id, options, host, judge.model.clone())
    }

    pub(super) fn read_candidate(
        &self,
        id: &str,
        options: &RunOptions,
        host: HostId,
        judge_model: Option<String>,
    ) -> Result<Candidate> {
        let entry = self.entry(id)?;
        if !entry.is_skill() {
            return Err(Error::refused(tr!("run-suite")));
        }
        // Hashed before it is read, so that an edit in between can only leave the record stale.
        let evaluated = subject_inputs(&Skill::load(&entry.dir))
            .map_err(|error| Error::reading(&entry.dir, &error))?;
        let skill = Skill::load(&entry.dir);
        Ok(Candidate {
            evidence: self.evidence(&skill),
            subject: Arc::new(Subject::read(&skill)?),
            drafts: self.data.path.join("drafts").join(entry.id()),
            node: None,
            repeat: options.repeat,
            is_shard: options.shard.is_some(),
            skill,
            evaluated,
            host,
            judge_model,
        })
    }
}

impl Candidate {
    pub(super) fn provenance(&self, kind: &str, labs: &Labs) -> Provenance {
        let Self { skill, evidence, subject, evaluated, .. } = self;
        let cases = case_hashes(kind, skill, &evidence.cases, &evidence.goldens);
        let main = evaluated.iter().find(|input| input.path == skill.main_file);
        let usual = Provenance {
            skill: subject.name.clone(),
            skill_path: shown(&paths::real_or_given(&skill.dir)),
            skill_fingerprint: main.map(|it| it.sha256[..16].to_owned()).unwrap_or_default(),
            subject_sha256: subject.sha256(),
            cases_sha256: hash::parts(cases.iter().flat_map(|case| [&case.id, &case.sha256])),
            evaluated: evaluated.clone(),
            agent: labs.agent_conditions.clone(),
            judge: labs.judge_conditions.clone(),
        };
        self.node.iter().fold(usual, |usual, node| super::suite::provenance(node, usual))
    }

    /// Why `selection` leaves it out, going by its newest record of this kind.
    pub(super) fn unselected(&self, kind: &str, selection: RunSelection) -> Option<String> {
        use RunSelection::{All, Missing, Stale};
        let record = self.evidence.results.newest.iter().find(|record| record.kind == kind);
        let is_of_this_host =
            record.is_some_and(|it| it.host.as_deref() == Some(self.host.as_str()));
        match (selection, record.map(|record| record.freshness.verdict)) {
            (All, _) => None,
            (Stale, None) => Some(tr!("run-skip-never-measured")),
            (Stale, Some(Verdict::Current)) => Some(tr!("run-skip-current")),
            _ if !is_of_this_host => None,
            (_, Some(Verdict::Current)) => Some(tr!("run-skip-current")),
            (Missing, Some(Verdict::Stale)) => Some(tr!("run-skip-stale")),
            _ => None,
        }
    }
}
