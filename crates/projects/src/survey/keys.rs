//! The state of our part of a shared settings file. We own the values that we wrote, and no others:
//! a server or an `env` entry that someone else added is never touched.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use skillmark_changes::Key;
use skillmark_messages::tr;
use skillmark_skill::agents::ConfigFiles;
use skillmark_skill::hash;
use skillmark_skill::tree::TreeFile;

use super::{Generated, Judge, Remedy, State};
use crate::folder::Edit;
use crate::records::lock::Locked;
use crate::render::mcp::INSTRUCTIONS;
use crate::render::{Body, Output};
use crate::{Folder, content};

/// One server, or one of OpenCode's instructions, that is not as wanted.
struct Difference {
    state: State,
    discards: bool,
    keys: Vec<(Key, Option<Value>)>,
    server: Option<String>,
}

impl Judge<'_> {
    pub(super) fn judge_keys(
        &self,
        file: Generated,
        output: Option<&Output>,
        locked: Option<&Locked>,
        found: Option<TreeFile>,
    ) -> Generated {
        let settings = file.target.and_then(|it| it.layout().mcp).filter(|it| it.0 == file.path);
        let Some((_, section)) = settings else { return file.in_state(State::Foreign) };
        let now = match document(self.folder, &file.path) {
            Ok(now) => now,
            Err(cause) => return file.stuck(State::Unreadable, cause),
        };
        let wanted = match output.map(|it| &it.body) {
            Some(Body::Keys(keys)) => keys.clone(),
            _ => json!({}),
        };
        // ai-hub writes such a file whole, and locks only its hash.
        let inherited = locked.filter(|it| it.keys.is_none());
        let is_whole = inherited
            .zip(found.as_ref())
            .is_some_and(|(it, found)| content::has_hash(&file.path, found, &it.sha256));
        let is_settled = output.is_some_and(|it| self.sources_are_as_locked(&it.sources));
        let owned = match locked.and_then(|it| it.keys.clone()) {
            Some(keys) => keys,
            None if is_whole => now.clone(),
            None if inherited.is_some() && is_settled => wanted.clone(),
            None => json!({}),
        };
        let shown = content::json(&our_part(&now, &owned, &wanted));
        let before = found.is_some().then_some(shown);
        let file = Generated { now: before.as_ref().map(|it| it.as_bytes().into()), ..file };
        if is_whole && is_settled {
            return Generated { wanted: file.now.clone(), ..file }.in_state(State::Current);
        }

        let mut differences = instructions(&now, &owned, &wanted);
        let ids: BTreeSet<_> = [&owned, &wanted]
            .into_iter()
            .filter_map(|it| it[section].as_object())
            .flat_map(|it| it.keys())
            .collect();
        let of_server =
            |id: &String| server(section, id, [&now, &owned, &wanted].map(|it| &it[section][id]));
        differences.extend(ids.into_iter().filter_map(of_server));
        if let (None, Some(schema)) = (&found, wanted.get("$schema")) {
            let keys = vec![(Key::field(&["$schema"]), Some(schema.clone()))];
            differences.insert(
                0,
                Difference { state: State::Missing, discards: false, keys, server: None },
            );
        }

        let remedy = |is_forced: bool| {
            let (done, held): (Vec<_>, Vec<_>) =
                differences.iter().partition(|it| is_forced || !it.discards);
            let (mut ours, mut after) = (wanted.clone(), wanted.clone());
            for id in held.iter().filter_map(|it| it.server.as_ref()) {
                put_server(&mut ours, section, id, &owned[section][id]);
                put_server(&mut after, section, id, &our_part(&now, &owned, &wanted)[section][id]);
            }
            let keys: Vec<_> = done.into_iter().flat_map(|it| it.keys.clone()).collect();
            let edit = Edit::Keys {
                keys: keys.clone(),
                before: before.clone(),
                after: content::json(&after),
            };
            let sha256 = hash::bytes(content::json(&ours));
            let locked = Locked {
                sha256,
                source: file.source.clone(),
                keys: Some(ours),
                ..Locked::default()
            };
            Remedy {
                edit: (!keys.is_empty()).then_some(edit),
                locked: (output.is_some() || !held.is_empty()).then_some(locked),
            }
        };
        let (usual, forced) = (remedy(false), remedy(true));
        let worst = differences.iter().max_by_key(|it| (it.discards, it.state));
        let state = match (worst, output) {
            (_, None) => State::Obsolete,
            (None, _) => State::Current,
            _ if found.is_none() => State::Missing,
            (Some(worst), _) if worst.discards => worst.state,
            _ => State::Outdated,
        };
        let needs_force = worst.is_some_and(|it| it.discards);
        let wanted = Some(content::json(&wanted).as_bytes().into());
        let mut file = Generated { usual, forced, needs_force, wanted, ..file }.in_state(state);
        if let Some(id) = worst.filter(|it| it.discards).and_then(|it| it.server.as_ref()) {
            file.message = tr!("projects-state-of-server", id = id, message = &file.message);
        }
        file
    }
}

/// A JSON file, with or without comments, or a TOML one. Null if there is none.
pub fn document(folder: &Folder, path: &str) -> Result<Value, String> {
    let mut config = ConfigFiles::default();
    let document = config.read(&folder.root.join(path));
    match (config.problems.pop(), &*document) {
        (Some(problem), _) => Err(problem.message),
        (None, Value::Object(_) | Value::Null) => Ok((*document).clone()),
        _ => Err(tr!("projects-not-a-map")),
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
        let keys = vec![(Key::item(&[INSTRUCTIONS], item.clone()), value)];
        Difference { state: State::Outdated, discards: false, keys, server: None }
    };
    added.chain(dropped.map(|it| (it, None))).map(difference).collect()
}

/// What `now` has at the keys of the other two. The rest may hold a person's secrets.
fn our_part(now: &Value, owned: &Value, wanted: &Value) -> Value {
    let keys = [wanted, owned].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys());
    let part = |key: &String| {
        let value = match (&now[key], key.as_str()) {
            (Value::Null, _) | (_, "$schema") => {
                return wanted
                    .get(key)
                    .filter(|_| key == "$schema" || is_bare(&wanted[key]))
                    .map(|it| (key.clone(), it.clone()));
            }
            (Value::Array(items), INSTRUCTIONS) => {
                let is_ours = |item: &&Value| {
                    [wanted, owned]
                        .iter()
                        .any(|it| it[key].as_array().is_some_and(|it| it.contains(item)))
                };
                items.iter().filter(is_ours).cloned().collect()
            }
            (Value::Object(_), _) => our_part(&now[key], &owned[key], &wanted[key]),
            (other, _) => other.clone(),
        };
        Some((key.clone(), value))
    };
    Value::Object(keys.filter_map(part).collect())
}

fn is_bare(value: &Value) -> bool {
    *value == json!({}) || *value == json!([])
}

fn put_server(document: &mut Value, section: &str, id: &str, server: &Value) {
    match (document[section].as_object_mut(), server) {
        (Some(servers), Value::Null) => drop(servers.shift_remove(id)),
        (None, Value::Null) => {}
        (Some(servers), _) => drop(servers.insert(id.to_owned(), server.clone())),
        (None, _) => document[section] = json!({ id: server }),
    }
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
