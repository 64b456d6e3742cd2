//! Which values of a shared settings file are ours, and how they must change. We own those that we
//! wrote, and no others: a server or an `env` entry that someone else added is never touched.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use skillmark_changes::Key;

use super::State;
use crate::render::mcp::{INSTRUCTIONS, SCHEMA};

pub struct Settings {
    /// The key that holds the servers.
    pub section: &'static str,
    pub exists: bool,
    /// The whole file.
    pub now: Value,
    /// What the last sync wrote.
    pub owned: Value,
    pub wanted: Value,
}

/// One server, or another of our values, that is not as wanted.
pub struct Difference {
    pub state: State,
    /// Whether the edit would drop something that a person wrote.
    pub discards: bool,
    pub keys: Vec<(Key, Option<Value>)>,
    pub server: Option<String>,
}

impl Settings {
    pub fn differences(&self) -> Vec<Difference> {
        let Self { section, now, owned, wanted, .. } = self;
        // Whether a file names its schema is up to whoever made it.
        let schema = wanted.get(SCHEMA).filter(|_| !self.exists);
        let schema = schema.map(|it| Difference::harmless(Key::field(&[SCHEMA]), Some(it.clone())));
        let servers = [owned, wanted].into_iter().filter_map(|it| it[section].as_object());
        let ids: BTreeSet<_> = servers.flat_map(|it| it.keys()).collect();
        let of_server =
            |id: &String| server(section, id, [now, owned, wanted].map(|it| &it[section][id]));
        let others = schema.into_iter().chain(instructions(now, owned, wanted));
        others.chain(ids.into_iter().filter_map(of_server)).collect()
    }

    /// The file less what is not ours, which may hold a person's secrets.
    pub fn our_part(&self) -> Value {
        our_part(&self.now, &self.owned, &self.wanted)
    }

    /// What is wanted, with each server of `held` as `other` has it.
    pub fn wanted_but_for(&self, held: &[&Difference], other: &Value) -> Value {
        let (mut document, section) = (self.wanted.clone(), self.section);
        for id in held.iter().filter_map(|it| it.server.as_ref()) {
            let server = &other[section][id];
            if !server.is_null() {
                document[section][id] = server.clone();
            } else if let Some(servers) = document.get_mut(section).and_then(Value::as_object_mut) {
                servers.shift_remove(id);
            }
        }
        document
    }
}

impl Difference {
    fn harmless(key: Key, value: Option<Value>) -> Self {
        Self { state: State::Outdated, discards: false, keys: vec![(key, value)], server: None }
    }
}

/// Whether `now` has every value of `wanted`.
pub fn holds(now: &Value, wanted: &Value) -> bool {
    leaves(wanted).iter().all(|path| at(now, path) == at(wanted, path))
}

fn server(section: &str, id: &str, [now, owned, wanted]: [&Value; 3]) -> Option<Difference> {
    let key = |path: &[&str]| Key::field(&[&[section, id], path].concat());
    let value = |value: &Value| (!value.is_null()).then(|| value.clone());
    let whole = vec![(key(&[]), value(wanted))];
    let (state, discards, keys) = match (now, wanted) {
        (Value::Null, Value::Null) => return None,
        (Value::Null, _) => (State::Missing, false, whole),
        (_, Value::Null) => (State::Obsolete, now != owned, whole),
        _ => {
            let mut paths: BTreeSet<_> = leaves(wanted).into_iter().chain(leaves(owned)).collect();
            paths.retain(|path| at(now, path) != at(wanted, path));
            paths.first()?;
            let is_edited = paths.iter().any(|path| at(now, path) != at(owned, path));
            let state =
                if is_edited && !owned.is_null() { State::HandEdited } else { State::Outdated };
            // Someone else's server of this name may be of another type altogether.
            let keys = match now == owned || owned.is_null() || !now.is_object() {
                true => whole,
                false => paths.iter().map(|path| (key(path), value(at(wanted, path)))).collect(),
            };
            (state, is_edited || owned.is_null(), keys)
        }
    };
    Some(Difference { state, discards, keys, server: Some(id.to_owned()) })
}

fn instructions(now: &Value, owned: &Value, wanted: &Value) -> Vec<Difference> {
    let [now, owned, wanted] =
        [now, owned, wanted].map(|it| it[INSTRUCTIONS].as_array().cloned().unwrap_or_default());
    let added = wanted.iter().filter(|it| !now.contains(it)).map(|it| (it, Some(it.clone())));
    let dropped = owned.iter().filter(|it| now.contains(it) && !wanted.contains(it));
    let difference = |(item, value): (&Value, _)| {
        Difference::harmless(Key::item(&[INSTRUCTIONS], item.clone()), value)
    };
    added.chain(dropped.map(|it| (it, None))).map(difference).collect()
}

/// What `now` has at the keys of the other two.
fn our_part(now: &Value, owned: &Value, wanted: &Value) -> Value {
    let keys = [wanted, owned].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys());
    let part = |key: &String| {
        let (now, owned, wanted) = (&now[key], &owned[key], &wanted[key]);
        let lists =
            |list: &Value, item: &Value| list.as_array().is_some_and(|it| it.contains(item));
        let value = match (now, key.as_str()) {
            // No sync would change these two, so no diff may show them.
            (_, SCHEMA) => wanted.clone(),
            (Value::Null, _) if is_bare(wanted) => wanted.clone(),
            (Value::Array(items), INSTRUCTIONS) => {
                items.iter().filter(|&it| lists(wanted, it) || lists(owned, it)).cloned().collect()
            }
            (Value::Object(_), _) => our_part(now, owned, wanted),
            _ => now.clone(),
        };
        (!value.is_null()).then(|| (key.clone(), value))
    };
    Value::Object(keys.filter_map(part).collect())
}

fn is_bare(value: &Value) -> bool {
    *value == json!({}) || *value == json!([])
}

/// The paths of the values in `value` that are not maps.
fn leaves(value: &Value) -> Vec<Vec<&str>> {
    let entries = value.as_object().into_iter().flatten();
    let below = entries.flat_map(|(key, value)| {
        let rest = if value.is_object() { leaves(value) } else { vec![Vec::new()] };
        rest.into_iter().map(move |rest| [vec![key.as_str()], rest].concat())
    });
    below.collect()
}

fn at<'a>(value: &'a Value, path: &[&str]) -> &'a Value {
    path.iter().fold(value, |value, key| &value[key])
}
