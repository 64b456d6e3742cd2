//! What the searches could not see is a finding, never a pass.

use skillmark_messages::tr;
use skillmark_skill::Content;
use skillmark_skill::document::Fault;

use super::AuditStatus::{Fail, Warn};
use super::Why;
use super::findings::{Findings, Found};
use super::subject::Subject;
use crate::page::{Page, PageKind, file_name, has_extension};
use crate::risk::{self, Signal, is_program};

const COMPILED: &[&str] = &["exe", "dll", "so", "dylib", "node", "wasm", "jar", "pyc"];
const TEXT: &[&str] =
    &["txt", "rst", "adoc", "markdown", "mdc", "json", "yaml", "yml", "toml", "html"];
const ARCHIVES: &[&str] = &["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "whl", "skill"];

pub fn report(subject: &Subject, findings: &mut Findings) {
    let skill = subject.skill;
    let mut unread: Vec<_> = risk::unread(skill).collect();
    if let Some(Fault::Unreadable { cause }) = &skill.document.fault
        && !unread.iter().any(|(path, _)| *path == skill.main_file)
    {
        unread.push((&skill.main_file, cause.clone()));
    }
    let known: std::collections::HashSet<_> = unread.iter().map(|(path, _)| *path).collect();
    let binaries = skill.files.iter().filter(|file| matches!(file.content, Content::Binary));
    for path in binaries.map(|file| file.path.as_str()).filter(|path| !known.contains(path)) {
        // With no extension it is a compiled program, or a script that a zero byte disguises.
        if is_program(path) || has_extension(path, COMPILED) || !file_name(path).contains('.') {
            unread.push((path, tr!("audit-compiled")));
        } else if has_extension(path, TEXT) {
            unread.push((path, tr!("not-text")));
        } else if has_extension(path, ARCHIVES) {
            let why = because(tr!("audit-archive"));
            findings.add(Found { file: path, ..subject.found("C7", 1, path, why) });
        }
    }

    for (path, cause) in unread {
        let file = skill.file(path);
        let checks: &[_] = match file.map(|_| Page::new(path, "", 0).kind) {
            Some(PageKind::Script) => &["C7"],
            Some(_) => &["D6"],
            None => &["C7", "D6"],
        };
        // With no text to bind an acceptance to, the size stands in for it.
        let context = &file.map_or(skill.files.len() as u64, |file| file.size).to_string();
        let file = if path.is_empty() { &skill.main_file } else { path };
        for check in checks {
            let why = because(cause.clone());
            findings.add(Found {
                status: Warn,
                file,
                context,
                ..subject.found(check, 1, path, why)
            });
        }
    }
}

pub fn report_crash(subject: &Subject, findings: &mut Findings) {
    for check in ["C7", "D6"] {
        let why = because(tr!("check-crashed"));
        let found = subject.found(check, 1, subject.main.path, why);
        findings.add(Found { status: Warn, context: subject.main.text, ..found });
    }
}

/// A link can put a credential store where the agent will read it as part of the skill.
pub fn report_linked_stores(subject: &Subject, findings: &mut Findings) {
    for (file, target) in &subject.skill.outside_links {
        let target = target.to_string_lossy();
        let hits = risk::detect_all(&Page::new("target.txt", &target, 0));
        if hits.iter().any(|hit| hit.signal == Signal::CredentialStore) {
            let why = Why::new("audit-why-store-linked");
            findings.add(Found { status: Fail, file, ..subject.found("C3", 1, &target, why) });
        }
    }
}

fn because(cause: String) -> Why {
    Why::new("audit-why-unread").with("cause", cause)
}
