//! Writing trigger queries.

use serde_json::{Map, Value as Json, json};
use skillmark_skill::yaml::Node;

use super::document::{Document, members};
use super::{CaseEditor, Result, TriggerDraft, ids};
use crate::cases::entries::{PROMPT, VERDICT_LISTS, VERDICTS, holds_cases, verdict_of_list};
use crate::cases::tree::{first_key, first_text, tidy};
use crate::cases::{Cases, FileRole, PLACEHOLDER, TRIGGERS_JSON, TriggerQuery};

impl CaseEditor {
    /// Returns the file that took it.
    pub fn add_trigger(&mut self, draft: &TriggerDraft) -> Result<String> {
        self.require_readable(|file| FileRole::of(file) == Some(FileRole::Triggers))?;
        let file = self.trigger_file();
        // With the file that holds both kinds broken, it is not known where the queries are kept.
        self.require_readable(|broken| broken == file)?;
        let mut document = self.open_or(&file, &json!([]))?;
        let in_file = self.cases.triggers.iter().filter(|it| it.file == file);
        let model = in_file.max_by_key(|it| it.should_trigger == draft.should_trigger);
        let model = model.and_then(|it| it.place.as_deref()).filter(|place| !place.is_empty());
        let list = list_for(&mut document, model, draft.should_trigger)?;
        let entry = entry_like(&document, &list, model, draft);
        let place = document.push(&list, &entry)?;
        self.accept(&document, [None, Some(&place)], shows(&file, &place, draft))?;
        Ok(file)
    }

    pub fn change_trigger(&mut self, trigger: &TriggerQuery, draft: &TriggerDraft) -> Result {
        let (mut document, was) = self.open_case(&trigger.file, trigger.place.as_deref())?;
        let query = tidy(&draft.query);
        match first_key(document.at(&was), PROMPT) {
            _ if query == trigger.query => {}
            Some(key) => drop(document.set(&was, key, &query.into())?),
            None => document.replace(&was, &query.into())?,
        }
        let mut place = was.clone();
        if draft.should_trigger != trigger.should_trigger {
            if verdict_of_place(&document, &was).is_some() {
                let entry = document.at(&was).to_typed_json();
                let list = list_for(&mut document, Some(&was), draft.should_trigger)?;
                place = document.push(&list, &entry)?;
                document.remove(&was)?;
            } else {
                let (key, verdict) = verdict_like(document.at(&was), draft.should_trigger);
                document.set(&was, key, &verdict)?;
            }
        }
        self.accept(&document, [Some(&was), Some(&place)], shows(&trigger.file, &place, draft))
    }

    /// An entry that is a task too stays one.
    pub fn remove_trigger(&mut self, trigger: &TriggerQuery) -> Result {
        let (mut document, place) = self.open_case(&trigger.file, trigger.place.as_deref())?;
        if !self.cases.tasks.iter().any(|it| it.file == trigger.file && it.place == trigger.place) {
            return self.remove_entry(document, &place);
        }
        document.unset(&place, verdict_like(document.at(&place), true).0)?;
        let is_gone = |cases: &Cases| {
            !cases.triggers.iter().any(|it| it.file == trigger.file && it.place == trigger.place)
        };
        self.accept(&document, [Some(&place); 2], is_gone)
    }

    /// Removes the queries with this verdict that are still as `init` wrote them.
    pub fn drop_trigger_placeholders(&mut self, should_trigger: bool) -> Result {
        let is_untouched = |it: &&TriggerQuery| {
            it.should_trigger == should_trigger && it.query.starts_with(PLACEHOLDER)
        };
        let untouched: Vec<_> = self.editable_triggers().filter(is_untouched).cloned().collect();
        untouched.iter().rev().try_for_each(|trigger| self.remove_trigger(trigger))
    }

    fn editable_triggers(&self) -> impl Iterator<Item = &TriggerQuery> {
        self.cases
            .triggers
            .iter()
            .filter(|it| self.read_only(&it.file, it.place.as_deref()).is_none())
    }

    /// A file for queries, or else one that has some among its tasks, or else the standard one.
    fn trigger_file(&self) -> String {
        let in_lists = || self.editable_triggers().filter(|it| it.place != Some(Vec::new()));
        let files = || in_lists().map(|trigger| trigger.file.clone());
        let mut yaml = self.suite_files(FileRole::Tasks).into_iter();
        (files().find(|file| FileRole::of(file) == Some(FileRole::Triggers)))
            .or_else(|| self.suite_files(FileRole::Triggers).into_iter().next())
            .or_else(|| files().next())
            .or_else(|| yaml.find(|file| file.ends_with("ml")))
            .unwrap_or_else(|| TRIGGERS_JSON.to_owned())
    }
}

fn shows(file: &str, place: &[usize], draft: &TriggerDraft) -> impl FnOnce(&Cases) -> bool {
    move |cases| {
        let mut triggers = cases.triggers.iter();
        let found = triggers.find(|it| it.file == file && it.place.as_deref() == Some(place));
        found.is_some_and(|it| {
            it.query == tidy(&draft.query) && it.should_trigger == draft.should_trigger
        })
    }
}

/// The verdict that an entry has from the name of its list.
fn verdict_of_place(document: &Document, place: &[usize]) -> Option<bool> {
    verdict_of_list(document.key_of(place.split_last()?.1))
}

/// The list that takes a query with this verdict. It is made if it is missing.
fn list_for(document: &mut Document, model: Option<&[usize]>, verdict: bool) -> Result<Vec<usize>> {
    if let Some(place) = model.filter(|place| verdict_of_place(document, place).is_none()) {
        return Ok(place[..place.len() - 1].to_vec());
    }
    if document.root.list().is_some() {
        return Ok(Vec::new());
    }
    let keys: Vec<_> = members(&document.root).into_iter().filter_map(|it| it.0?.text()).collect();
    let side = |pair: &[&'static str; 2]| pair[usize::from(!verdict)];
    let pair = (VERDICT_LISTS.iter().find(|pair| keys.contains(&side(pair))))
        .or_else(|| VERDICT_LISTS.iter().find(|pair| pair.iter().any(|key| keys.contains(key))));
    let mixed = keys.iter().copied().find(|key| holds_cases(key)).filter(|_| !document.is_yaml());
    let key = pair.map(side).or(mixed).unwrap_or(side(&VERDICT_LISTS[0])).to_owned();
    document.list(&[], &key)
}

fn entry_like(
    document: &Document,
    list: &[usize],
    model: Option<&[usize]>,
    draft: &TriggerDraft,
) -> Json {
    let (query, none) = (tidy(&draft.query), Node::default());
    let model = model.map_or(&none, |place| document.at(place));
    let is_sorted = verdict_of_list(document.key_of(list)).is_some();
    let is_first_of_yaml = document.is_yaml() && model.text().is_none();
    if is_sorted && model.map().is_none() && !is_first_of_yaml {
        return query.into();
    }
    let mut entry = Map::new();
    if let Some(id) = model.get("id") {
        let lists = members(&document.root).into_iter().filter_map(|it| it.1.list());
        let entries = lists.chain(document.root.list()).flatten();
        let taken: Vec<_> = entries.filter_map(|entry| first_text(entry, &["id"])).collect();
        entry.insert("id".into(), ids::following(id, &query, &taken));
    }
    let usual = if is_sorted { "prompt" } else { "query" };
    entry.insert(first_key(model, PROMPT).unwrap_or(usual).into(), query.into());
    if !is_sorted {
        let (key, verdict) = verdict_like(model, draft.should_trigger);
        entry.insert(key.into(), verdict);
    }
    let order: Vec<_> = members(model).into_iter().filter_map(|it| it.0?.text()).collect();
    let mut fields: Vec<_> = entry.into_iter().collect();
    fields.sort_by_key(|(key, _)| order.iter().position(|it| it == key).unwrap_or(usize::MAX));
    Map::from_iter(fields).into()
}

/// A verdict, put as `model` puts its own.
fn verdict_like(model: &Node, verdict: bool) -> (&'static str, Json) {
    let stated = VERDICTS.iter().copied().find(|key| model.get(key).is_some());
    let Some(word) = first_text(model, &["expect"]).filter(|_| stated.is_none()) else {
        return (stated.unwrap_or(VERDICTS[0]), verdict.into());
    };
    let word = word.to_ascii_lowercase();
    let yes = if word.ends_with("use") { "use" } else { "trigger" };
    let no = if word == yes { format!("no-{yes}") } else { word };
    ("expect", if verdict { yes.into() } else { no.into() })
}
