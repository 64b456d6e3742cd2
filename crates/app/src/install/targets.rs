//! For which agents, and in which project.

use std::path::{Path, PathBuf};

use skillmark_catalog::install::Reach;
use skillmark_skill::agents::{CLAUDE_CODE, CODEX, GEMINI};
use skillmark_skill::paths;

use crate::switching::agent_named;
use crate::{App, Error, Result, disk, shown, tr};

/// What shows that an agent is used in a project.
const SIGNS: [(&str, &str); 4] =
    [(CLAUDE_CODE, ".claude"), (CODEX, "AGENTS.md"), (GEMINI, ".gemini"), ("cursor", ".cursor")];

impl App {
    /// The real folder of a project to install in.
    pub(super) fn install_project(&self, folder: &Path) -> Result<PathBuf> {
        let real = disk::real_folder(folder)?;
        if self.environment.home().is_some_and(|home| paths::real(&home).is_ok_and(|it| it == real))
        {
            let error = Error::invalid(tr!("install-project-is-home", path = shown(&real)));
            return Err(error.with_hint(tr!("install-project-is-home-hint")));
        }
        Ok(real)
    }
}

/// As records spell it. It may have been deleted since.
pub fn recorded_project(folder: &Path) -> PathBuf {
    paths::real(folder).or_else(|_| paths::absolute(folder)).unwrap_or_else(|_| folder.to_owned())
}

/// Their ids, each once.
pub fn named_agents(reach: &Reach, names: &[String]) -> Result<Vec<String>> {
    let mut ids = Vec::new();
    for name in names {
        let id = &agent_named(reach.agents, name)?.rules.id;
        if !ids.contains(id) {
            ids.push(id.clone());
        }
    }
    Ok(ids)
}

/// Those on this computer or in the project. With no sign of any, the two whose folders reach all.
pub fn usual_agents(reach: &Reach) -> Vec<String> {
    let has_sign = |id: &str| {
        let signs = SIGNS.iter().filter(|(agent, _)| *agent == id);
        signs.filter_map(|(_, sign)| Some(reach.project?.join(sign))).any(|sign| sign.exists())
    };
    let found = reach.agents.all.iter().filter(|it| it.detected || has_sign(&it.rules.id));
    let mut ids: Vec<_> = found.map(|agent| agent.rules.id.clone()).collect();
    ids.retain(|id| reach.folders_of(std::slice::from_ref(id)).next().is_some());
    if ids.is_empty() { vec![CLAUDE_CODE.to_owned(), CODEX.to_owned()] } else { ids }
}
