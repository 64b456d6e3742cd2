//! A record's `evaluated` list, and how each entry compares with the disk.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::{Join, tr};
use skillmark_skill::hash::{self, FileHash};
use skillmark_skill::names::{is_evidence, is_junk, is_tool_folder};
use skillmark_skill::{limits, paths, text};

use super::{Change, Moved};
use crate::json::text_field;
use crate::node::subject_names_hash;

/// A file or folder that a measurement rests on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub path: String,
    pub sha256: String,
    pub kind: InputKind,
    /// Only where it differs from `sha256`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sha256_lf: Option<String>,
    /// For a skill's folder in a node's record: of its names without evidence and results.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sha256_subject: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputKind {
    File,
    Directory,
}

/// What may differ while an input still counts as unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tolerance {
    /// ACED's records, which other tools check too: the hash decides, and a note explains.
    Exact,
    /// A skill's own records: line ends, junk, tool folders and the evidence itself.
    Subject,
}

/// The entries, with paths normalised. `Err` says why the record is tied to no files.
pub(crate) fn read_inputs(record: &Value) -> Result<Vec<Input>, String> {
    let entries = match &record["evaluated"] {
        Value::Null => return Err(tr!("absent-no-hashes")),
        Value::Array(entries) => entries,
        _ => return Err(tr!("absent-not-a-list")),
    };
    let read = |(index, entry): (usize, &Value)| {
        let digest = |key| text_field(entry, key).map(|digest| digest.to_ascii_lowercase());
        let (Some(path), Some(sha256)) = (entry["path"].as_str(), digest("sha256")) else {
            return Err(tr!("absent-bad-entry", number = index + 1));
        };
        let path = paths::confine(path).ok_or_else(|| tr!("absent-outside", path = path))?;
        let kind =
            if entry["kind"] == "directory" { InputKind::Directory } else { InputKind::File };
        let (sha256_lf, sha256_subject) = (digest("sha256_lf"), digest("sha256_subject"));
        Ok(Input { path, sha256, kind, sha256_lf, sha256_subject })
    };
    entries.iter().enumerate().map(read).collect()
}

impl Input {
    pub(crate) fn exact(path: String, kind: InputKind, sha256: String) -> Self {
        Self { path, sha256, kind, sha256_lf: None, sha256_subject: None }
    }

    pub(crate) fn of_file(root: &Path, path: &str) -> io::Result<Self> {
        let FileHash { sha256, sha256_lf } = hash::file(&root.join(path))?;
        let sha256_lf = (sha256_lf != sha256).then_some(sha256_lf);
        Ok(Self { sha256_lf, ..Self::exact(path.to_owned(), InputKind::File, sha256) })
    }

    /// A folder of a skill's subject; `path` is empty for the skill's own.
    pub(crate) fn of_subject_folder(root: &Path, path: &str) -> io::Result<Self> {
        let mut names = paths::child_names(&root.join(path))?;
        names.retain(|name| !is_left_out(path, name));
        let path = if path.is_empty() { "." } else { path }.to_owned();
        Ok(Self::exact(path, InputKind::Directory, hash::names(names)))
    }

    /// `None` when it is as it was. A difference that is likely harmless adds to `notes`.
    pub(crate) fn compare(
        &self,
        root: &Path,
        tolerance: Tolerance,
        notes: &mut Vec<String>,
    ) -> Option<Moved> {
        let on_disk = root.join(&self.path);
        let compared = match self.kind {
            InputKind::File => self.compare_file(&on_disk),
            InputKind::Directory => self.compare_folder(&on_disk, tolerance),
        };
        let change = match compared {
            Ok(Difference::None) => return None,
            Ok(Difference::Harmless { .. }) if tolerance == Tolerance::Subject => return None,
            Ok(Difference::Harmless { note }) => {
                notes.push(note);
                self.content_change()
            }
            Ok(Difference::Real) => self.content_change(),
            Err(_) if on_disk.exists() => Change::Unreadable,
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Change::Unreadable,
            Err(_) => Change::Missing,
        };
        Some(Moved::new(&self.path, change))
    }

    fn content_change(&self) -> Change {
        match self.kind {
            InputKind::File => Change::Edited,
            InputKind::Directory => Change::Relisted,
        }
    }

    fn compare_file(&self, file: &Path) -> io::Result<Difference> {
        let now = hash::file(file)?;
        if now.sha256 == self.sha256 || self.sha256_lf.as_ref() == Some(&now.sha256_lf) {
            return Ok(Difference::None);
        }
        let was_crlf = || {
            let bytes = text::read_bytes(file, limits::TEXT_FILE_BYTES).unwrap_or_default();
            let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
            !text::is_binary(&bytes) && hash::bytes(lines.join(&b"\r\n"[..])) == self.sha256
        };
        Ok(if now.sha256_lf == self.sha256 || was_crlf() {
            Difference::Harmless { note: tr!("note-line-ends", path = &self.path) }
        } else {
            Difference::Real
        })
    }

    fn compare_folder(&self, folder: &Path, tolerance: Tolerance) -> io::Result<Difference> {
        let names = paths::child_names(folder)?;
        let has_same_subject = |then: &String| *then == subject_names_hash(&names);
        if hash::names(names.clone()) == self.sha256
            || self.sha256_subject.as_ref().is_some_and(has_same_subject)
        {
            return Ok(Difference::None);
        }
        let (left_out, kept): (Vec<_>, _) = names.into_iter().partition(|name| match tolerance {
            Tolerance::Exact => is_junk(name) || is_tool_folder(name),
            Tolerance::Subject => is_left_out(&self.path, name),
        });
        Ok(if hash::names(kept) == self.sha256 {
            let note = tr!("note-junk", path = &self.path, names = left_out.join_items());
            Difference::Harmless { note }
        } else {
            Difference::Real
        })
    }
}

enum Difference {
    None,
    Harmless { note: String },
    Real,
}

fn is_left_out(folder: &str, name: &str) -> bool {
    is_junk(name) || is_tool_folder(name) || (folder.is_empty() && is_evidence(name))
}
