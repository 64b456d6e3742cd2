//! Where an agent looks for a project's skills.

use std::path::{Path, PathBuf};

use crate::agents::{CLAUDE_CODE, GEMINI, InstalledAgent, Scope};

impl InstalledAgent {
    /// The folders that it reads only when it is started in `project`, whether or not they exist.
    pub fn project_folders(&self, project: &Path) -> Vec<PathBuf> {
        let roots = || self.roots.iter().filter(|root| root.scope == Scope::Project);
        let above = self.searched_from(project).into_iter();
        above.flat_map(|folder| roots().map(|root| folder.join(&root.path))).collect()
    }

    /// `project` and the folders above it whose skills it loads too, nearest first.
    pub fn searched_from<'a>(&self, project: &'a Path) -> Vec<&'a Path> {
        let steps_to_repository = project.ancestors().position(|it| it.join(".git").exists());
        let steps = match self.rules.id.as_str() {
            CLAUDE_CODE => steps_to_repository.unwrap_or(usize::MAX),
            id if id == GEMINI || !self.rules.major => 0,
            _ => steps_to_repository.unwrap_or(0),
        };
        project.ancestors().take(steps.saturating_add(1)).collect()
    }
}
