//! The files of its own skill that a Markdown file points to.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use skillmark_skill::{Skill, paths};

use crate::page::{Page, file_name};
use crate::prose::Link;

pub struct Reference {
    /// Relative to the skill.
    pub target: String,
    pub span: Range<usize>,
    pub form: Form,
    pub is_dead: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Link,
    Image,
    /// A path between backticks that names a file or folder of the skill.
    Backticked,
}

/// Bare in backticks, these names mean the file in the user's project, not the skill's own.
const PROJECT_FILES: &[&str] = &["README.md", "AGENTS.md", "CLAUDE.md", "CHANGELOG.md", "SKILL.md"];

/// In the order of the text.
pub fn of(page: &Page, skill: &Skill) -> Vec<Reference> {
    let outline = page.outline();
    let links = outline.links.iter().filter_map(|link| from_link(link, page, skill));
    let spans = outline.code_spans.iter().filter_map(|span| from_code(span, page, skill));
    let mut references: Vec<_> = links.chain(spans).collect();
    references.sort_by_key(|reference| reference.span.start);
    references.dedup_by(|label, link| link.span.contains(&label.span.start));
    references
}

fn from_link(link: &Link, page: &Page, skill: &Skill) -> Option<Reference> {
    let path = link.destination.split(['#', '?']).next()?;
    let has_scheme = path.split('/').next()?.contains(':');
    if path.is_empty() || has_scheme || path.starts_with(['/', '~']) {
        return None;
    }
    let path = percent_decode_str(path).decode_utf8_lossy();
    let beside = resolve(page, &path)?;
    // Agents are told to take a skill's paths from its root, and authors write them so.
    let mut targets = std::iter::once(beside.clone()).chain(paths::confine(&path));
    let existing = targets.find(|target| target.is_empty() || exists(skill, target));
    Some(Reference {
        is_dead: existing.is_none(),
        target: existing.unwrap_or(beside),
        span: link.span.clone(),
        form: if link.is_image { Form::Image } else { Form::Link },
    })
}

fn from_code(span: &Range<usize>, page: &Page, skill: &Skill) -> Option<Reference> {
    let path = page.text[span.clone()].trim_matches(['`', ' ']);
    if !path.contains(['.', '/']) || path.contains(' ') || PROJECT_FILES.contains(&path) {
        return None;
    }
    let mut targets = resolve(page, path).into_iter().chain(paths::confine(path));
    let target = targets.find(|target| exists(skill, target))?;
    Some(Reference { target, span: span.clone(), form: Form::Backticked, is_dead: false })
}

/// A dangling link counts, as it is reported on its own.
fn exists(skill: &Skill, path: &str) -> bool {
    skill.file(path).is_some()
        || skill.folders.binary_search_by(|folder| folder.as_str().cmp(path)).is_ok()
        || skill.gaps.iter().any(|gap| gap.path == path)
}

fn resolve(page: &Page, path: &str) -> Option<String> {
    let folder = &page.path[..page.path.len() - file_name(page.path).len()];
    paths::confine(&format!("{folder}{path}"))
}
