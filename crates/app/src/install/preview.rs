//! Places, extras and scripts as a preview shows them.

use std::path::PathBuf;

use serde::Serialize;
use skillmark_catalog::install::extras::{Script, Wish, Wished};
use skillmark_catalog::install::{Extra, ExtraPart, Place, Planned, Reach};
use skillmark_changes::Key;
use skillmark_messages::Join;
use skillmark_skill::hash;

use super::{InstallExtra, InstallExtraKind, InstallPlace, InstallScript, InstallSkill};
use crate::{shown, tr};

impl InstallSkill {
    pub(super) fn with_plan(self, reach: &Reach, planned: &Planned) -> Self {
        let wished = |wish: &Wish| {
            let extra = extra(&wish.recorded())?;
            let block = if let Wished::Block(text) = &wish.content { Some(text) } else { None };
            Some(InstallExtra { text: block.cloned().or(extra.text), ..extra })
        };
        Self {
            was_installed: planned.was_installed,
            // Its files were agreed to when they were installed.
            fails_audit: self.fails_audit && !planned.was_installed,
            places: places(reach, &planned.new_places),
            extras: planned.new_extras.iter().filter_map(wished).collect(),
            activation: planned.activation,
            script: planned.script.as_ref().map(script),
            edits: paths(&planned.edits),
            ..self
        }
    }
}

pub fn places(reach: &Reach, places: &[Place]) -> Vec<InstallPlace> {
    let place = |place: &Place| InstallPlace {
        path: shown(&place.path),
        link_to: place.link.as_ref().map(|_| shown(&place.shown_folder())),
        agents: place.agents.clone(),
        agent_names: place.agents.iter().map(|agent| reach.name_of(agent)).collect(),
    };
    places.iter().map(place).collect()
}

/// `None` for a script, which is shown when it is about to run.
pub fn extra(extra: &Extra) -> Option<InstallExtra> {
    let (kind, name, text) = match &extra.what {
        ExtraPart::File(_) => (InstallExtraKind::File, None, None),
        ExtraPart::Key { key: Key::Field { path }, value } => {
            (InstallExtraKind::McpServer, path.last().cloned(), Some(value.to_string()))
        }
        ExtraPart::Key { value, .. } => {
            (InstallExtraKind::Hook, None, value["hooks"][0]["command"].as_str().map(str::to_owned))
        }
        ExtraPart::Block { .. } => (InstallExtraKind::Block, None, None),
        ExtraPart::RemoveScript { .. } => return None,
    };
    Some(InstallExtra { kind, path: shown(&extra.path()), name, text })
}

pub fn script(Script { path, folder, bytes }: &Script) -> InstallScript {
    let text = String::from_utf8_lossy(bytes).into_owned();
    InstallScript { path: shown(path), folder: shown(folder), text }
}

pub fn paths(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().map(|path| shown(path)).collect()
}

pub fn token(preview: &impl Serialize) -> String {
    hash::bytes(serde_json::to_vec(preview).unwrap_or_default())
}

/// The first few, for one line.
pub fn some_of<'a>(items: impl IntoIterator<Item = &'a String>) -> String {
    const MOST: usize = 3;
    let items: Vec<_> = items.into_iter().map(String::as_str).collect();
    let named = items[..items.len().min(MOST)].join_items();
    tr!("install-some-of", named = named, more = items.len().saturating_sub(MOST))
}
