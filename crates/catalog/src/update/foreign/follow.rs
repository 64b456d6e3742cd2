//! Each change to an adopted skill changes its entry in the other installer's lock, key by key.

use std::path::Path;

use jiff::Timestamp;
use serde_json::{Value, json};
use skillmark_changes::{Action, ChangeSet, Key};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{paths, subpath};

use super::{Listed, OtherInstaller, entries, hash};
use crate::Result;
use crate::install::Installation;
use crate::sources::{Cache, Offer};

/// `record` is as the update leaves it, and `offer` is the version that it took.
pub fn follow_update(
    set: &mut ChangeSet,
    record: &Installation,
    offer: &Offer,
    cache: &Cache,
    now: Timestamp,
) -> Result<()> {
    let Some(listed) = still_listed(record) else { return Ok(()) };
    let mut fields = Vec::new();
    if listed.at.installer == OtherInstaller::AgentSkills {
        fields.extend(offer.version.as_ref().map(|version| ("version", json!(version))));
        return change(set, record, &listed, fields);
    }
    if let Some(old) = listed.hash() {
        let tree = match &offer.checkout.commit {
            Some(commit) if hash::is_tree_id(old) => hash::tree_id(cache, offer, commit)?,
            _ => None,
        };
        let new = tree.map_or_else(|| hash::of_folder(&offer.folder()), Ok)?;
        fields.extend(["computedHash", "skillFolderHash"].map(|field| (field, json!(new))));
    }
    fields.push(("skillPath", json!(subpath::join(&offer.path, SKILL_MD))));
    fields.push(("updatedAt", json!(format!("{now:.3}"))));
    fields.retain(|(field, _)| listed.text(field).is_some());
    change(set, record, &listed, fields)
}

/// For whenever `record` is saved, after the rest of `set`: it may have lost agents or files.
pub fn follow_places(set: &mut ChangeSet, record: &Installation) -> Result<()> {
    let Some(listed) =
        still_listed(record).filter(|it| it.at.installer == OtherInstaller::AgentSkills)
    else {
        return Ok(());
    };
    let root = listed.at.lock.parent().unwrap_or(Path::new(""));
    let mut deleted = set.preview();
    deleted.retain(|effect| effect.action == Action::Delete);
    let is_deleted = |file: &str| deleted.iter().any(|it| root.join(file).starts_with(&it.path));
    let mut files: Vec<String> =
        listed.list("files").into_iter().filter(|it| !is_deleted(it)).map(str::to_owned).collect();
    // That installer may delete whatever `files` names, so only the skill's own are ever added.
    for folder in record.copies().filter_map(|copy| paths::relative(copy, root)) {
        if files.iter().any(|file| Path::new(file).starts_with(&folder)) {
            let own = record.files.keys().map(|path| format!("{folder}/{path}"));
            files.extend(own.filter(|file| !files.contains(file)).collect::<Vec<_>>());
        }
    }
    let (agents, mut tools) = (record.agents(), listed.list("tools"));
    tools.retain(|tool| agents.iter().any(|agent| agent.trim_end_matches("-code") == *tool));
    change(set, record, &listed, vec![("files", json!(files)), ("tools", json!(tools))])
}

pub fn forget(set: &mut ChangeSet, record: &Installation) -> Result<()> {
    let Some(listed) = still_listed(record) else { return Ok(()) };
    set_keys(set, record, &listed, &[(Key::field(&["skills", &listed.at.key]), None)])
}

/// An entry that its installer has dropped is not brought back, and a broken lock is left alone.
fn still_listed(record: &Installation) -> Option<Listed> {
    let at = record.adopted.clone()?;
    let entry = entries(&at.lock).ok()?.remove(&at.key).filter(Value::is_object)?;
    Some(Listed { at, name: record.name.clone(), entry })
}

fn change(
    set: &mut ChangeSet,
    record: &Installation,
    listed: &Listed,
    fields: Vec<(&str, Value)>,
) -> Result<()> {
    let key = |(field, value)| (Key::field(&["skills", &listed.at.key, field]), Some(value));
    set_keys(set, record, listed, &fields.into_iter().map(key).collect::<Vec<_>>())
}

fn set_keys(
    set: &mut ChangeSet,
    record: &Installation,
    listed: &Listed,
    keys: &[(Key, Option<Value>)],
) -> Result<()> {
    let lock = &listed.at.lock;
    // The user's own lock may be a link into their dotfiles. A project's stays in the project.
    let real = paths::real_or_given(lock);
    let root = record.project.as_deref().or(real.parent()).unwrap_or(&real);
    set.set_keys(root, lock, keys)?;
    Ok(())
}
