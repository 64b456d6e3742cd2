//! An undo is one more change set, worked out from a journal entry.

use skillmark_messages::tr;

use crate::change_set::Edit;
use crate::disk::Mode;
use crate::entry::{Entry, FileRecord};
use crate::history::undone_by;
use crate::journal::Logged;
use crate::links::LinkChange;
use crate::{ChangeSet, Error, FileEffect, OnUndo, Operation, Result, Store, disk, regions};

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
        if entry.finished() && entry.undoes.is_none() && entry.paths().next().is_some() {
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
    set.spare_folders.extend(entry.created_folders.iter().cloned());

    for file in entry.files.iter().filter(|file| restores || file.after.is_some()) {
        let edit = match disk::verified_snapshot(&file.path, file.after.as_deref()) {
            Ok(present) if restores => {
                restoring(file, present.and_then(|it| it.version.mode), store)?
            }
            Ok(_) => Edit { expected: file.after.clone(), ..Edit::default() },
            Err(Error::Changed { path }) => match (&file.keys, &file.regions) {
                (Some(keys), _) => keys.reverse(id, &path)?,
                (_, Some(changes)) => regions::reverse(changes, id, &path)?,
                _ => return Err(Error::EditedSince { id, path }),
            },
            Err(other) => return Err(other),
        };
        set.edits.insert(file.path.clone(), edit);
    }
    for link in entry.links.iter().map(LinkChange::reversed) {
        link.verify().map_err(|error| match error {
            Error::Changed { path } => Error::EditedSince { id, path },
            other => other,
        })?;
        set.links.insert(link.path.clone(), link);
    }
    if set.edits.is_empty() && set.links.is_empty() {
        return Err(Error::NotUndoable { id, reason: tr!("undo-reason-no-effect") });
    }
    Ok(set)
}

/// Puts a file back that is as the change left it. A mode that the user has set since stays.
fn restoring(file: &FileRecord, present_mode: Option<u32>, store: &Store) -> Result<Edit> {
    let has_our_mode = file.new_mode.is_some() && file.new_mode == present_mode;
    let mode = match file.before.as_ref().and_then(|version| version.mode) {
        Some(mode) if has_our_mode => Mode::Changed(mode),
        mode => Mode::Usual.given(mode),
    };
    let bytes = file.hash_before().map(|hash| store.get(hash)).transpose()?;
    Ok(Edit { expected: file.after.clone(), bytes: bytes.map(Into::into), mode, ..Edit::default() })
}
