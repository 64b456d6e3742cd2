//! The user's other skills, for trials that are run among them.
//!
//! They are copied into the workspace, not left in the home folder, so that the installed copy of
//! the skill under test cannot shadow it, and hooks and servers stay off.

use std::io;
use std::path::{Path, PathBuf};

use skillmark_skill::agents::{Agents, ConfigFiles, Limit, LoadState, Location, Readers, Traits};
use skillmark_skill::discovery::discover;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{Environment, Skill, limits, text};

use super::HostId;
use super::workspace::write;
use crate::Subject;

/// Only what decides how a skill is listed, so that none of its scripts can run.
const LISTED_FILES: [&str; 2] = [SKILL_MD, "agents/openai.yaml"];

pub(super) struct Neighbour {
    name: String,
    folder_name: String,
    files: Vec<(&'static str, Vec<u8>)>,
}

/// The skills that the host offers its model in every project, those of plugins included.
pub(super) fn find(host: HostId, environment: &Environment) -> Vec<Neighbour> {
    let agents = Agents::new(environment, &[]);
    let mut config = ConfigFiles::default();
    let plugins = agents.plugins(&mut config, &mut Vec::new());
    let own = agents.get(host.as_str()).into_iter().flat_map(|agent| agent.user_folders());
    let of_plugins = plugins.iter().flat_map(|plugin| plugin.skill_folders.clone());
    let starts: Vec<_> = own.map(PathBuf::from).chain(of_plugins).collect();
    let found = discover(&starts, &agents.plugin_stores()).skills;
    let (neighbours, traits): (Vec<_>, Vec<_>) = found.iter().map(|it| read(it.dir())).unzip();

    let pairs: Vec<_> = found.iter().zip(&traits).collect();
    let placements = Readers::new(&agents, &plugins, &mut config).place(&pairs);
    let is_offered = |at: &Location| {
        at.agent.as_deref() == Some(host.as_str())
            && at.state == LoadState::Active
            && at.project.is_none()
            && at.limit != Some(Limit::ManualOnly)
    };
    let offered = neighbours.into_iter().zip(placements);
    offered.filter(|(_, placed)| placed.locations.iter().any(is_offered)).map(|it| it.0).collect()
}

fn read(dir: &Path) -> (Neighbour, Traits) {
    let skill = Skill::load(dir);
    let bytes = |path| text::read_bytes(&dir.join(path), limits::SKILL_MD_BYTES).ok();
    let files = LISTED_FILES.into_iter().filter_map(|path| Some((path, bytes(path)?))).collect();
    (Neighbour { name: skill.name(), folder_name: skill.folder_name(), files }, Traits::of(&skill))
}

pub(super) fn lay_out(
    neighbours: &[Neighbour],
    target: Option<&Subject>,
    skills: &Path,
    adapt: impl Fn(&str) -> String,
) -> io::Result<()> {
    for neighbour in neighbours {
        let folder = skills.join(&neighbour.folder_name);
        let is_namesake =
            |it: &Subject| it.is_called(&neighbour.name) || it.is_called(&neighbour.folder_name);
        if folder.exists() || target.is_some_and(is_namesake) {
            continue;
        }
        for (path, bytes) in &neighbour.files {
            write(&folder.join(path), adapt(&String::from_utf8_lossy(bytes)))?;
        }
    }
    Ok(())
}
