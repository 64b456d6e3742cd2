//! Collects the findings of one rule.

use skillmark_evidence::json::BrokenFile;
use skillmark_messages::{Join, tr};
use skillmark_skill::Skill;

use super::Rule;
use crate::prose::excerpt;
use crate::{Finding, Level, Severity};

/// Past this, a rule's findings of one severity are counted and not listed.
const MOST_LISTED: usize = 100;

pub struct Report<'a> {
    rule: &'a Rule,
    level: Level,
    skill: &'a Skill,
    findings: Vec<Finding>,
}

/// A finding being placed. Until then it is at the top of `SKILL.md`, with the rule's advice.
pub struct Draft<'a> {
    finding: &'a mut Finding,
    skill: &'a Skill,
}

impl<'a> Report<'a> {
    pub(super) fn new(rule: &'a Rule, level: Level, skill: &'a Skill) -> Self {
        Self { rule, level, skill, findings: Vec::new() }
    }

    pub fn fail(&mut self, message: String) -> Draft<'_> {
        self.add(Severity::Fail, message)
    }

    pub fn warn(&mut self, message: String) -> Draft<'_> {
        self.add(Severity::Warn, message)
    }

    pub fn info(&mut self, message: String) -> Draft<'_> {
        self.add(Severity::Info, message)
    }

    pub fn broken(&mut self, severity: Severity, broken: &BrokenFile) {
        self.add(severity, tr!("check-broken-file", file = &broken.file, cause = &broken.message))
            .at(&broken.file, broken.line)
            .fix(tr!("check-broken-file-fix"));
    }

    pub fn add(&mut self, severity: Severity, message: String) -> Draft<'_> {
        let finding = self.findings.push_mut(Finding {
            rule: self.rule.id.to_owned(),
            severity,
            message,
            fix: String::new(),
            file: self.skill.main_file.clone(),
            line: 1,
            level: self.level,
        });
        Draft { finding, skill: self.skill }
    }

    pub(super) fn finish(mut self) -> Vec<Finding> {
        for severity in [Severity::Fail, Severity::Warn, Severity::Info] {
            let mut count = 0;
            self.findings.retain(|finding| {
                count += usize::from(finding.severity == severity);
                finding.severity != severity || count <= MOST_LISTED
            });
            if count > MOST_LISTED {
                self.add(severity, tr!("check-more", count = count - MOST_LISTED));
            }
        }
        for finding in self.findings.iter_mut().filter(|finding| finding.fix.is_empty()) {
            finding.fix = self.rule.words("advice");
        }
        self.findings
    }
}

impl Draft<'_> {
    pub fn at(self, file: &str, line: u32) -> Self {
        file.clone_into(&mut self.finding.file);
        self.on_line(line)
    }

    pub fn on_line(self, line: u32) -> Self {
        self.finding.line = line;
        self
    }

    /// At a key of the frontmatter, if it is there.
    pub fn on_field(self, key: &str) -> Self {
        let line = self.skill.document.field_line(key);
        self.on_line(line.unwrap_or(1))
    }

    pub fn fix(self, advice: String) -> Self {
        self.finding.fix = advice;
        self
    }
}

/// The first few names of a list, and how many more there are.
pub fn some_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut names = names.into_iter();
    let shown: Vec<_> = names.by_ref().take(5).map(|name| excerpt(name.as_ref())).collect();
    tr!("some-of", names = shown.join_items(), others = names.count())
}
