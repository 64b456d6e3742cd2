//! How two versions differ on paper: text, level, audit and tokens. It costs nothing.

use std::collections::HashSet;

use serde::Serialize;
use skillmark_checks::audit::{Acceptances, Risk, Scorecard, audit};
use skillmark_checks::{Finding, Level, Score, Severity};
use skillmark_evidence::results::FOLDER;
use skillmark_messages::Join;
use skillmark_skill::Skill;
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::tree::{Tree, TreeFile};
use ts_rs::TS;

use super::{LaidOut, Target, Version};
use crate::views::{ChangedFile, FileAction};
use crate::{App, Result, diff, tr};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct StaticDifference {
    /// Of what an agent is given. A file whose line ends alone differ is not among them.
    pub files: Vec<ChangedFile>,
    /// The evals, goldens and misses that differ.
    pub evidence_files: Vec<String>,
    pub before: StaticFacts,
    pub after: StaticFacts,
    /// The level rules' warnings and failures.
    pub new_findings: Vec<Finding>,
    pub fixed_findings: Vec<Finding>,
    pub new_risks: Vec<Risk>,
    pub gone_risks: Vec<Risk>,
    /// Phrases such as "the host x.example".
    pub new_capabilities: Vec<String>,
    pub gone_capabilities: Vec<String>,
    /// All of this but the files, in words.
    pub summary: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct StaticFacts {
    /// `None` for a subject that is no skill.
    pub level: Option<Level>,
    /// Of the main file, which an agent loads whole.
    pub tokens: usize,
    pub description_chars: usize,
}

impl App {
    /// `folder_name` is what the skill's folder is called, which its name must match.
    pub fn static_difference(
        &self,
        folder_name: &str,
        before: &Tree,
        after: &Tree,
    ) -> Result<StaticDifference> {
        let (was, now) = (self.examine(folder_name, before)?, self.examine(folder_name, after)?);
        let (can, could) = (&now.scorecard.capabilities, &was.scorecard.capabilities);
        let is_evidence = |path: &&String| !is_subject(path) && !path.starts_with(FOLDER);
        let difference = StaticDifference {
            files: changed_files(before, after, is_subject),
            evidence_files: diff::differing(before, after).filter(is_evidence).cloned().collect(),
            before: was.facts(),
            after: now.facts(),
            new_findings: now.findings_not_in(&was),
            fixed_findings: was.findings_not_in(&now),
            new_risks: now.risks_not_in(&was),
            gone_risks: was.risks_not_in(&now),
            new_capabilities: can.added_since(could),
            gone_capabilities: could.added_since(can),
            summary: Vec::new(),
        };
        Ok(StaticDifference { summary: difference.sentences(), ..difference })
    }

    pub(super) fn difference_of(
        &self,
        target: &Target,
        before: &Version,
        after: &Version,
    ) -> Result<StaticDifference> {
        if target.entry.is_skill() {
            return self.static_difference(&target.folder_name(), &before.tree, &after.tree);
        }
        // The audit reads a skill, so the file stands in for one. Levels do not apply to it.
        let [was, now] = [before, after].map(|version| {
            let mut tree = version.tree.clone();
            let main = tree.remove(&target.main_file);
            tree.extend(main.map(|file| (SKILL_MD.to_owned(), file)));
            tree
        });
        let mut found = self.static_difference(&target.folder_name(), &was, &now)?;
        for risk in found.new_risks.iter_mut().chain(&mut found.gone_risks) {
            if risk.file == SKILL_MD {
                risk.file.clone_from(&target.main_file);
            }
        }
        let difference = StaticDifference {
            files: changed_files(&before.tree, &after.tree, |_| true),
            before: StaticFacts { level: None, ..found.before },
            after: StaticFacts { level: None, ..found.after },
            new_risks: found.new_risks,
            gone_risks: found.gone_risks,
            new_capabilities: found.new_capabilities,
            gone_capabilities: found.gone_capabilities,
            ..StaticDifference::default()
        };
        Ok(StaticDifference { summary: difference.sentences(), ..difference })
    }

    fn examine(&self, folder_name: &str, tree: &Tree) -> Result<Examined> {
        let laid_out = LaidOut::new(folder_name, tree)?;
        let skill = Skill::load(&laid_out.dir);
        let evidence = self.evidence(&skill);
        Ok(Examined {
            score: self.score(&skill, &evidence),
            scorecard: audit(&skill, &Acceptances::new()),
        })
    }
}

impl StaticDifference {
    pub fn sentences(&self) -> Vec<String> {
        let Self { before, after, .. } = self;
        let level = before.level.zip(after.level).map(|(was, now)| match was == now {
            true => tr!("compare-level-same", level = now.label()),
            false => tr!("compare-level", was = was.label(), now = now.label()),
        });
        let tokens = match after.tokens as i64 - before.tokens as i64 {
            0 => tr!("compare-tokens-same", now = after.tokens),
            change => {
                let change = format!("{change:+}");
                tr!("compare-tokens", was = before.tokens, now = after.tokens, change = change)
            }
        };
        let risk = |key, it: &Risk| tr!(key, label = &it.label, file = &it.file, line = it.line);
        let finding = |key, it: &Finding| tr!(key, message = &it.message, rule = &it.rule);
        let lists = [
            ("compare-capabilities-new", &self.new_capabilities),
            ("compare-capabilities-gone", &self.gone_capabilities),
            ("compare-evidence-differs", &self.evidence_files),
        ];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        (level.into_iter().chain([tokens]))
            .chain(self.new_risks.iter().map(|it| risk("compare-risk-new", it)))
            .chain(self.gone_risks.iter().map(|it| risk("compare-risk-gone", it)))
            .chain(self.new_findings.iter().map(|it| finding("compare-finding-new", it)))
            .chain(self.fixed_findings.iter().map(|it| finding("compare-finding-fixed", it)))
            .chain(lists.map(|(key, list)| tr!(key, list = list.join_items())))
            .collect()
    }

    /// A lower level or a new risk.
    pub fn is_worse(&self) -> bool {
        self.after.level < self.before.level || !self.new_risks.is_empty()
    }
}

struct Examined {
    score: Score,
    scorecard: Scorecard,
}

impl Examined {
    fn facts(&self) -> StaticFacts {
        let stats = &self.scorecard.stats;
        StaticFacts {
            level: Some(self.score.level),
            tokens: stats.skill_md_tokens,
            description_chars: stats.description_chars,
        }
    }

    /// By rule and file, since a message may hold a count or a line that any edit moves.
    fn findings_not_in(&self, other: &Self) -> Vec<Finding> {
        let is_new = |it: &&Finding| {
            let place = (&it.rule, &it.file, it.severity);
            other.score.findings.iter().all(|its| (&its.rule, &its.file, its.severity) != place)
        };
        let findings = self.score.findings.iter().filter(|it| it.severity > Severity::Info);
        // That an edit leaves a result stale is no news.
        let findings = findings.filter(|it| !it.file.starts_with(FOLDER));
        findings.filter(is_new).cloned().collect()
    }

    fn risks_not_in(&self, other: &Self) -> Vec<Risk> {
        let known: HashSet<_> = other.scorecard.risks().into_iter().map(|risk| risk.key).collect();
        self.scorecard.risks().into_iter().filter(|risk| !known.contains(&risk.key)).collect()
    }
}

pub(super) fn changed_files(
    before: &Tree,
    after: &Tree,
    counts: impl Fn(&str) -> bool,
) -> Vec<ChangedFile> {
    let changed = |path: &String| file_change(path, before.get(path), after.get(path));
    diff::differing(before, after).filter(|path| counts(path)).filter_map(changed).collect()
}

/// Git keeps LF where a checkout has CRLF, and that is nobody's edit.
fn file_change(path: &str, was: Option<&TreeFile>, now: Option<&TreeFile>) -> Option<ChangedFile> {
    let file = diff::file(path.to_owned(), was.map(|it| &*it.bytes), now.map(|it| &*it.bytes));
    let reads_the_same =
        file.action == FileAction::Edited && file.hunks.as_ref().is_some_and(Vec::is_empty);
    let is_same_mode = was.map(|it| it.is_executable) == now.map(|it| it.is_executable);
    (!reads_the_same || !is_same_mode).then_some(file)
}
