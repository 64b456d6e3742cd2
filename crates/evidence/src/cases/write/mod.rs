//! Adding, changing and removing cases, each in the file and dialect that the skill uses.
//!
//! Every edit is read back with [`Cases::read`], and refused unless it shows what was asked for and
//! leaves the file's other cases as they were.

mod document;
mod drafts;
mod expectations;
mod ids;
mod layout;
mod splice;
mod tasks;
#[cfg(test)]
mod tests;
mod triggers;

use std::collections::BTreeMap;
use std::path::Path;

use skillmark_messages::tr;
use skillmark_skill::{Content, Skill};

use self::document::Document;
pub use self::drafts::{ExpectationDraft, ExpectationKind, TaskCheck, TaskDraft, TriggerDraft};
use super::sources::own_files;
use super::{Cases, FileRole};
use crate::json::BrokenFile;

/// The error is the file that was left as it is, with the place and the cause.
type Result<T = ()> = std::result::Result<T, BrokenFile>;

/// Edits a copy of a skill. It touches no disk.
pub struct CaseEditor {
    skill: Skill,
    cases: Cases,
    /// `None` for a file that is to be deleted.
    edited: BTreeMap<String, Option<String>>,
}

impl CaseEditor {
    pub fn new(skill: Skill) -> Self {
        Self { cases: Cases::read(&skill), skill, edited: BTreeMap::new() }
    }

    /// As they are after the edits so far.
    pub fn cases(&self) -> &Cases {
        &self.cases
    }

    pub fn skill(&self) -> &Skill {
        &self.skill
    }

    /// The new text of each edited file, or `None` if it is to be deleted.
    pub fn into_edits(self) -> BTreeMap<String, Option<String>> {
        self.edited
    }

    /// Why no form can edit the case at `place` in `file`.
    pub fn read_only(&self, file: &str, place: Option<&[usize]>) -> Option<String> {
        let mut links = self.skill.outside_links.iter();
        if file.starts_with("../") || links.any(|(link, _)| Path::new(file).starts_with(link)) {
            return Some(tr!("form-outside", file = file));
        }
        place.is_none().then(|| tr!("form-plugin-case", file = file))
    }

    fn open(&self, file: &str) -> Result<Document> {
        if let Some(Content::Text(text)) = self.skill.file(file).map(|file| &file.content)
            && let Some(line) = text.damaged_line
        {
            return Err(BrokenFile { line, ..BrokenFile::new(file, tr!("form-damaged")) });
        }
        let text = self.skill.read_text(file).unwrap_or_else(|| Err(tr!("file-missing")));
        Document::parse(file, text.map_err(|cause| BrokenFile::new(file, cause))?.to_owned())
    }

    fn open_or(&self, file: &str, blank: &serde_json::Value) -> Result<Document> {
        match self.skill.read_text(file) {
            Some(_) => self.open(file),
            None => Document::parse(file, format!("{blank:#}\n")),
        }
    }

    fn open_case(&self, file: &str, place: Option<&[usize]>) -> Result<(Document, Vec<usize>)> {
        match self.read_only(file, place) {
            Some(reason) => Err(BrokenFile::new(file, reason)),
            None => Ok((self.open(file)?, place.unwrap_or_default().to_vec())),
        }
    }

    /// A new case must not be put elsewhere just because the file that should take it is broken.
    fn require_readable(&self, takes_it: impl Fn(&str) -> bool) -> Result {
        let is_own = |file: &str| !file.starts_with("../");
        let broken = self.cases.broken.iter().find(|it| is_own(&it.file) && takes_it(&it.file));
        broken.cloned().map_or(Ok(()), Err)
    }

    /// The files of the skill's suite that have this role, with or without cases.
    fn suite_files(&self, role: FileRole) -> Vec<String> {
        let files = own_files(&self.skill).into_iter().filter(|it| it.in_suite && it.role == role);
        files
            .map(|file| file.path)
            .filter(|file| self.read_only(file, Some(&[])).is_none())
            .collect()
    }

    /// Takes an edit of the one entry that stood at `was` and stands at `is`.
    fn accept(
        &mut self,
        document: &Document,
        [was, is]: [Option<&[usize]>; 2],
        shows_it: impl FnOnce(&Cases) -> bool,
    ) -> Result {
        let file = &document.file;
        let before = self.skill.read_text(file).and_then(|text| text.ok()).map(str::to_owned);
        self.skill.assume_file(file, document.text.clone().into_bytes());
        let cases = Cases::read(&self.skill);
        let is_readable = cases.broken.iter().all(|broken| broken.file != *file);
        if !is_readable
            || others(&cases, file, is) != others(&self.cases, file, was)
            || !shows_it(&cases)
        {
            match before {
                Some(text) => self.skill.assume_file(file, text.into_bytes()),
                None => self.skill.assume_no_file(file),
            }
            return Err(document.stuck(is.unwrap_or_default()));
        }
        self.edited.insert(file.clone(), Some(document.text.clone()));
        self.cases = cases;
        Ok(())
    }

    fn remove_entry(&mut self, mut document: Document, place: &[usize]) -> Result {
        if place.is_empty() {
            self.skill.assume_no_file(&document.file);
            self.edited.insert(document.file, None);
            self.cases = Cases::read(&self.skill);
            return Ok(());
        }
        document.remove(place)?;
        self.accept(&document, [Some(place), None], |_| true)
    }
}

/// What the cases of `file` say, but for the entry at `except`.
fn others(cases: &Cases, file: &str, except: Option<&[usize]>) -> Vec<Vec<String>> {
    let is_other = |of: &str, place: &Option<Vec<usize>>| of == file && place.as_deref() != except;
    let tasks = cases.tasks.iter().filter(|task| is_other(&task.file, &task.place));
    let triggers = cases.triggers.iter().filter(|trigger| is_other(&trigger.file, &trigger.place));
    let tasks = tasks.map(|task| [task.definition(), task.files.clone()].concat());
    tasks.chain(triggers.map(|it| vec![it.query.clone(), it.should_trigger.to_string()])).collect()
}
