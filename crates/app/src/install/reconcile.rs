//! Making the drifted copies of a skill the same again.

use std::path::{Path, PathBuf};

use skillmark_catalog::install::{Installation, OnDisk, marks_of};
use skillmark_changes::ChangeSet;
use skillmark_skill::names::{SKILL_LOCAL_MD, is_subject};
use skillmark_skill::tree::{self, Tree};

use super::preview::{some_of, token};
use super::{InstallConsent, InstallOutcome, ReconcileCopy, ReconcilePreview};
use crate::library::{Entry, Library, Scope, Shelf};
use crate::{App, Error, Result, diff, shown, tr};

pub struct ReconcilePlan {
    pub preview: ReconcilePreview,
    set: ChangeSet,
}

impl App {
    /// For a terminal: `kept` and `into` are folders. With none, every drifted copy in the library.
    pub fn plan_reconciling_folders(&self, kept: &Path, into: &[PathBuf]) -> Result<ReconcilePlan> {
        let kept = self.entry(&self.locate(kept)?)?;
        let mut copies = Vec::new();
        for folder in into {
            copies.push(self.entry(&self.locate(folder)?)?);
        }
        if into.is_empty() {
            let project = super::share::own_project(&kept, None);
            let scope = Scope { installed: true, paths: project.into_iter().collect() };
            copies = Shelf::of(self, &Library::scan(self, &scope)).entries;
            copies.retain(|it| {
                it.is_skill() && it.parent.is_none() && it.card.name == kept.card.name
            });
        }
        self.plan_reconciling(&kept, copies, |_| true)
    }

    /// For the window: the copies are those that the skill's page names.
    pub(super) fn plan_reconciling_page(
        &self,
        id: &str,
        skipped: &[String],
    ) -> Result<ReconcilePlan> {
        let kept = self.entry(id)?;
        let mut copies = Vec::new();
        for link in &kept.drifted_copies {
            let first = self.entry(&link.id)?;
            copies.extend(first.identical_copies.iter().filter_map(|it| self.entry(&it.id).ok()));
            copies.push(first);
        }
        self.plan_reconciling(&kept, copies, |copy| !skipped.iter().any(|id| id == copy.id()))
    }

    fn plan_reconciling(
        &self,
        kept: &Entry,
        mut copies: Vec<Entry>,
        is_wanted: impl Fn(&Entry) -> bool,
    ) -> Result<ReconcilePlan> {
        let (name, source) = (kept.card.name.clone(), Path::new(&kept.card.path));
        let version = shared_part(tree::read(source, Some(source)).map_err(Error::invalid)?);
        let mut set = ChangeSet::new(
            "reconcile",
            tr!("reconcile-summary", name = &name, path = shown(source)),
        );
        let mut preview = ReconcilePreview { name, kept: shown(source), ..Default::default() };
        let mut records = Vec::<Installation>::new();
        copies.sort_by(|a, b| a.card.path.cmp(&b.card.path));
        for entry in copies {
            let dir = PathBuf::from(&entry.card.path);
            if dir.starts_with(source) || source.starts_with(&dir) {
                continue;
            }
            let mut copy = OnDisk::read(&dir)?;
            copy.files = shared_part(copy.files);
            if copy.files == version {
                continue;
            }
            let (now, record) = (marks_of(&copy.files), self.records().holding(&dir)?);
            let record = record.filter(|it| it.copies().any(|copy| copy == dir));
            let base = record.iter().flat_map(|it| &it.files).filter(|(path, _)| is_shared(path));
            let has_edits = !base.eq(&now);
            let blocked = self.is_read_only(&entry).then(|| tr!("read-only"));
            let is_chosen = blocked.is_none() && is_wanted(&entry);
            if is_chosen {
                copy.replace(&mut set, &now, &version)?;
                // With a source, the base stays what came from there, and this counts as an edit.
                records.extend(record.filter(|it| it.source.is_none()).map(|mut record| {
                    record.files.retain(|path, _| !is_shared(path));
                    record.files.extend(marks_of(&version));
                    record
                }));
            }
            let (id, files) = (entry.card.id, diff::trees(&copy.files, &version));
            let path = shown(&dir);
            preview.copies.push(ReconcileCopy { id, path, is_chosen, blocked, has_edits, files });
        }
        self.records().save(&mut set, &records)?;
        preview.has_changes = !set.is_empty();
        preview.token = token(&(&preview, marks_of(&version)));
        Ok(ReconcilePlan { preview, set })
    }

    pub fn apply_reconciling(
        &self,
        plan: &ReconcilePlan,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        plan.preview.require(consent)?;
        if !plan.preview.has_changes {
            return Ok(InstallOutcome::nothing(tr!("reconcile-nothing-to-do")));
        }
        Ok(self.apply(&plan.set)?.into())
    }
}

impl ReconcilePreview {
    pub fn require(&self, consent: InstallConsent) -> Result<()> {
        let edited = self.copies.iter().filter(|copy| copy.is_chosen && copy.has_edits);
        let edited: Vec<_> = edited.map(|copy| &copy.path).collect();
        if edited.is_empty() || consent.discard_edits {
            return Ok(());
        }
        let error = Error::refused(tr!("reconcile-has-edits", paths = some_of(edited)));
        Err(error.with_hint(tr!("install-force-hint")))
    }
}

/// Each copy keeps its own evidence and notes.
fn is_shared(path: &str) -> bool {
    is_subject(path) && path != SKILL_LOCAL_MD
}

fn shared_part(mut files: Tree) -> Tree {
    files.retain(|path, _| is_shared(path));
    files
}
