//! The journal as people see it.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;
use skillmark_messages::tr;

use crate::entry::{Entry, FileRecord};
use crate::error::shown;
use crate::journal::Logged;
use crate::links::LinkChange;
use crate::{OnUndo, Store};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct History {
    /// Newest first.
    pub operations: Vec<Operation>,
    pub problems: Vec<JournalProblem>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Operation {
    pub id: u64,
    pub time: Timestamp,
    pub kind: String,
    pub summary: String,
    pub files: Vec<FileEffect>,
    pub undoes: Option<u64>,
    pub undone_by: Option<u64>,
    /// Why it can never be undone.
    pub final_because: Option<String>,
}

/// A side is `None` where there was no file, or where the store no longer has its bytes.
/// A link's bytes are a line that says where it leads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileVersions {
    pub effect: FileEffect,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct FileEffect {
    /// The real path.
    pub path: PathBuf,
    pub action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Create,
    Modify,
    Delete,
}

/// An entry that cannot be read, or a file that an interrupted operation left changed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct JournalProblem {
    pub path: PathBuf,
    pub message: String,
}

impl History {
    pub(crate) fn of(journal: &[Logged], store: &Store) -> Self {
        let undone_by = undone_by(journal);
        let mut history = Self::default();
        for logged in journal {
            match &logged.entry {
                Ok(entry) if entry.finished() => {
                    let undone_by = undone_by.get(&entry.id).copied();
                    history.operations.push(Operation { undone_by, ..Operation::of(entry) });
                }
                Ok(entry) => history.problems.extend(unrestored_files(entry, store)),
                Err(error) => history
                    .problems
                    .push(JournalProblem { path: logged.path.clone(), message: error.to_string() }),
            }
        }
        history
    }
}

impl Operation {
    pub(crate) fn of(entry: &Entry) -> Self {
        let final_because = match &entry.on_undo {
            OnUndo::Refuse(reason) => Some(reason.clone()),
            OnUndo::Restore | OnUndo::Remove => None,
        };
        let links = entry.links.iter().map(LinkChange::effect);
        Self {
            id: entry.id,
            time: entry.time,
            kind: entry.kind.clone(),
            summary: entry.summary.clone(),
            files: entry.files.iter().map(effect).chain(links).collect(),
            undoes: entry.undoes,
            undone_by: None,
            final_because,
        }
    }
}

impl FileVersions {
    pub(crate) fn of(entry: &Entry, store: &Store) -> Vec<Self> {
        let stored = |hash: Option<&str>| store.get(hash?).ok();
        let versions = |file: &FileRecord| Self {
            effect: effect(file),
            before: stored(file.hash_before()),
            after: stored(file.after.as_deref()),
        };
        let line = |target: &PathBuf| format!("{}\n", target.display()).into_bytes();
        let targets = |link: &LinkChange| Self {
            effect: link.effect(),
            before: link.before.as_ref().map(line),
            after: link.after.as_ref().map(line),
        };
        entry.files.iter().map(versions).chain(entry.links.iter().map(targets)).collect()
    }
}

fn effect(file: &FileRecord) -> FileEffect {
    let action = Action::between(file.before.as_ref(), file.after.as_ref());
    FileEffect { path: file.path.clone(), action }
}

impl Action {
    pub(crate) fn between<B, A>(before: Option<B>, after: Option<A>) -> Self {
        match (before, after) {
            (_, None) => Self::Delete,
            (None, Some(_)) => Self::Create,
            (Some(_), Some(_)) => Self::Modify,
        }
    }
}

/// From each undone operation's id to its undo's.
pub(crate) fn undone_by(journal: &[Logged]) -> HashMap<u64, u64> {
    let entries = journal.iter().filter_map(|logged| logged.entry.as_ref().ok());
    let finished = entries.filter(|entry| entry.finished());
    finished.filter_map(|entry| Some((entry.undoes?, entry.id))).collect()
}

fn unrestored_files(entry: &Entry, store: &Store) -> Vec<JournalProblem> {
    let backup = |path: &PathBuf| entry.files.iter().find(|file| file.path == *path)?.hash_before();
    let problem = |path: &PathBuf| JournalProblem {
        path: path.clone(),
        message: match backup(path).map(|hash| shown(&store.path_of(hash))) {
            Some(backup) => tr!("journal-interrupted-backup", id = entry.id, backup = backup),
            None => tr!("journal-interrupted", id = entry.id),
        },
    };
    entry.unrestored.iter().map(problem).collect()
}
