//! An undo is one more change set, worked out from a journal entry.

use skillmark_messages::tr;

use crate::change_set::Edit;
use crate::entry::Entry;
use crate::history::undone_by;
use crate::journal::Logged;
use crate::{ChangeSet, Error, FileEffect, OnUndo, Operation, Result, Store, disk};

#[derive(Debug, Clone)]
pub struct UndoPlan {
    /// The operation that would be undone.
    pub operation: Operation,
    /// What undoing it would do.
    pub files: Vec<FileEffect>,
    pub(crate) set: ChangeSet,
}

pub(crate) fn plan(journal: Vec<Logged>, store: &Store, id: Option<u64>) -> Result<UndoPlan> {
    let entry = match id {
        Some(id) => numbered(journal, id)?,
        None => newest_in_effect(journal)?,
    };
    let set = reverse(&entry, store)?;
    Ok(UndoPlan { operation: Operation::of(&entry), files: set.preview(), set })
}

pub(crate) fn refuse_if_undone(journal: &[Logged], id: u64) -> Result<()> {
    undone_by(journal).get(&id).map_or(Ok(()), |&by| Err(Error::AlreadyUndone { id, by }))
}

fn numbered(journal: Vec<Logged>, id: u64) -> Result<Entry> {
    refuse_if_undone(&journal, id)?;
    let entry = journal.into_iter().find(|logged| logged.id == id).map(|logged| logged.entry);
    entry.transpose()?.filter(Entry::finished).ok_or(Error::NoSuchOperation { id })
}

fn newest_in_effect(journal: Vec<Logged>) -> Result<Entry> {
    let undone = undone_by(&journal);
    for logged in journal.into_iter().filter(|logged| !undone.contains_key(&logged.id)) {
        // Reaching past an unreadable entry would undo something that the user did not mean.
        let entry = logged.entry?;
        if entry.finished() && entry.undoes.is_none() && !entry.files.is_empty() {
            return Ok(entry);
        }
    }
    Err(Error::NothingToUndo)
}

fn reverse(entry: &Entry, store: &Store) -> Result<ChangeSet> {
    let id = entry.id;
    let restores = match &entry.on_undo {
        OnUndo::Restore => true,
        OnUndo::Remove => false,
        OnUndo::Refuse(reason) => return Err(Error::NotUndoable { id, reason: reason.clone() }),
    };
    let mut set = ChangeSet::new("undo", tr!("undo-summary", summary = &entry.summary));
    set.on_undo(OnUndo::Refuse(tr!("undo-reason-is-undo")));
    set.undoes = Some(id);
    set.spare_folders.clone_from(&entry.created_folders);

    for file in entry.files.iter().filter(|file| restores || file.after.is_some()) {
        let edit = match (disk::verified_snapshot(&file.path, file.after.as_deref()), &file.keys) {
            (Ok(_), _) => {
                let before = file.before.as_ref().filter(|_| restores);
                Edit {
                    expected: file.after.clone(),
                    bytes: before.map(|version| store.get(&version.sha256)).transpose()?,
                    mode: before.and_then(|version| version.mode),
                    keys: None,
                }
            }
            (Err(Error::Changed { .. }), Some(keys)) => keys.reverse(id, &file.path)?,
            (Err(Error::Changed { path }), None) => return Err(Error::EditedSince { id, path }),
            (Err(other), _) => return Err(other),
        };
        set.edits.insert(file.path.clone(), edit);
    }
    if set.edits.is_empty() {
        return Err(Error::NotUndoable { id, reason: tr!("undo-reason-no-effect") });
    }
    Ok(set)
}
