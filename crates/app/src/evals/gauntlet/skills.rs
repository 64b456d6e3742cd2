//! The skills that a person can choose from.

use std::path::{Path, PathBuf};

use skillmark_skill::Problem;
use skillmark_skill::names::SKILL_MD;

use crate::reports::nothing_found;
use crate::sources::JudgedPaths;
use crate::{App, Result};

/// Each as it was typed, with no shell to read it first.
pub enum SkillsFrom {
    Installed,
    Folder(String),
    Source(String),
}

pub struct SkillOffer {
    /// By name, and never empty.
    pub skills: Vec<OfferedSkill>,
    /// The folder that was searched, if one was named.
    pub folder: Option<PathBuf>,
    pub notes: Vec<String>,
    pub problems: Vec<Problem>,
}

pub struct OfferedSkill {
    pub name: String,
    pub path: PathBuf,
}

impl App {
    /// A source is fetched.
    pub fn offer_skills(&self, from: &SkillsFrom) -> Result<SkillOffer> {
        let (mut named, mut folder) = (JudgedPaths::default(), None);
        match from {
            SkillsFrom::Installed => {}
            SkillsFrom::Folder(typed) => {
                folder = Some(self.typed_folder(typed));
                named.paths.extend(folder.clone());
            }
            SkillsFrom::Source(typed) => named = self.source_to_judge(typed)?,
        }
        let listed = self.list(&named.paths)?;
        let problems = [named.faults, listed.problems].concat();
        let originals = listed.skills.into_iter().filter(|it| it.generated_from.is_none());
        let mut skills: Vec<_> =
            originals.map(|it| OfferedSkill { name: it.name, path: it.path.into() }).collect();
        // A wrongly cased `skill.md` is listed, though no agent would load it.
        skills.retain(|skill| skill.path.join(SKILL_MD).exists());
        if skills.is_empty() {
            return Err(nothing_found(&named.paths, &problems));
        }
        skills.sort_by_cached_key(|skill| (skill.name.to_lowercase(), skill.path.clone()));
        Ok(SkillOffer { skills, folder, notes: named.notes, problems })
    }

    /// A terminal puts quotes around a folder that is dropped on it.
    fn typed_folder(&self, typed: &str) -> PathBuf {
        let unquoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
        let path = Path::new(['\'', '"'].into_iter().find_map(unquoted).unwrap_or(typed));
        self.environment.expand(path).unwrap_or_else(|| path.to_owned())
    }
}
