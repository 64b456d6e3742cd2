//! The project whose file applies to a run.

mod file;
mod rules;

use std::path::{Path, PathBuf};

use skillmark_checks::Level;
use skillmark_evidence::goldens::AllowedSigner;
use skillmark_skill::{Problem, paths};

use crate::goldens::read_signers;
use crate::{App, Result, tr};
pub use file::{PROJECT_FILE, ProjectFile};
pub use rules::Rules;

#[derive(Debug)]
pub struct Project {
    /// Its real folder.
    pub root: PathBuf,
    pub file: ProjectFile,
    /// The keys in the files that it names.
    pub signers: Vec<AllowedSigner>,
}

impl Project {
    /// `None` if it has no file.
    pub fn read(root: &Path) -> Result<Option<Self>> {
        let Some(file) = ProjectFile::read(root)? else { return Ok(None) };
        let mut signers = Vec::new();
        for path in &file.signers {
            signers.extend(read_signers(&root.join(&path.0))?);
        }
        Ok(Some(Self { root: root.to_owned(), file, signers }))
    }

    /// Through a link or not.
    pub fn holds(&self, skill_dir: &Path) -> bool {
        self.ways_to(skill_dir).next().is_some()
    }

    /// That of the innermost folder which has one.
    pub fn level_of(&self, skill_dir: &Path) -> Option<Level> {
        let level = |way: String| {
            let mut above = Path::new(&way).ancestors().filter_map(Path::to_str);
            above.find_map(|folder| self.file.levels.get(folder).copied())
        };
        self.ways_to(skill_dir).filter_map(level).max()
    }

    /// A misspelt folder would otherwise set no level and say nothing.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        let missing = self.file.levels.keys().filter(|folder| !self.root.join(folder).is_dir());
        missing.map(|folder| {
            Problem::new(self.root.join(PROJECT_FILE), tr!("project-no-folder", folder = folder))
        })
    }

    fn ways_to(&self, skill_dir: &Path) -> impl Iterator<Item = String> {
        let ways = [Some(skill_dir.to_owned()), paths::real(skill_dir).ok()];
        ways.into_iter().flatten().filter_map(|way| paths::relative(&way, &self.root))
    }
}

impl App {
    /// The nearest folder with a project file, from the working folder up to its repository's root.
    pub(super) fn project_worked_in(&self) -> Option<PathBuf> {
        let here = paths::real(Path::new(".")).ok()?;
        let top = here.ancestors().position(|folder| folder.join(".git").exists()).unwrap_or(0);
        let with_file = here.ancestors().take(top + 1).filter(|it| it.join(PROJECT_FILE).exists());
        with_file.into_iter().find_map(|folder| self.project_root(folder).ok())
    }
}
