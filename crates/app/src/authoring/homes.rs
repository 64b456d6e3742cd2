//! Where a skill of the user's own may be put, and where nothing may be written.

use std::path::{Path, PathBuf};

use skillmark_checks::is_valid_name;
use skillmark_skill::agents::{CLAUDE_CODE, CODEX, InstalledAgent};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;

use super::SkillHome;
use crate::library::Entry;
use crate::{App, Error, Result, disk, shown, tr};

impl App {
    /// The folders of the agents on this computer, then those in the folders that the user added.
    pub fn skill_homes(&self) -> Vec<SkillHome> {
        let settings = self.data.settings.read_or_default();
        let agents = self.agents();
        let mut in_use: Vec<_> = agents.all.iter().filter(|agent| agent.detected).collect();
        if in_use.is_empty() {
            in_use.extend([CLAUDE_CODE, CODEX].into_iter().filter_map(|id| agents.get(id)));
        }
        let mut homes = Vec::new();
        for (folder, agent) in by_folder(&in_use, InstalledAgent::own_folder) {
            homes.push(SkillHome {
                path: shown(folder),
                label: tr!("home-of-agent", agent = agent),
            });
        }
        let added = settings.folders.iter().map(Path::new);
        for folder in added.filter(|it| it.is_dir() && !it.join(SKILL_MD).exists()) {
            let project = paths::file_name(folder);
            let plain = Some(folder.join("skills")).filter(|it| it.is_dir());
            let path = shown(plain.as_deref().unwrap_or(folder));
            homes.push(SkillHome { path, label: project.clone() });
            for (inner, agent) in by_folder(&in_use, InstalledAgent::project_folder) {
                let label = tr!("home-of-project", agent = agent, project = &project);
                homes.push(SkillHome { path: shown(&folder.join(inner)), label });
            }
        }
        homes
    }

    /// The window may name only one of [`Self::skill_homes`].
    pub fn known_home(&self, path: &str) -> Result<PathBuf> {
        let home = self.skill_homes().into_iter().find(|home| home.path == path);
        Ok(home.ok_or_else(|| Error::invalid(tr!("home-unknown", path = path)))?.path.into())
    }

    /// The folder for a new skill in `home`, which must not exist yet.
    pub(crate) fn place_for_skill(&self, home: &Path, name: &str) -> Result<PathBuf> {
        require_valid_name(name)?;
        let dir = disk::absolute(home)?.join(name);
        if dir.symlink_metadata().is_ok() {
            let error = Error::refused(tr!("edit-exists", path = shown(&dir)));
            return Err(error.with_hint(tr!("name-taken-hint")));
        }
        let real = dir.ancestors().find_map(|folder| paths::real(folder).ok());
        if real.is_some_and(|real| self.rewritten_folders().holds(&real)) {
            return Err(Error::refused(tr!("read-only")));
        }
        Ok(dir)
    }

    /// Refuses an eval suite, and a skill that its agent would overwrite.
    pub(crate) fn writable_entry(&self, id: &str) -> Result<Entry> {
        let entry = self.entry(id)?;
        if !entry.is_skill() {
            return Err(Error::refused(tr!("edit-suite")));
        }
        if self.is_read_only(&entry) {
            return Err(entry.why_read_only());
        }
        Ok(entry)
    }

    pub(crate) fn is_read_only(&self, entry: &Entry) -> bool {
        entry.read_only || self.rewritten_folders().holds(Path::new(&entry.card.path))
    }

    pub(crate) fn rewritten_folders(&self) -> Rewritten {
        let agents = self.agents();
        let kept_for_user = agents.all.iter().flat_map(InstalledAgent::supplied_folders);
        let folders = agents.plugin_stores().into_iter().chain(kept_for_user.map(Path::to_owned));
        let folders = folders.chain([self.fetched_folder()]);
        Rewritten(folders.filter_map(|folder| paths::real(&folder).ok()).collect())
    }
}

/// Folders that an agent, an administrator or a fetch rewrites whole, also what is reached by a link
/// or is no longer installed.
pub(crate) struct Rewritten(Vec<PathBuf>);

impl Rewritten {
    pub fn holds(&self, real: &Path) -> bool {
        self.0.iter().any(|folder| real.starts_with(folder))
    }
}

pub(crate) fn require_valid_name(name: &str) -> Result<()> {
    if !is_valid_name(name) {
        let error = Error::invalid(tr!("name-invalid", name = name));
        return Err(error.with_hint(tr!("name-invalid-hint")));
    }
    Ok(())
}

/// Each folder once, with the names of the agents that chose it.
fn by_folder<'a>(
    agents: &[&'a InstalledAgent],
    folder_of: fn(&'a InstalledAgent) -> Option<&'a Path>,
) -> Vec<(&'a Path, String)> {
    let mut folders: Vec<(&Path, String)> = Vec::new();
    for agent in agents {
        let Some(folder) = folder_of(agent) else { continue };
        match folders.iter_mut().find(|(known, _)| *known == folder) {
            Some((_, names)) => *names = format!("{names}, {}", agent.rules.name),
            None => folders.push((folder, agent.rules.name.clone())),
        }
    }
    folders
}
