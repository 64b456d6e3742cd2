//! Adding a request for one skill to another's triggers, as one that should not fire it.

use std::io::ErrorKind;

use skillmark_changes::ChangeSet;
use skillmark_checks::collection::{near_miss, with_near_miss};
use skillmark_evidence::cases::{Cases, FileRole, TRIGGERS_JSON};
use skillmark_skill::{Skill, limits, text};

use super::NearMissAdded;
use crate::{App, Error, Result, shown, tr};

/// A change that is ready to be applied.
pub(super) struct Draft {
    set: ChangeSet,
    summary: String,
    file: String,
}

impl App {
    /// Gives the skill `id` a trigger query that belongs to the skill `other`.
    pub fn add_near_miss(&self, id: &str, other: &str) -> Result<NearMissAdded> {
        if id == other {
            return Err(Error::invalid(tr!("near-miss-same-skill")));
        }
        let entry = self.entry(id)?;
        let (skill, other) = (Skill::load(&entry.dir), Skill::load(&self.entry(other)?.dir));
        let description = other.document.field("description");
        let description = description
            .ok_or_else(|| Error::refused(tr!("near-miss-no-description", name = other.name())))?;
        let query = near_miss(&other.name(), description);
        let Draft { set, summary, file } =
            draft(&skill, &Cases::read(&skill), entry.read_only, &query)?;
        let operation = self.changes.apply(&set, self.now())?.id;
        Ok(NearMissAdded { operation, summary, file, query })
    }
}

pub(super) fn is_among(cases: &Cases, query: &str) -> bool {
    cases.triggers.iter().any(|trigger| trigger.query == query)
}

pub(super) fn draft(skill: &Skill, cases: &Cases, read_only: bool, query: &str) -> Result<Draft> {
    let name = skill.name();
    if read_only {
        return Err(Error::refused(tr!("near-miss-read-only", name = name)));
    }
    if is_among(cases, query) {
        return Err(Error::refused(tr!("near-miss-present", name = name)));
    }
    let relative = trigger_file(skill, cases);
    let path = skill.dir.join(relative);
    let refuse =
        |cause| Error::refused(tr!("near-miss-broken-file", file = shown(&path), cause = cause));
    let summary = tr!("near-miss-summary", name = name);
    let mut set = ChangeSet::new("near-miss", summary.clone());
    // Named first, so that applying notices an edit made after the reading below.
    set.write(&skill.dir, relative, Vec::new())?;
    let old = match text::read_bytes(&path, limits::TEXT_FILE_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| refuse(tr!("near-miss-not-utf8")))?,
        Err(error) if error.kind() == ErrorKind::NotFound => "[]\n".to_owned(),
        Err(error) => return Err(Error::reading(&path, &error)),
    };
    set.write(&skill.dir, relative, with_near_miss(&old, query).map_err(refuse)?.into_bytes())?;
    Ok(Draft { set, summary, file: shown(&path) })
}

/// The standard file, unless the skill keeps its queries in one of another name.
fn trigger_file<'a>(skill: &Skill, cases: &'a Cases) -> &'a str {
    let read = cases.triggers.iter().map(|it| it.file.as_str());
    let mut files = read.chain(cases.broken.iter().map(|it| it.file.as_str()));
    let is_its_own =
        |file: &&str| FileRole::of(file) == Some(FileRole::Triggers) && skill.file(file).is_some();
    files.find(is_its_own).filter(|_| skill.file(TRIGGERS_JSON).is_none()).unwrap_or(TRIGGERS_JSON)
}
