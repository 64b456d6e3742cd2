//! An earlier report of `doctor --json`, ours or the standard's checker's.

use std::path::Path;

use serde::Deserialize;
use skillmark_checks::Level;

use super::LevelDrop;
use crate::reports::ScoredSkill;
use crate::{Error, Result, disk, tr};

#[derive(Deserialize)]
pub struct Baseline {
    skills: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    path: Option<String>,
    name: Option<String>,
    level: Level,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let text = disk::read_text(path)?.value;
        let broken = |cause: String| Error::in_file(path, cause).with_hint(tr!("baseline-hint"));
        // Serde would also read a list, as the fields in their order.
        if text.trim_start().starts_with('[') {
            return Err(broken(tr!("project-not-an-object")));
        }
        let baseline: Self = serde_json::from_str(&text).map_err(|it| broken(it.to_string()))?;
        match baseline.skills.iter().position(|it| it.path.is_none() && it.name.is_none()) {
            Some(index) => Err(broken(tr!("baseline-nameless", number = index + 1))),
            None => Ok(baseline),
        }
    }

    pub fn drop_of(&self, skill: &ScoredSkill) -> Option<LevelDrop> {
        let by_path = self.skills.iter().find(|it| it.path.as_ref() == Some(&skill.path));
        // A report from another checkout has other paths. Their ends tell namesakes apart.
        let shared_end = |entry: &&Entry| {
            let theirs = entry.path.as_deref().unwrap_or_default().rsplit(['/', '\\']);
            theirs.zip(skill.path.rsplit(['/', '\\'])).take_while(|(a, b)| a == b).count()
        };
        let namesakes = self.skills.iter().filter(|it| it.name.as_ref() == Some(&skill.name));
        skill.drop_from(by_path.or_else(|| namesakes.rev().max_by_key(shared_end))?.level)
    }
}
