//! `.ai-hub/manifest.json`: the manifest, summed up for other programs.

use serde_json::{Map, Value, json};

use crate::manifest::Manifest;
use crate::{Folder, Kind, ProjectProblem, content};

pub const INVENTORY: &str = ".ai-hub/manifest.json";
/// They describe the workflow of the tool that made the project.
const OPAQUE_LISTS: [&str; 3] = ["roles", "commands", "labels"];

/// The stored one, which alone knows the opaque fields.
#[derive(Default)]
pub struct Inventory(Map<String, Value>);

impl Inventory {
    pub fn read(folder: &Folder) -> Result<Self, ProjectProblem> {
        Ok(Self(super::read(folder, INVENTORY)?.unwrap_or_default()))
    }

    /// The skills behind that tool's commands.
    pub fn command_skills(&self) -> Vec<String> {
        let commands = self.0.get("commands").and_then(Value::as_array).into_iter().flatten();
        content::sorted(commands.filter_map(|command| command["skill"].as_str()))
    }

    /// The text that it should have.
    pub fn fresh(&self, manifest: &Manifest) -> String {
        let kept = |key: &str, usual: Value| self.0.get(key).cloned().unwrap_or(usual);
        let mut counts = Map::new();
        let mut fresh = json!({
            "version": 2,
            "generatedBy": kept("generatedBy", json!("skillmark")),
            "project": { "id": manifest.project_id, "name": manifest.project_name },
            "preset": manifest.preset.as_ref().map(|it| json!({ "id": it.id, "version": it.version })),
            "engine": kept("engine", json!({ "roles": 0, "commands": 0, "labels": 0 })),
        });
        let mut list = |fresh: &mut Value, key: &str, items: Value| {
            counts.insert(key.to_owned(), items.as_array().map_or(0, Vec::len).into());
            fresh[key] = items;
        };
        for key in OPAQUE_LISTS {
            list(&mut fresh, key, kept(key, json!([])));
        }
        let targets = content::sorted(manifest.targets.iter().map(|it| it.layout().id));
        list(&mut fresh, "targets", targets.into());
        if Kind::ALL.iter().any(|&kind| manifest.list(kind).declared.is_some()) {
            for kind in Kind::ALL {
                fresh["selection"][kind.plural()] = manifest.list(kind).selection().word().into();
            }
        }
        if let Some(seal) = &manifest.seal {
            fresh["catalog"] = json!({ "version": seal.version, "hash": seal.hash });
        }
        for kind in [Kind::Agent, Kind::Skill, Kind::Rule] {
            let behind_commands = (kind == Kind::Skill).then(|| self.command_skills());
            let ids =
                manifest.list(kind).ids().into_iter().chain(behind_commands.unwrap_or_default());
            list(&mut fresh, kind.plural(), content::sorted(ids).into());
        }
        fresh["counts"] = counts.into();
        content::json(&self.with_unknown_keys(fresh))
    }

    /// Newer versions add keys, at the top and one level down. They stay where they are.
    fn with_unknown_keys(&self, mut fresh: Value) -> Value {
        for key in ["project", "preset", "counts"] {
            if let Some(stored) = self.0.get(key).and_then(Value::as_object) {
                keep_unknown(&mut fresh[key], stored, &[]);
            }
        }
        keep_unknown(&mut fresh, &self.0, &["selection", "catalog"]);
        fresh
    }
}

/// `optional` keys are ours too, even where `fresh` lacks them.
fn keep_unknown(fresh: &mut Value, stored: &Map<String, Value>, optional: &[&str]) {
    let Some(fresh) = fresh.as_object_mut() else { return };
    let mut position = 0;
    for (key, value) in stored {
        match fresh.keys().position(|it| it == key) {
            Some(known) => position = known + 1,
            None if optional.contains(&key.as_str()) => {}
            None => {
                fresh.shift_insert(position, key.clone(), value.clone());
                position += 1;
            }
        }
    }
}
