//! The answer of `doctor`: each skill's level, and whether the run passes.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use skillmark_checks::fixes::FIXABLE_RULES;
use skillmark_checks::{Level, Options, Score};
use skillmark_evidence::Evidence;
use skillmark_evidence::goldens::Trust;
use skillmark_messages::Join;
use skillmark_skill::{Problem, Skill};

use super::BehaviourStanding;
use crate::authoring::FixChoice;
use crate::collection::{PluginLine, plugin_line};
use crate::gate::ratchet::doctor::{Past, regressions};
use crate::gate::{Baseline, Gate, GateOptions, GateReport, LevelDrop, Regression, RegressionKind};
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Clone, Default)]
pub struct DoctorOptions {
    /// The level that every skill must hold. A project can ask for more.
    pub target: Option<Level>,
    /// Count only sealed goldens and current results.
    pub strict: bool,
    /// Every skill must also have a behaviour result that passes and is current.
    pub require_behaviour: bool,
    /// An earlier report, from which no level may have dropped.
    pub baseline: Option<PathBuf>,
    pub gate: GateOptions,
}

#[derive(Debug, Serialize)]
pub struct DoctorReport {
    pub target: Level,
    pub ok: bool,
    pub skills: Vec<ScoredSkill>,
    /// For a single path that is a plugin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plugin: Option<PluginLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drops: Option<Vec<LevelDrop>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<GateReport>,
    /// The project file whose settings applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    pub problems: Vec<Problem>,
    #[serde(skip)]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Debug, Serialize)]
pub struct ScoredSkill {
    pub path: String,
    pub name: String,
    #[serde(flatten)]
    pub score: Score,
    /// The level that this skill must hold.
    pub target: Level,
    /// Where it is required.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub behaviour: Option<BehaviourStanding>,
}

/// How many findings have a mechanical remedy.
pub struct Fixable {
    pub safe: usize,
    pub needs_review: usize,
}

impl App {
    /// Scores the skills from their files, never from the index.
    pub fn doctor(&self, paths: &[PathBuf], options: &DoctorOptions) -> Result<DoctorReport> {
        let baseline = options.baseline.as_deref().map(Baseline::read).transpose()?;
        let gate = Gate::open(self, paths, &options.gate)?.or_project_worked_in(self)?;
        gate.require_skills()?;
        let rules = Options { now: self.now(), strict: options.strict };
        let judge = Judge {
            gate: &gate,
            trust: gate.trust(self),
            rules,
            floor: options.target,
            require_behaviour: options.require_behaviour,
        };

        let (mut skills, mut drops, mut worse) = (Vec::new(), Vec::new(), Vec::new());
        let judged: Vec<_> = gate.reported().par_iter().map(|dir| judge.skill(dir)).collect();
        for (skill, drop, regressions) in judged {
            let from_baseline = baseline.as_ref().and_then(|baseline| baseline.drop_of(&skill));
            drops.extend(drop.into_iter().chain(from_baseline).max_by_key(|drop| drop.from));
            worse.extend(regressions);
            skills.push(skill);
        }
        for drop in judge.beheaded() {
            let message = tr!("gate-beheaded");
            worse.push(Regression::new(
                RegressionKind::LevelDropped,
                &drop.name,
                &drop.path,
                message,
            ));
            drops.push(drop);
        }
        let is_ratchet = gate.ratchet().is_some();
        let hold_targets = skills.iter().all(|skill| skill.score.level >= skill.target);
        let behave = skills.iter().flat_map(|skill| &skill.behaviour).all(|it| it.ok);
        let ok = behave && drops.is_empty() && worse.is_empty() && (is_ratchet || hold_targets);
        let lists_drops =
            baseline.is_some() || is_ratchet || skills.is_empty() || !drops.is_empty();

        let plugin = plugin_line(&gate.paths, &gate.targets.skills).map(|line| {
            let others = gate.targets.skills.iter().filter(|dir| !gate.is_reported(dir));
            let others = others.map(|dir| judge.score(&Skill::load(dir), dir).level);
            line.with_levels(skills.iter().map(|skill| skill.score.level).chain(others))
        });
        let mut problems = gate.targets.problems.clone();
        problems.extend(gate.project.iter().flat_map(|project| project.problems()));
        Ok(DoctorReport {
            target: options.target.unwrap_or(Level::Skill),
            ok,
            skills,
            plugin,
            drops: lists_drops.then_some(drops),
            gate: gate.report(worse),
            project: gate.project_file(),
            problems,
            paths: gate.paths,
        })
    }

    /// What `--fix` would do. It reads the skills again, so it is no part of the report.
    pub fn fixable(&self, report: &DoctorReport) -> Fixable {
        let may_have_fix = |skill: &&ScoredSkill| {
            skill.score.findings.iter().any(|it| FIXABLE_RULES.contains(&it.rule.as_str()))
        };
        let dirs: Vec<_> =
            report.skills.iter().filter(may_have_fix).map(|it| (&it.path).into()).collect();
        // No paths would mean everything installed.
        let plan = (!dirs.is_empty()).then(|| self.plan_fixes(&dirs, &FixChoice::Safe).ok());
        let skills = plan.flatten().map(|plan| plan.skills).unwrap_or_default();
        Fixable {
            safe: skills.iter().map(|skill| skill.fixes.len()).sum(),
            needs_review: skills.iter().map(|skill| skill.held_back.len()).sum(),
        }
    }
}

impl ScoredSkill {
    pub(crate) fn drop_from(&self, from: Level) -> Option<LevelDrop> {
        let (name, path, to) = (self.name.clone(), self.path.clone(), self.score.level);
        (to < from).then_some(LevelDrop { name, path, from, to })
    }
}

struct Judge<'a> {
    gate: &'a Gate<'a>,
    /// For a skill outside the project, and for one in it.
    trust: [Trust; 2],
    rules: Options,
    floor: Option<Level>,
    require_behaviour: bool,
}

impl Judge<'_> {
    fn skill(&self, dir: &Path) -> (ScoredSkill, Option<LevelDrop>, Vec<Regression>) {
        let skill = Skill::load(dir);
        let (score, target) = (self.score(&skill, dir), self.target(dir));
        let behaviour =
            self.require_behaviour.then(|| BehaviourStanding::of(&self.evidence(&skill, dir)));
        let scored = ScoredSkill { path: shown(dir), name: skill.name(), score, target, behaviour };
        let touched = self.gate.ratchet().and_then(|it| Some((it, it.touched.get(dir)?)));
        let Some((change, past)) = touched else { return (scored, None, Vec::new()) };
        let past = past.as_ref().map(|past| {
            let skill = Skill::load(past);
            Past { score: self.score(&skill, dir), target: self.target(&change.today(past)), skill }
        });
        let drop = past.as_ref().and_then(|past| scored.drop_from(past.score.level));
        let worse = regressions(&scored, &skill, past.as_ref());
        (scored, drop, worse)
    }

    /// Deleting a skill is a choice. Deleting only its `SKILL.md` leaves a broken one.
    fn beheaded(&self) -> Vec<LevelDrop> {
        let Some(change) = &self.gate.change else { return Vec::new() };
        let drop = |past: &PathBuf| {
            let (skill, dir) = (Skill::load(past), change.today(past));
            let from = self.score(&skill, &dir).level;
            let drop = LevelDrop { name: skill.name(), path: shown(&dir), from, to: Level::None };
            (from > Level::None).then_some(drop)
        };
        let removed = self.gate.removed().into_iter();
        removed.filter(|past| change.left_files(past)).filter_map(drop).collect()
    }

    /// By the settings that hold in `dir`.
    fn score(&self, skill: &Skill, dir: &Path) -> Score {
        let score = skillmark_checks::score(skill, &self.evidence(skill, dir), &self.rules);
        self.gate.rules_for(dir).rescore(score)
    }

    fn evidence(&self, skill: &Skill, dir: &Path) -> Evidence {
        Evidence::load(skill, &self.trust[usize::from(self.gate.project_of(dir).is_some())])
    }

    fn target(&self, dir: &Path) -> Level {
        let of_folder = self.gate.project.as_ref().and_then(|project| project.level_of(dir));
        self.floor.max(of_folder).unwrap_or(Level::Skill)
    }
}

pub(crate) fn nothing_found(paths: &[PathBuf], problems: &[Problem]) -> Error {
    let paths: Vec<_> = paths.iter().map(|path| shown(path)).collect();
    let hint = match problems.first() {
        Some(problem) => tr!("in-file", path = shown(&problem.path), cause = &problem.message),
        None => tr!("no-skills-hint"),
    };
    Error::not_found(tr!("no-skills", count = paths.len(), paths = paths.join_items()))
        .with_hint(hint)
}
