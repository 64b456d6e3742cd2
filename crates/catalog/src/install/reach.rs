//! Which folders reach which agents, for the user or in one project.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_skill::agents::{Agents, CODEX, InstalledAgent};
use skillmark_skill::paths;

use crate::{Error, Result};

pub struct Reach<'a> {
    pub agents: &'a Agents,
    /// A real path.
    pub project: Option<&'a Path>,
    /// The one that most agents share comes first.
    folders: Vec<Folder<'a>>,
}

/// A folder of skills. Two names for one real folder are one.
struct Folder<'a> {
    real: PathBuf,
    readers: Vec<&'a str>,
    /// Those for whom it is the usual place.
    usual_for: Vec<&'a str>,
}

/// A folder of skills, and the agents that it is to serve.
pub type Served = (PathBuf, Vec<String>);

impl<'a> Reach<'a> {
    pub fn new(agents: &'a Agents, project: Option<&'a Path>) -> Self {
        let mut folders: Vec<Folder> = Vec::new();
        let mut in_order: Vec<_> = agents.all.iter().collect();
        in_order.sort_by_key(|agent| agent.rules.id != CODEX);
        for agent in in_order {
            for (path, is_usual) in writable_folders(agent, project) {
                let real = real_so_far(&path);
                let index = folders.iter().position(|it| it.real == real).unwrap_or_else(|| {
                    folders.push(Folder { real, readers: Vec::new(), usual_for: Vec::new() });
                    folders.len() - 1
                });
                folders[index].readers.push(&agent.rules.id);
                folders[index].usual_for.extend(is_usual.then_some(&*agent.rules.id));
            }
        }
        Self { agents, project, folders }
    }

    /// As few folders as reach all of `wanted` and none of `avoided`.
    pub fn cover(&self, wanted: &[String], avoided: &[String]) -> Result<Vec<Served>> {
        let mut open: Vec<_> = wanted.iter().map(String::as_str).collect();
        let usable = || {
            let is_avoided = |it: &Folder| avoided.iter().any(|agent| it.is_read_by(agent));
            self.folders.iter().enumerate().filter(move |(_, it)| !is_avoided(it))
        };
        let choices = |agent| usable().filter(move |(_, folder)| folder.is_read_by(agent));
        let mut chosen = Vec::new();
        // The agent with the least choice goes first: its folder may serve the others too.
        while let Some(&agent) = open.iter().min_by_key(|agent| choices(agent).count()) {
            let merit = |(index, folder): &(usize, &Folder)| {
                let served = open.iter().filter(|agent| folder.is_read_by(agent)).count();
                (served, open.iter().any(|it| folder.usual_for.contains(it)), Reverse(*index))
            };
            let (index, folder) =
                choices(agent).max_by_key(merit).ok_or_else(|| self.no_folder(agent))?;
            self.confine(&folder.real)?;
            let (served, rest): (Vec<_>, _) = open.iter().partition(|it| folder.is_read_by(it));
            chosen.push((index, served.into_iter().map(str::to_owned).collect()));
            open = rest;
        }
        chosen.sort();
        Ok(chosen.into_iter().map(|(at, served)| (self.folders[at].real.clone(), served)).collect())
    }

    /// The real folders that any of `agents` reads.
    pub fn folders_of<'s>(&'s self, agents: &'s [String]) -> impl Iterator<Item = &'s Path> {
        let is_read = |it: &&Folder| agents.iter().any(|agent| it.is_read_by(agent));
        self.folders.iter().filter(is_read).map(|folder| folder.real.as_path())
    }

    pub fn reads(&self, agent: &str, folder: &Path) -> bool {
        self.folders.iter().any(|it| it.real == folder && it.is_read_by(agent))
    }

    /// Where a copy lies that agents see only through links. No agent reads it.
    pub fn store_folder(&self) -> Option<PathBuf> {
        Some(self.folders.first()?.real.parent()?.join("skill-store"))
    }

    /// Whether an install could have put a copy in this real folder.
    pub fn may_hold_copies(&self, folder: &Path) -> bool {
        let is_store = self.store_folder().is_some_and(|it| it == folder && real_so_far(&it) == it);
        is_store || self.folders.iter().any(|it| it.real == folder)
    }

    /// An agent keeps this name in its folder for itself, as Claude Code does `synced`.
    pub fn is_reserved(&self, path: &Path) -> bool {
        let mut folders = self.agents.all.iter().flat_map(InstalledAgent::user_folders);
        folders.any(|it| it.file_name() == path.file_name() && real_so_far(it) == path)
    }

    pub fn name_of(&self, agent: &str) -> String {
        self.agents.get(agent).map_or(agent, |it| &it.rules.name).to_owned()
    }

    /// A repository's link must not lead an install into the rest of the computer.
    pub(super) fn confine(&self, real: &Path) -> Result<()> {
        match self.project {
            Some(project) if !real.starts_with(project) => {
                let (path, root) = (real.display().to_string(), project.display().to_string());
                Err(Error::refused(tr!("change-outside-root", path = path, root = root)))
            }
            _ => Ok(()),
        }
    }

    fn no_folder(&self, agent: &str) -> Error {
        let agent = self.name_of(agent);
        Error::invalid(match self.project {
            Some(_) => tr!("install-no-project-folder", agent = agent),
            None => tr!("install-no-user-folder", agent = agent),
        })
    }
}

impl Folder<'_> {
    fn is_read_by(&self, agent: &str) -> bool {
        self.readers.contains(&agent)
    }
}

/// Each with whether it is the agent's usual one.
fn writable_folders(agent: &InstalledAgent, project: Option<&Path>) -> Vec<(PathBuf, bool)> {
    let (usual, all) = match project {
        Some(project) => {
            let mut folders = agent.project_folders(project);
            folders.retain(|folder| folder.starts_with(project));
            (agent.project_folder().map(|it| project.join(it)), folders)
        }
        None => {
            let is_own = |it: &&Path| agent.supplied_folders().all(|supplied| supplied != *it);
            let folders = agent.user_folders().filter(is_own).map(Path::to_owned);
            (agent.own_folder().map(Path::to_owned), folders.collect())
        }
    };
    // A folder inside another, such as Claude Code's `synced`, is the agent's to fill.
    let is_inner = |folder: &PathBuf| all.iter().any(|it| it != folder && folder.starts_with(it));
    let outer = all.iter().filter(|folder| !is_inner(folder));
    outer.map(|folder| (folder.clone(), usual.as_ref() == Some(folder))).collect()
}

/// `path` with its links followed, as far as it exists.
pub(super) fn real_so_far(path: &Path) -> PathBuf {
    match (paths::real(path), path.parent().zip(path.file_name())) {
        (Ok(real), _) => real,
        (Err(_), Some((parent, name))) => real_so_far(parent).join(name),
        (Err(_), None) => path.to_owned(),
    }
}
