//! One version of a skill and its scenarios, in memory.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use similar::TextDiff;
use skillmark_evidence::cases::Cases;
use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::resave::resave;
use ts_rs::TS;

use crate::asking::cut;
use crate::kinds::behaviour::Behaviour;
use crate::{PackedFile, Subject};

pub(super) const REFERENCES: &str = "references";
/// In characters, of `SKILL.md` and the references together.
const MOST_SHOWN: usize = 150_000;

#[derive(Clone)]
pub struct Version {
    pub(super) skill: Skill,
    pub(super) subject: Arc<Subject>,
    pub(super) design: Behaviour,
    edited: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, rename = "HardenEdit")]
pub struct TextEdit {
    pub path: String,
    /// `None` for a new file.
    pub before: Option<String>,
    pub after: String,
}

impl Version {
    pub fn new(skill: Skill, subject: Arc<Subject>, design: Behaviour) -> Self {
        Self { skill, subject, design, edited: BTreeSet::new() }
    }

    pub(super) fn text(&self, path: &str) -> Option<&str> {
        self.skill.file(path)?.text()
    }

    /// Changes a file that an agent is given, to the bytes that saving it would give.
    pub(super) fn write_guidance(&mut self, path: &str, text: &str) -> Result<(), String> {
        let subject = Arc::make_mut(&mut self.subject);
        let old = subject.files.iter().position(|file| file.path == path);
        let bytes = resave(old.map_or(&[][..], |at| &subject.files[at].bytes[..]), text)
            .map_err(|loss| tr!("harden-edit-damaged", path = path, line = loss.line))?;
        match old {
            Some(at) => subject.files[at].bytes = bytes.clone().into(),
            None => subject.files.push(PackedFile::new(path, &bytes)),
        }
        subject.files.sort_by(|a, b| a.path.cmp(&b.path));
        self.skill.assume_file(path, bytes);
        subject.main_text.clone_from(&self.skill.document.text.value);
        self.edited.insert(path.to_owned());
        Ok(())
    }

    pub(super) fn write_cases(&mut self, path: &str, text: String) -> Result<(), String> {
        self.skill.assume_file(path, text.into_bytes());
        self.design = self.design.with_cases(&self.skill, &Cases::read(&self.skill))?;
        self.edited.insert(path.to_owned());
        Ok(())
    }

    pub(super) fn edits_since(&self, earlier: &Self) -> Vec<TextEdit> {
        let edit = |path: &String| {
            let (before, after) = (earlier.text(path), self.text(path)?);
            let (path, changed) = (path.clone(), before != Some(after));
            changed.then(|| TextEdit {
                path,
                before: before.map(str::to_owned),
                after: after.to_owned(),
            })
        };
        self.edited.iter().filter_map(edit).collect()
    }

    /// New files are in it too.
    pub(super) fn diff_since(&self, earlier: &Self) -> String {
        let diff = |TextEdit { path, before, after }| {
            let from = if before.is_some() { format!("a/{path}") } else { "/dev/null".to_owned() };
            let before = before.unwrap_or_default();
            TextDiff::from_lines(&before, &after)
                .unified_diff()
                .header(&from, &format!("b/{path}"))
                .to_string()
        };
        self.edits_since(earlier).into_iter().map(diff).collect()
    }

    /// `SKILL.md` and the references, for a model to read.
    pub(super) fn guidance(&self) -> Value {
        let main = self.skill.file(&self.skill.main_file).into_iter();
        let is_given = |path: &str| self.subject.files.iter().any(|file| file.path == path);
        let files = main.chain(self.skill.files_in(REFERENCES)).filter(|file| is_given(&file.path));
        let mut room = MOST_SHOWN;
        let shown = files.filter_map(|file| {
            let text = cut(file.text()?, room);
            room = room.saturating_sub(text.chars().count());
            Some(json!({ "path": file.path, "text": text }))
        });
        shown.collect()
    }

    pub(super) fn scenarios(&self) -> Value {
        let scenarios = self.design.scenarios.iter();
        scenarios
            .map(|it| json!({ "id": it.id, "scenario": it.text, "mustInclude": it.must_include }))
            .collect()
    }
}
