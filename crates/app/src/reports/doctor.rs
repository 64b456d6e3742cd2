use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;
use skillmark_checks::{Level, Options, Score};
use skillmark_evidence::Evidence;
use skillmark_skill::{Problem, Skill};

use crate::collection::{PluginLine, plugin_line};
use crate::goldens::read_signers;
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Clone)]
pub struct DoctorOptions {
    /// The level that every skill must hold.
    pub target: Level,
    /// Count only sealed goldens and current results.
    pub strict: bool,
    /// `allowed_signers` files to trust for this run alone.
    pub signers: Vec<PathBuf>,
}

#[derive(Debug, Serialize)]
pub struct DoctorReport {
    pub target: Level,
    pub ok: bool,
    pub skills: Vec<ScoredSkill>,
    /// For a single path that is a plugin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plugin: Option<PluginLine>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize)]
pub struct ScoredSkill {
    pub path: String,
    pub name: String,
    #[serde(flatten)]
    pub score: Score,
}

impl App {
    /// Scores the skills from their files, never from the index.
    pub fn doctor(&self, paths: &[PathBuf], options: &DoctorOptions) -> Result<DoctorReport> {
        let mut trust = self.trust().trust;
        for file in &options.signers {
            trust.signers.extend(read_signers(file)?);
        }
        let targets = self.targets(paths)?;
        if targets.skills.is_empty() {
            return Err(nothing_found(paths, &targets.problems));
        }
        let rules = Options { now: self.now(), strict: options.strict };
        let score = |dir: &PathBuf| {
            let skill = Skill::load(dir);
            let score = skillmark_checks::score(&skill, &Evidence::load(&skill, &trust), &rules);
            ScoredSkill { path: shown(dir), name: skill.name(), score }
        };
        let skills: Vec<_> = targets.skills.par_iter().map(score).collect();
        let ok = skills.iter().all(|skill| skill.score.level >= options.target);
        let levels = skills.iter().map(|skill| skill.score.level);
        let plugin = plugin_line(paths, &targets.skills).map(|line| line.with_levels(levels));
        Ok(DoctorReport { target: options.target, ok, skills, plugin, problems: targets.problems })
    }
}

pub(crate) fn nothing_found(paths: &[PathBuf], problems: &[Problem]) -> Error {
    let paths: Vec<_> = paths.iter().map(|path| shown(path)).collect();
    let hint = match problems.first() {
        Some(problem) => tr!("in-file", path = shown(&problem.path), cause = &problem.message),
        None => tr!("no-skills-hint"),
    };
    Error::not_found(tr!("no-skills", count = paths.len(), paths = paths.join(", ")))
        .with_hint(hint)
}
