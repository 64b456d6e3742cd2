//! Projects that keep one set of skills, agents and rules, and render it for every tool.

mod catalogs;
mod change;
mod check;
mod copies;
mod page;
mod past;
mod set_up;
mod standing;
mod views;

use std::path::{Path, PathBuf};

use skillmark_projects::{Folder, MANIFEST, is_project};
use skillmark_skill::paths;

use crate::{App, Error, Result, disk, shown, tr};
pub use change::{ProjectPlan, ProjectTask};
pub use check::ProjectCheck;
pub(crate) use copies::{with_sources, without_copies};
pub use skillmark_projects::{
    Item, Kind, Pick, ProjectProblem, ProjectProblemKind, Report, Request, Selection, SetUp, Target,
};
pub(crate) use standing::{Standing, roots_in};
pub use views::*;

impl App {
    /// The folder that was named, else the nearest project at or above the working one.
    pub fn find_project(&self, named: Option<&Path>) -> Result<PathBuf> {
        let start = disk::real_folder(named.unwrap_or(Path::new(".")))?;
        let above = start.ancestors().filter(|_| named.is_none()).find(|it| is_project(it));
        let root = above.unwrap_or(&start);
        if root.join(MANIFEST).symlink_metadata().is_err() {
            let error = Error::not_found(tr!("projects-none-here", path = shown(root)));
            return Err(error.with_hint(tr!("projects-none-here-hint")));
        }
        Ok(root.to_owned())
    }

    /// A generated file's path in the project, given from there or from the working folder.
    pub fn path_in_project(&self, root: &Path, given: &Path) -> Result<String> {
        let from_here = paths::real(given).ok().and_then(|real| paths::relative(&real, root));
        let inside = from_here.or_else(|| paths::confine(&given.to_string_lossy()));
        inside.ok_or_else(|| Error::invalid(tr!("projects-path-leaves", text = shown(given))))
    }

    /// The added folders, and the projects inside them.
    pub fn projects(&self) -> Result<Vec<ProjectSummary>> {
        let summary = |id: String| {
            let root = Path::new(&id);
            let standing = is_project(root).then(|| Standing::of(self, root)).flatten();
            let problems = standing.map(|it| it.problem_count as u32);
            ProjectSummary { name: paths::file_name(root), problems, id }
        };
        let mut all: Vec<_> = self.project_ids()?.into_iter().map(summary).collect();
        all.sort_by_key(|it| it.problems.is_none());
        Ok(all)
    }

    /// The window names a project by its real path, and only one that [`Self::projects`] lists.
    fn known_project(&self, id: &str) -> Result<PathBuf> {
        let is_known = self.project_ids()?.iter().any(|known| known == id);
        is_known
            .then(|| id.into())
            .ok_or_else(|| Error::not_found(tr!("folder-not-added", path = id)))
    }

    fn project_ids(&self) -> Result<Vec<String>> {
        let added = self.data.settings.read_or_default().folders;
        let mut ids: Vec<_> = added
            .iter()
            .filter_map(|it| paths::real(Path::new(it)).ok())
            .map(|it| shown(&it))
            .collect();
        ids.extend(self.index.groups()?.projects);
        ids.sort();
        ids.dedup();
        Ok(ids)
    }
}

fn open(root: &Path) -> Result<Folder> {
    Folder::open(root).map_err(|error| Error::reading(root, &error))
}
