//! A report as a flat list of remarks on files, which is what a code host shows.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillmark_checks::audit::{AuditCheck, AuditStatus};
use skillmark_checks::{Severity, explain};
use skillmark_skill::names::{PLUGIN_MANIFEST, SKILL_MD};
use skillmark_skill::text::utf16_len;
use skillmark_skill::{hash, paths};

use super::{GateReport, RegressionKind, SourceLines};
use crate::audit::{AuditReport, Threshold, hit_message};
use crate::reports::DoctorReport;
use crate::tr;

#[derive(Debug)]
pub struct Annotation {
    pub rule: RuleText,
    pub severity: Severity,
    /// It is a reason for exit code 1.
    pub blocks: bool,
    pub message: String,
    /// From the repository's root, with `/`. Absolute if there is no root to count from.
    pub file: String,
    pub line: u32,
    /// Of that line, in UTF-16 units.
    pub width: usize,
    /// The same while lines move and folders are renamed, and unique in a report.
    pub fingerprint: String,
}

#[derive(Debug, Clone)]
pub struct RuleText {
    pub id: String,
    pub summary: String,
    pub why: String,
    pub advice: String,
}

impl DoctorReport {
    /// Failures above a skill's target are its to-do list, and are left out.
    pub fn annotations(&self) -> Vec<Annotation> {
        let mut list = List::new(self.gate.as_ref());
        for skill in &self.skills {
            list.enter(&skill.name, &skill.path);
            if let Some(it) = skill.behaviour.as_ref().filter(|it| !it.ok) {
                let rule =
                    RuleText { advice: tr!("behaviour-required-hint"), ..gate_rule("behaviour") };
                list.add(rule, Severity::Fail, true, it.message.clone(), SKILL_MD, 1);
            }
            for it in &skill.score.findings {
                let fails = it.severity == Severity::Fail;
                let blocks = list.blocks(&it.rule, &it.file, it.line, &it.message);
                let blocks = blocks.unwrap_or(fails && it.level <= skill.target);
                if blocks || !fails || it.level <= skill.target {
                    let message = format!("{} {}", it.message, it.fix);
                    list.add(level_rule(&it.rule), it.severity, blocks, message, &it.file, it.line);
                }
            }
        }
        for drop in self.drops.iter().flatten() {
            list.enter(&drop.name, &drop.path);
            list.add(gate_rule("level-dropped"), Severity::Fail, true, drop.message(), SKILL_MD, 1);
        }
        let regressions = self.gate.iter().flat_map(|gate| &gate.regressions);
        for it in regressions.filter(|it| it.kind == RegressionKind::BelowTarget) {
            list.enter(&it.name, &it.path);
            list.add(
                gate_rule("below-target"),
                Severity::Fail,
                true,
                it.message.clone(),
                SKILL_MD,
                1,
            );
        }
        if let (Some(plugin), [root]) = (&self.plugin, &self.paths[..]) {
            list.enter(plugin.name.as_deref().unwrap_or_default(), root);
            for it in &plugin.findings {
                let rule =
                    RuleText { id: it.rule.into(), advice: it.fix.clone(), ..gate_rule("plugin") };
                list.add(rule, it.severity, false, it.message.clone(), PLUGIN_MANIFEST, 1);
            }
        }
        list.annotations
    }
}

impl AuditReport {
    /// The warnings and failures that nobody has accepted.
    pub fn annotations(&self) -> Vec<Annotation> {
        let mut list = List::new(self.gate.as_ref());
        for skill in &self.skills {
            list.enter(&skill.skill, &skill.path);
            for check in skill.checks().filter(|check| check.status >= AuditStatus::Warn) {
                list.add_check(check, self.threshold.as_ref());
            }
        }
        list.annotations
    }
}

struct List<'a> {
    annotations: Vec<Annotation>,
    ratchet: Option<&'a GateReport>,
    repeats: HashMap<String, u32>,
    name: String,
    dir: PathBuf,
    root: Option<PathBuf>,
    source: SourceLines,
}

impl<'a> List<'a> {
    fn new(gate: Option<&'a GateReport>) -> Self {
        Self {
            annotations: Vec::new(),
            ratchet: gate.filter(|gate| gate.base.is_some()),
            repeats: HashMap::new(),
            name: String::new(),
            dir: PathBuf::new(),
            root: None,
            source: SourceLines::of(""),
        }
    }

    /// What follows is about this skill.
    fn enter(&mut self, name: &str, dir: impl AsRef<Path>) {
        (self.name, self.dir) = (name.to_owned(), dir.as_ref().to_owned());
        (self.root, self.source) = (root_of(&self.dir), SourceLines::of(dir));
    }

    /// `None` if the run is no ratchet.
    fn blocks(&self, rule: &str, file: &str, line: u32, message: &str) -> Option<bool> {
        let place = (Some(rule), Some(file), Some(line));
        Some(self.ratchet?.regressions.iter().any(|it| {
            (it.rule.as_deref(), it.file.as_deref(), it.line) == place
                && it.message == message
                && self.dir.as_os_str() == it.path.as_str()
        }))
    }

    fn add_check(&mut self, check: &AuditCheck, threshold: Option<&Threshold>) {
        let mut add = |status, said: String, key: Option<&str>, file: &str, line| {
            let blocks = self.blocks(check.id, file, line, &said);
            let blocks = blocks.unwrap_or(threshold.is_some_and(|it| it.fails(check.id, status)));
            let severity =
                if status == AuditStatus::Fail { Severity::Fail } else { Severity::Warn };
            let key = key.map(|key| tr!("gate-key", key = key));
            let message = key.into_iter().fold(said, |said, key| format!("{said} {key}"));
            self.add(audit_rule(check), severity, blocks, message, file, line);
        };
        if check.hits.is_empty() {
            add(check.status, check.detail.clone(), None, SKILL_MD, 1);
        }
        for hit in check.hits.iter().filter(|hit| hit.is_open()) {
            add(hit.status, hit_message(hit), Some(&hit.key), &hit.file, hit.line);
        }
        if let Some(last) = check.hits.last().filter(|it| check.more_hits > 0 && it.is_open()) {
            add(last.status, tr!("gate-unlisted-hits", count = check.more_hits), None, SKILL_MD, 1);
        }
    }

    fn add(
        &mut self,
        rule: RuleText,
        severity: Severity,
        blocks: bool,
        message: String,
        file: &str,
        line: u32,
    ) {
        let text = self.source.get(file, line).unwrap_or_default();
        let identity = hash::parts([&rule.id, &self.name, file, text])[..16].to_owned();
        let repeat = self.repeats.entry(identity.clone()).or_default();
        *repeat += 1;
        let fingerprint = format!("{identity}:{repeat}");
        let (file, line, width) = match self.anchor(file) {
            Some(path) => (path, line, self.source.whole(file, line).map(utf16_len)),
            None => (self.main_file(), 1, self.source.whole(SKILL_MD, 1).map(utf16_len)),
        };
        let (message, line) = (format!("{}: {message}", self.name), line.max(1));
        self.annotations.push(Annotation {
            rule,
            severity,
            blocks,
            message,
            file,
            line,
            width: width.unwrap_or(0),
            fingerprint,
        });
    }

    /// `None` for what a host cannot show: a folder, a file yet to be written, or one elsewhere.
    fn anchor(&self, file: &str) -> Option<String> {
        let real = paths::real(&self.dir.join(file)).ok().filter(|path| path.is_file())?;
        match &self.root {
            Some(root) => paths::relative(&real, root),
            None => Some(crate::shown(&real)),
        }
    }

    fn main_file(&self) -> String {
        let as_reached = self.dir.join(SKILL_MD);
        let relative = || paths::relative(&as_reached, self.root.as_ref()?);
        self.anchor(SKILL_MD).or_else(relative).unwrap_or_else(|| crate::shown(&as_reached))
    }
}

/// The repository, or else the working folder if that holds the skill.
fn root_of(dir: &Path) -> Option<PathBuf> {
    let dir = paths::absolute(dir).ok()?;
    let repository = dir.ancestors().find(|above| above.join(".git").exists());
    let here = || paths::real(Path::new(".")).ok().filter(|here| dir.starts_with(here));
    repository.and_then(|root| paths::real(root).ok()).or_else(here)
}

fn level_rule(id: &str) -> RuleText {
    let words = explain(id).map(|rule| (rule.summary, rule.why, rule.advice));
    let (summary, why, advice) = words.unwrap_or_default();
    RuleText { id: id.to_owned(), summary, why, advice }
}

fn audit_rule(check: &AuditCheck) -> RuleText {
    let why = tr!("gate-rule-audit-why", id = check.id, title = &check.title);
    let advice = if check.hits.is_empty() { "gate-measure-advice" } else { "gate-hit-advice" };
    RuleText { id: check.id.to_owned(), summary: check.title.clone(), why, advice: tr!(advice) }
}

fn gate_rule(id: &str) -> RuleText {
    let words = |part| tr!(&format!("gate-rule-{id}-{part}"));
    let advice = tr!("gate-level-advice");
    RuleText { id: id.to_owned(), summary: words("summary"), why: words("why"), advice }
}
