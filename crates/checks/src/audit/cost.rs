//! Group A: how much of the model's context a skill takes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use skillmark_skill::limits::{KIB, MIB};
use skillmark_skill::text::beyond_ascii;

use super::AuditStatus::{Fail, Info, Pass, Warn};
use super::findings::{Detail, measured};
use super::subject::Subject;
use super::{AuditCheck, AuditStats};
use crate::pattern;

pub fn checks(subject: &Subject, stats: &AuditStats) -> Vec<AuditCheck> {
    vec![length(stats), description(stats), deferred_files(subject), package(stats)]
}

/// A Chinese, Japanese or Korean character is a token, and so are four of any other.
pub fn tokens(text: &str) -> usize {
    let is_cjk = |c: &char| matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{3040}'..='\u{30FF}' | '\u{AC00}'..='\u{D7AF}');
    let cjk = beyond_ascii(text).filter(is_cjk).count();
    cjk + (text.chars().count() - cjk + 2) / 4
}

pub fn size(bytes: u64) -> String {
    match bytes {
        ..MIB => format!("{:.1} KB", bytes as f64 / KIB as f64),
        _ => format!("{:.2} MB", bytes as f64 / MIB as f64),
    }
}

fn length(stats: &AuditStats) -> AuditCheck {
    let (status, key) = match stats.skill_md_tokens {
        0..=2000 => (Pass, "check.A1.detail"),
        2001..=5000 => (Warn, "check.A1.heavy"),
        _ => (Fail, "check.A1.heavy"),
    };
    let vars =
        vec![("chars", stats.skill_md_chars.into()), ("tokens", stats.skill_md_tokens.into())];
    measured("A1", status, Detail(key, vars))
}

fn description(stats: &AuditStats) -> AuditCheck {
    let (status, key) = match stats.description_chars {
        0 => (Pass, "check.A2.missing"),
        1..=800 => (Pass, "check.A2.detail"),
        _ => (Warn, "check.A2.detail"),
    };
    measured("A2", status, Detail(key, vec![("chars", stats.description_chars.into())]))
}

fn deferred_files(subject: &Subject) -> AuditCheck {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?-u)\b(?:references?|assets|scripts)/[\w./-]+"));
    let paths = PATH.find_iter(subject.skill.document.body());
    let n = paths.map(|path| path.as_str().trim_end_matches('.')).collect::<BTreeSet<_>>().len();
    let (status, key) = if n == 0 { (Info, "check.A3.none") } else { (Pass, "check.A3.detail") };
    measured("A3", status, Detail(key, vec![("n", n.into())]))
}

fn package(stats: &AuditStats) -> AuditCheck {
    let status = if stats.bytes > 2 * MIB { Warn } else { Pass };
    let vars = vec![("size", stats.size.as_str().into()), ("files", stats.files.into())];
    measured("A4", status, Detail("check.A4.detail", vars))
}
