//! Group E: whether the description lets a model choose the skill at the right time.

use std::sync::LazyLock;

use regex::Regex;

use super::AuditStatus::{Fail, Info, Pass, Warn};
use super::findings::{Detail, measured};
use super::subject::Subject;
use super::{AuditCheck, AuditStats};
use crate::pattern;
use crate::prose::cues;

pub fn checks(subject: &Subject, stats: &AuditStats) -> Vec<AuditCheck> {
    let text = subject.description;
    vec![present(stats), says_when(text), too_broad(text), clauses(text), name(subject)]
}

fn present(stats: &AuditStats) -> AuditCheck {
    let chars = stats.description_chars;
    let (status, key) =
        if chars == 0 { (Fail, "check.E1.missing") } else { (Pass, "check.E1.detail") };
    measured("E1", status, Detail(key, vec![("chars", chars.into())]))
}

fn says_when(text: &str) -> AuditCheck {
    static PURPOSE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u:\b(?:should be used|designed for)\b)|使用时机"));
    match cues::states_a_trigger(text) || PURPOSE.is_match(text) {
        true => measured("E2", Pass, Detail::plain("check.E2.hit")),
        false => measured("E2", Warn, Detail::plain("check.E2.miss")),
    }
}

fn too_broad(text: &str) -> AuditCheck {
    static BROAD: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i-u:\b(?:any|anything|all tasks|everything)\b)|任何|所有任务|各种")
    });
    match BROAD.is_match(text) {
        true => measured("E3", Warn, Detail::plain("check.E3.hit")),
        false => measured("E3", Pass, Detail::plain("check.E3.none")),
    }
}

fn clauses(text: &str) -> AuditCheck {
    static JOINT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i-u:\bor\b)|[,，、/]"));
    let n = 1 + JOINT.find_iter(text).count();
    measured("E4", Info, Detail("check.E4.detail", vec![("n", n.into())]))
}

fn name(subject: &Subject) -> AuditCheck {
    let folder = subject.skill.folder_name();
    let (status, key, name) = match subject.skill.document.field("name") {
        Some(name) => (if name == folder { Pass } else { Warn }, "check.E5.detail", name),
        None => (Pass, "check.E5.noname", ""),
    };
    measured("E5", status, Detail(key, vec![("name", name.into()), ("dir", folder.into())]))
}
