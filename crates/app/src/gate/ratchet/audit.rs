//! Hits that are new and unaccepted, and measures that got worse.

use std::path::Path;

use skillmark_checks::audit::{Acceptances, AuditCheck, AuditHit, Scorecard, audit};
use skillmark_checks::fixes::quoted;
use skillmark_skill::Skill;
use skillmark_skill::names::SKILL_MD;

use super::cancel;
use crate::audit::{Threshold, hit_message};
use crate::gate::change::Change;
use crate::gate::project::Rules;
use crate::gate::{Regression, RegressionKind};
use crate::tr;

pub struct Past {
    as_it_was: Scorecard,
    /// Under today's names, as a hit's key is bound to those.
    renamed: Scorecard,
}

impl Past {
    pub fn of(
        dir: &Path,
        today: &Skill,
        change: &Change,
        rules: &Rules,
        known: &Acceptances,
    ) -> Self {
        let mut skill = Skill::load(dir);
        let as_it_was = rules.regrade(audit(&skill, known));
        skill.outside_links.iter_mut().for_each(|(_, target)| *target = change.today(target));
        follow_moved_files(&mut skill, today);
        rename(&mut skill, &today.name());
        Self { as_it_was, renamed: rules.regrade(audit(&skill, known)) }
    }
}

pub fn regressions(now: &Scorecard, past: Option<&Past>, threshold: &Threshold) -> Vec<Regression> {
    let mut found = Vec::new();
    for check in now.checks().filter(|check| threshold.fails(check.id, check.status)) {
        let mut report = |message, file: &str, line| {
            let new = Regression::new(RegressionKind::NewFinding, &now.skill, &now.path, message);
            found.push(new.at(check.id, file, line));
        };
        if check.hits.is_empty() {
            let before = past.and_then(|past| counterpart(check, &past.as_it_was));
            if before.is_none_or(|before| before.status < check.status) {
                report(check.detail.clone(), SKILL_MD, 1);
            }
            continue;
        }
        let before = past.and_then(|past| counterpart(check, &past.renamed));
        let fails = |hit: &&AuditHit| hit.is_open() && threshold.fails(check.id, hit.status);
        let mut new: Vec<_> = check.hits.iter().filter(fails).collect();
        let mut old: Vec<_> = before.iter().flat_map(|before| &before.hits).collect();
        cancel(&mut new, &mut old, |a, b| a.key == b.key);
        new.into_iter().for_each(|hit| report(hit_message(hit), &hit.file, hit.line));
        let unlisted = check.more_hits.saturating_sub(before.map_or(0, |it| it.more_hits));
        if unlisted > 0 && check.hits.last().is_some_and(|last| fails(&last)) {
            report(tr!("gate-unlisted-hits", count = unlisted), SKILL_MD, 1);
        }
    }
    found
}

fn counterpart<'a>(check: &AuditCheck, scorecard: &'a Scorecard) -> Option<&'a AuditCheck> {
    scorecard.checks().find(|other| other.id == check.id)
}

/// A file that is gone takes the path of a new one with the same text.
fn follow_moved_files(past: &mut Skill, today: &Skill) {
    for new in today.files.iter().filter(|file| file.path != today.main_file) {
        let Some(text) = new.text().filter(|_| past.file(&new.path).is_none()) else { continue };
        let mut gone = past.files.iter().filter(|old| today.file(&old.path).is_none());
        if let Some(old) = gone.find(|old| old.text() == Some(text)).map(|old| old.path.clone()) {
            past.assume_no_file(&old);
            past.assume_file(&new.path, text.into());
        }
    }
}

fn rename(skill: &mut Skill, name: &str) {
    if skill.name() == name {
        return;
    }
    let Some(at) = skill.document.field("name").and(skill.document.field_line("name")) else {
        return skill.dir.set_file_name(name);
    };
    let field = format!("name: {}", quoted(name));
    let lines = (1..).zip(skill.document.text.value.split('\n'));
    let lines: Vec<_> = lines.map(|(number, it)| if number == at { &field } else { it }).collect();
    skill.assume_file(&skill.main_file.clone(), lines.join("\n").into());
}
