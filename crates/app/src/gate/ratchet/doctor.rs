//! Levels that dropped, and failures that are new.

use skillmark_checks::{Finding, Level, Score, Severity};
use skillmark_skill::Skill;

use super::cancel;
use crate::gate::{Regression, RegressionKind};
use crate::reports::ScoredSkill;
use crate::tr;

/// Under other rules, a rewritten line that fails as it did before is the same failure.
const BOUND_TO_ITS_TEXT: &str = "injection-scan";

pub struct Past {
    pub skill: Skill,
    pub score: Score,
    pub target: Level,
}

pub fn regressions(now: &ScoredSkill, skill: &Skill, past: Option<&Past>) -> Vec<Regression> {
    let regression = |kind, message| Regression::new(kind, &now.name, &now.path, message);
    let mut found = Vec::new();
    if let Some(drop) = past.and_then(|past| now.drop_from(past.score.level)) {
        found.push(regression(RegressionKind::LevelDropped, drop.message()));
    }
    let is_newly_held = past.is_none_or(|past| past.target < now.target);
    if is_newly_held && now.score.level < now.target {
        let (level, target) = (now.score.level.label(), now.target.label());
        let message = tr!("gate-below-target", level = level, target = target);
        found.push(regression(RegressionKind::BelowTarget, message));
    }
    let bar = past.map_or(now.target, |past| now.target.max(past.target).max(past.score.level));
    let mut new = failures(skill, &now.score, bar);
    if let Some(past) = past {
        excuse(&mut new, skill, past);
    }
    found.extend(new.into_iter().map(|Failure { finding: it, .. }| {
        regression(RegressionKind::NewFinding, it.message.clone()).at(&it.rule, &it.file, it.line)
    }));
    found
}

struct Failure<'a> {
    finding: &'a Finding,
    /// Its line, or its message if it has no line of its own.
    text: &'a str,
}

fn failures<'a>(skill: &'a Skill, score: &'a Score, bar: Level) -> Vec<Failure<'a>> {
    let failure = |finding: &'a Finding| {
        let is_placed = finding.line > 1 || finding.file != skill.main_file;
        let index = (finding.line as usize).saturating_sub(1);
        let line = lines(skill, &finding.file).nth(index).filter(|_| is_placed);
        Failure { finding, text: line.unwrap_or(&finding.message) }
    };
    let failing = score.findings.iter().filter(|it| it.severity == Severity::Fail);
    failing.filter(|finding| finding.level <= bar).map(failure).collect()
}

/// From the closest match to the loosest, so that the new one among several is the one left.
fn excuse<'a>(new: &mut Vec<Failure<'a>>, skill: &Skill, past: &'a Past) {
    let mut old = failures(&past.skill, &past.score, Level::Superskill);
    let same_rule = |a: &Failure, b: &Failure| a.finding.rule == b.finding.rule;
    let same_file = |a: &Failure, b: &Failure| a.finding.file == b.finding.file;
    let reworded =
        |a: &Failure, b: &Failure| same_rule(a, b) && a.finding.rule != BOUND_TO_ITS_TEXT;
    cancel(new, &mut old, |a, b| same_rule(a, b) && same_file(a, b) && a.text == b.text);
    cancel(new, &mut old, |a, b| same_rule(a, b) && a.text == b.text);
    cancel(new, &mut old, |a, b| reworded(a, b) && same_file(a, b));
    cancel(new, &mut old, |a, b| reworded(a, b) && skill.file(&b.finding.file).is_none());
    // Some rules report only the first in a file, so mending that uncovers the next.
    let was_there = |it: &Failure| lines(&past.skill, &it.finding.file).any(|line| line == it.text);
    cancel(new, &mut old, |a, b| same_rule(a, b) && same_file(a, b) && was_there(a));
    // Mending the frontmatter uncovers what the other rules find.
    if past.skill.document.fault.is_some() {
        new.retain(|it| !was_there(it));
    }
}

fn lines<'a>(skill: &'a Skill, file: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    skill.file(file).and_then(|file| file.text()).unwrap_or_default().lines().map(str::trim)
}
