//! The JSON files that a project keeps about itself. One that is damaged is an error, never empty.

pub mod inventory;
pub mod lock;
pub mod origin;
pub mod scaffold;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use skillmark_messages::tr;
use skillmark_skill::paths;

use crate::{Folder, ProjectProblem, content};

fn read<T: DeserializeOwned>(folder: &Folder, path: &str) -> Result<Option<T>, ProjectProblem> {
    let Some(file) = folder.read(path)? else { return Ok(None) };
    serde_json::from_str(&file.decode().value).map(Some).map_err(|error| ProjectProblem {
        line: Some(error.line().max(1) as u32),
        ..damaged(path, error.to_string())
    })
}

fn damaged(path: &str, cause: String) -> ProjectProblem {
    ProjectProblem::invalid(path, None, tr!("projects-record-damaged", cause = cause))
}

fn require_version(path: &str, version: u64, known: &[u64]) -> Result<(), ProjectProblem> {
    if known.contains(&version) {
        return Ok(());
    }
    let message = tr!("projects-record-version", version = version.to_string());
    Err(ProjectProblem::invalid(path, None, message))
}

fn require_inside<'a>(
    record: &str,
    paths: impl IntoIterator<Item = &'a String>,
) -> Result<(), ProjectProblem> {
    let is_inside =
        |path: &String| paths::confine(path).is_some_and(|it| !it.is_empty() && it == *path);
    let outside = paths.into_iter().find(|path| !is_inside(path));
    outside.map_or(Ok(()), |it| Err(damaged(record, tr!("projects-path-leaves", text = it))))
}

fn in_format_order<V: Serialize, S: Serializer>(
    map: &BTreeMap<String, V>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(content::sorted(map.keys()).iter().map(|key| (key, &map[key])))
}
