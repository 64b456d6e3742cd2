//! A task's expectations, which are texts in some files and objects in others.

use serde_json::{Map, Value as Json};
use skillmark_skill::yaml::Node;

use super::document::Document;
use super::{ExpectationDraft, ExpectationKind, Result, ids};
use crate::cases::Expectation;
use crate::cases::entries::EXPECTATIONS;
use crate::cases::expectation::{SOUGHT, WORDING};
use crate::cases::tree::{first_key, items};

/// One item of an entry's expectations.
struct Item {
    key: &'static str,
    position: usize,
    draft: ExpectationDraft,
}

pub fn drafts(entry: &Node) -> Vec<ExpectationDraft> {
    listed(entry).into_iter().map(|item| item.draft).collect()
}

/// Makes the entry's expectations the `wanted` ones. New ones are written like those of `model`.
pub fn update(
    document: &mut Document,
    entry: &[usize],
    wanted: &[ExpectationDraft],
    model: &Node,
) -> Result {
    // From the last, so that a removal moves nothing that is still to come.
    for Item { key, position, draft } in listed(document.at(entry)).into_iter().rev() {
        let edited = wanted.iter().find(|it| it.origin == draft.origin);
        if edited == Some(&draft) {
            continue;
        }
        let item = match (edited, document.field(entry, key)) {
            (Some(_), Some(single)) if document.at(&single).list().is_none() => single,
            _ => [document.list(entry, key)?, vec![position]].concat(),
        };
        match edited {
            Some(edited) => rewrite(document, &item, &draft, edited)?,
            None => document.remove(&item)?,
        }
    }
    let own = document.at(entry).clone();
    let key = list_key(&own).or_else(|| list_key(model)).unwrap_or(EXPECTATIONS[0]);
    let like = items(&own, key).last().or_else(|| items(model, key).last());
    for new in wanted.iter().filter(|it| it.origin.is_none()) {
        let list = document.list(entry, key)?;
        document.push(&list, &written_like(like, new))?;
    }
    Ok(())
}

/// What the entry should read as after [`update`].
pub fn after_update(wanted: &[ExpectationDraft]) -> Vec<(ExpectationKind, String)> {
    let mut sorted: Vec<_> = wanted.iter().collect();
    sorted.sort_by_key(|it| it.origin.unwrap_or(u32::MAX));
    let as_read = |it: &ExpectationDraft| match it.kind {
        ExpectationKind::Other => (it.kind, it.text.clone()),
        kind => (kind, ExpectationDraft::parse(&it.written()).text),
    };
    sorted.into_iter().map(as_read).collect()
}

/// The key whose list the reader takes last.
pub fn list_key(entry: &Node) -> Option<&'static str> {
    EXPECTATIONS.iter().copied().rfind(|key| entry.get(key).is_some())
}

pub fn written_like(model: Option<&Node>, new: &ExpectationDraft) -> Json {
    let wording = model.and_then(|model| first_key(model, WORDING));
    let is_typed = model.is_some_and(|model| !Expectation::mechanical(model).is_empty());
    let Some(model) = model.filter(|_| wording.is_some() || is_typed) else {
        return new.written().into();
    };
    let mut fields = Map::new();
    for label in ["id", "name"].into_iter().filter(|key| model.get(key).is_some()) {
        fields.insert(label.into(), ids::slug(&new.written()).into());
    }
    if wording.is_some() || new.kind.prefix().is_none() {
        fields.insert(wording.unwrap_or(WORDING[0]).into(), new.written().into());
    }
    if let Some(kind) = new.kind.prefix() {
        fields.insert("type".into(), kind.into());
        fields.insert(sought_key(new.kind).into(), new.text.clone().into());
    }
    fields.into()
}

fn listed(entry: &Node) -> Vec<Item> {
    let mut listed = Vec::new();
    for &key in EXPECTATIONS {
        for (position, item) in items(entry, key).iter().enumerate() {
            let parts: Vec<_> = Expectation::read(item).iter().map(ExpectationDraft::of).collect();
            let (kind, text) = match parts.as_slice() {
                [] => continue,
                [only] => (only.kind, only.text.clone()),
                several => {
                    let written: Vec<_> = several.iter().map(ExpectationDraft::written).collect();
                    (ExpectationKind::Other, written.join(", "))
                }
            };
            let draft = ExpectationDraft { kind, text, origin: Some(listed.len() as u32) };
            listed.push(Item { key, position, draft });
        }
    }
    listed
}

fn rewrite(
    document: &mut Document,
    item: &[usize],
    old: &ExpectationDraft,
    new: &ExpectationDraft,
) -> Result {
    let node = document.at(item);
    let (wording, sought) = (first_key(node, WORDING), first_key(node, SOUGHT));
    let was_mechanical = !Expectation::mechanical(node).is_empty();
    if wording.is_none() && !was_mechanical {
        return document.replace(item, &new.written().into());
    }
    let kept_key = sought.filter(|_| was_mechanical && old.kind == new.kind);
    let key = match new.kind.prefix() {
        Some(_) => kept_key.unwrap_or(sought_key(new.kind)),
        None => wording.unwrap_or(WORDING[0]),
    };
    let is_list = node.get(key).is_some_and(|it| it.list().is_some());
    let text = Json::from(new.text.clone());
    document.set(item, key, &if is_list { vec![text].into() } else { text })?;
    if old.kind == new.kind {
        return Ok(());
    }
    if was_mechanical {
        SOUGHT.iter().filter(|it| **it != key).try_for_each(|it| document.unset(item, it))?;
    }
    match new.kind.prefix() {
        Some(kind) => document.set(item, "type", &kind.into()).map(drop),
        None => document.unset(item, "type"),
    }
}

fn sought_key(kind: ExpectationKind) -> &'static str {
    match kind {
        ExpectationKind::Regex => "pattern",
        ExpectationKind::FileExists => "path",
        _ => "value",
    }
}
