//! The level rules. To add one: a file, a line in its level's list, and its words in `checks.ftl`.

mod context;
mod references;
mod report;
mod skill;
mod superskill;
mod tested;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::Timestamp;
use skillmark_evidence::Evidence;
use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::document::Fault;

use self::context::Context;
use self::report::Report;
pub(crate) use self::skill::lacks_contents;
pub use self::skill::{body_tokens, fold_line, is_valid_name, tokens};
pub use self::superskill::{Deadline, miss_deadline, next_deadline};
use crate::{Explanation, Finding, Level, Score, Severity};

#[derive(Debug, Clone, Copy)]
pub struct Options {
    pub now: Timestamp,
    /// Count only sealed approvals, and only results that are current.
    pub strict: bool,
}

/// Its words are the messages `rule-<id>-summary`, `-why` and `-advice`.
pub(crate) struct Rule {
    id: &'static str,
    /// The worst that it reports of its own subject. [`rank`] relies on that.
    severity: Severity,
    /// An example is a `SKILL.md`, or files under `==> path <==` lines. Tests run both.
    bad: &'static str,
    good: &'static str,
    check: fn(&Context, &mut Report),
}

/// A [`Score`] without its findings.
#[derive(Debug, PartialEq, Eq)]
pub struct Rank {
    pub level: Level,
    pub next: Vec<Finding>,
}

pub fn score(skill: &Skill, evidence: &Evidence, options: &Options) -> Score {
    score_by(Severity::Info, &Context::new(skill, evidence, options))
}

/// Quicker than [`score`], as the rules that cannot fail are not run.
pub fn rank(skill: &Skill, evidence: &Evidence, options: &Options) -> Rank {
    let Score { level, next, .. } =
        score_by(Severity::Fail, &Context::new(skill, evidence, options));
    Rank { level, next }
}

/// By the rules that can be at least this severe.
fn score_by(least: Severity, context: &Context) -> Score {
    let rules = rules()
        .filter(|(level, rule)| rule.severity >= least && applies(rule, *level, context.skill));
    Score::of(rules.flat_map(|(level, rule)| run(rule, level, context)).collect())
}

impl Score {
    /// The level and the to-do list that follow from these findings.
    pub fn of(findings: Vec<Finding>) -> Self {
        let fails = || findings.iter().filter(|finding| finding.severity == Severity::Fail);
        let missed = fails().map(|finding| finding.level).min();
        let held = Level::ALL.into_iter().rfind(|level| missed.is_none_or(|it| *level < it));
        let next = fails().filter(|finding| Some(finding.level) == missed).cloned().collect();
        Self { level: held.unwrap_or(Level::None), next, findings }
    }
}

pub fn explain(rule: &str) -> Option<Explanation> {
    let (level, rule) = rules().find(|(_, known)| known.id == rule)?;
    Some(Explanation {
        rule: rule.id.to_owned(),
        level,
        severity: rule.severity,
        summary: rule.words("summary"),
        why: rule.words("why"),
        advice: rule.words("advice"),
        has_fix: crate::fixes::FIXABLE_RULES.contains(&rule.id),
        bad: rule.bad.to_owned(),
        good: rule.good.to_owned(),
    })
}

/// In the order in which the rules run.
pub fn rule_ids() -> impl Iterator<Item = &'static str> {
    rules().map(|(_, rule)| rule.id)
}

impl Rule {
    fn words(&self, part: &str) -> String {
        tr!(&format!("rule-{}-{part}", self.id))
    }
}

fn rules() -> impl Iterator<Item = (Level, &'static Rule)> {
    let lists = [
        (Level::Skill, skill::RULES),
        (Level::Tested, tested::RULES),
        (Level::Superskill, superskill::RULES),
        (Level::Skill, skill::CLOSING_RULES),
    ];
    lists.into_iter().flat_map(|(level, rules)| rules.iter().map(move |rule| (level, rule)))
}

/// Bad frontmatter would make most first-level rules repeat the same news.
fn applies(rule: &Rule, level: Level, skill: &Skill) -> bool {
    match &skill.document.fault {
        None => true,
        Some(Fault::Unreadable { .. }) => rule.id == "frontmatter-valid",
        Some(_) => level > Level::Skill || matches!(rule.id, "frontmatter-valid" | "workflow-map"),
    }
}

/// A rule that could not finish has not passed.
fn run(rule: &Rule, level: Level, context: &Context) -> Vec<Finding> {
    let mut report = Report::new(rule, level, context.skill);
    if catch_unwind(AssertUnwindSafe(|| (rule.check)(context, &mut report))).is_err() {
        report.fail(tr!("check-crashed")).fix(tr!("check-crashed-fix"));
    }
    report.finish()
}
