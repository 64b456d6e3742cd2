//! The state of our part of a shared settings file.

use serde_json::{Value, json};
use skillmark_messages::tr;
use skillmark_skill::agents::ConfigFiles;
use skillmark_skill::hash;
use skillmark_skill::tree::TreeFile;

use super::ownership::{Difference, Settings};
use super::{Generated, Judge, Remedy, State};
use crate::folder::Edit;
use crate::records::lock::Locked;
use crate::render::{Body, Output};
use crate::{Folder, content};

impl Judge<'_> {
    pub(super) fn judge_keys(
        &self,
        file: Generated,
        output: Option<&Output>,
        locked: Option<&Locked>,
        found: Option<TreeFile>,
    ) -> Generated {
        let place = file.target.and_then(|it| it.layout().mcp).filter(|it| it.0 == file.path);
        let Some((_, section)) = place else { return file.in_state(State::Foreign) };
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
        let is_settled =
            output.is_some_and(|it| self.rendering.is_as_locked(&it.sources, self.lock));
        let owned = match locked.and_then(|it| it.keys.clone()) {
            Some(keys) => keys,
            None if is_whole => now.clone(),
            None if inherited.is_some() && is_settled => wanted.clone(),
            None => json!({}),
        };
        let settings = Settings { section, exists: found.is_some(), now, owned, wanted };
        let file = Generated { now: shown(&settings).map(|it| it.as_bytes().into()), ..file };
        if is_whole && is_settled {
            return Generated { wanted: file.now.clone(), ..file }.in_state(State::Current);
        }
        compared(file, output, &settings)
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

fn compared(file: Generated, output: Option<&Output>, settings: &Settings) -> Generated {
    let differences = settings.differences();
    let worst = differences.iter().max_by_key(|it| (it.discards, it.state));
    let discarding = worst.filter(|it| it.discards);
    let state = match (output, worst, discarding) {
        (None, ..) => State::Obsolete,
        (_, None, _) => State::Current,
        _ if !settings.exists => State::Missing,
        (.., Some(difference)) => difference.state,
        _ => State::Outdated,
    };
    let (safe, held): (Vec<_>, Vec<_>) = differences.iter().partition(|it| !it.discards);
    let source = output.map_or(&file.source, |it| &it.sources[0]);
    let remedy = |made: &[&Difference], held: &[&Difference]| {
        let keys: Vec<_> = made.iter().flat_map(|it| it.keys.clone()).collect();
        let after = content::json(&settings.wanted_but_for(held, &settings.our_part()));
        let ours = settings.wanted_but_for(held, &settings.owned);
        let sha256 = hash::bytes(content::json(&ours));
        let locked =
            Locked { sha256, source: source.clone(), keys: Some(ours), ..Locked::default() };
        Remedy {
            edit: (!keys.is_empty()).then(|| Edit::Keys { keys, before: shown(settings), after }),
            locked: (output.is_some() || !held.is_empty()).then_some(locked),
        }
    };
    let (usual, forced) = (remedy(&safe, &held), remedy(&Vec::from_iter(&differences), &[]));
    let wanted = Some(content::json(&settings.wanted).as_bytes().into());
    let needs_force = discarding.is_some();
    let mut file = Generated { usual, forced, needs_force, wanted, ..file }.in_state(state);
    if let Some(id) = discarding.and_then(|it| it.server.as_ref()) {
        file.message = tr!("projects-state-of-server", id = id, message = &file.message);
    }
    file
}

fn shown(settings: &Settings) -> Option<String> {
    settings.exists.then(|| content::json(&settings.our_part()))
}
