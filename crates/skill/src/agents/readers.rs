//! Which agents read a given folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::handle::is_within;
use super::switches::Switches;
use super::{Agents, CLAUDE_CODE, ConfigFiles, Plugin, Scope, plugins};

pub struct Readers<'a> {
    pub(super) agents: &'a Agents,
    pub(super) config: &'a mut ConfigFiles,
    /// Who reads a folder. Project folders are added as they are met.
    by_folder: HashMap<PathBuf, Arc<[Reader]>>,
    /// The project from which skills are seen.
    viewpoint: Option<PathBuf>,
}

/// One agent's view of one folder.
#[derive(Clone)]
pub(super) struct Reader {
    pub agent: usize,
    /// The folder's place in the agent's order of precedence.
    pub rank: usize,
    pub scope: Scope,
    pub depth: Option<[usize; 2]>,
    pub project: Option<PathBuf>,
    pub plugin: Option<Arc<Plugin>>,
    pub in_use: bool,
    pub switches: Arc<Switches>,
    /// The folder is read in the project from which skills are seen.
    pub is_in_view: bool,
}

impl<'a> Readers<'a> {
    pub fn new(agents: &'a Agents, plugins: &[Plugin], config: &'a mut ConfigFiles) -> Self {
        Self::within(None, agents, plugins, config)
    }

    /// As an agent that is started in `project` sees things: that project's settings also switch
    /// the user's and the plugins' skills, and its skills win or lose their name clashes outright.
    pub fn within(
        project: Option<&Path>,
        agents: &'a Agents,
        plugins: &[Plugin],
        config: &'a mut ConfigFiles,
    ) -> Self {
        let viewpoint = project.map(Path::to_owned);
        let mut all = Self { agents, config, by_folder: HashMap::new(), viewpoint };
        for folder in agents.all.iter().flat_map(|agent| agent.user_folders()) {
            if !all.by_folder.contains_key(folder) {
                let readers = all.readers_of(|root| (root == folder).then_some(None));
                all.by_folder.insert(folder.to_owned(), readers);
            }
        }
        plugins.iter().for_each(|plugin| all.add_plugin(plugin.clone()));
        all
    }

    /// Takes note of a folder with a `.claude-plugin` in it, which may be a plugin among skills.
    pub fn consider_plugin(&mut self, dir: &Path) {
        let Some(readers) = dir.parent().and_then(|folder| self.readers_at(folder)) else { return };
        let is_claude = |reader: &&Reader| self.agents.all[reader.agent].rules.id == CLAUDE_CODE;
        if let Some(claude) =
            readers.iter().find(is_claude).filter(|reader| reader.plugin.is_none())
            && let Some(plugin) =
                plugins::in_skills_folder(dir, claude.project.as_deref(), self.config)
        {
            self.add_plugin(plugin);
        }
    }

    /// Each agent's nearest folder at or above `path`, with the rest of the path.
    pub(super) fn readers_above<'p>(&mut self, path: &'p Path) -> Vec<(Reader, &'p Path)> {
        let mut found: Vec<(Reader, &Path)> = Vec::new();
        for folder in path.ancestors() {
            let Some(readers) = self.readers_at(folder) else { continue };
            let below = path.strip_prefix(folder).unwrap_or(path);
            let nearer: Vec<_> = found.iter().map(|(reader, _)| reader.agent).collect();
            let new = readers.iter().filter(|reader| !nearer.contains(&reader.agent));
            found.extend(new.map(|reader| (reader.clone(), below)));
        }
        found.sort_by_key(|(reader, _)| reader.agent);
        found
    }

    fn readers_at(&mut self, folder: &Path) -> Option<Arc<[Reader]>> {
        if let Some(readers) = self.by_folder.get(folder) {
            return Some(readers.clone());
        }
        let name = folder.file_name()?;
        if !self.agents.project_folder_names.contains(name) {
            return None;
        }
        let home = self.agents.environment.home();
        let readers = self.readers_of(|root| {
            let project = folder.ancestors().nth(root.iter().count())?;
            let is_project_root = root.is_relative() && folder.ends_with(root);
            (is_project_root && Some(project) != home.as_deref()).then(|| Some(project.to_owned()))
        });
        self.by_folder.insert(folder.to_owned(), readers.clone());
        Some(readers)
    }

    /// The agents with a root that `project_of` accepts, giving the project that it belongs to.
    fn readers_of(
        &mut self,
        project_of: impl Fn(&Path) -> Option<Option<PathBuf>>,
    ) -> Arc<[Reader]> {
        let agents = self.agents;
        let mut matched = Vec::new();
        for (index, agent) in agents.all.iter().enumerate() {
            let mut roots = agent.roots.iter().enumerate();
            let found = roots
                .find_map(|(rank, root)| Some((index, agent, rank, root, project_of(&root.path)?)));
            matched.extend(found);
        }
        // Any repository may have a `skills/`: that alone is no sign of the agent that reads one.
        if matched.iter().any(|(.., root, _)| !root.is_bare()) {
            matched.retain(|(.., root, _)| !root.is_bare());
        } else {
            matched.retain(|(_, agent, ..)| agent.detected);
        }
        // Somebody filled the folder. If no reader is in sight, the first stands for them all.
        let stand_in =
            matched.first().map(|first| first.0).filter(|_| matched.iter().all(|m| !m.1.detected));
        let readers = matched.into_iter().filter_map(|(index, agent, rank, root, project)| {
            let in_use = agent.detected || stand_in == Some(index);
            (in_use || agent.rules.major).then(|| Reader {
                rank,
                depth: agent.rules.depth.filter(|_| !root.any_depth),
                in_use,
                ..self.reader(index, root.scope, project)
            })
        });
        readers.collect()
    }

    fn add_plugin(&mut self, plugin: Plugin) {
        let all = &self.agents.all;
        let Some(agent) = all.iter().position(|agent| agent.rules.id == plugin.agent) else {
            return;
        };
        let plugin = Arc::new(plugin);
        let reader = Reader {
            depth: if plugin.agent == CLAUDE_CODE { Some([0, 1]) } else { all[agent].rules.depth },
            plugin: Some(plugin.clone()),
            ..self.reader(agent, Scope::Plugin, plugin.project.clone())
        };
        for folder in &plugin.skill_folders {
            let known = self.by_folder.entry(folder.clone()).or_default();
            *known = known.iter().cloned().chain([reader.clone()]).collect();
        }
    }

    /// A reader with the settings that apply to it, last in rank and at any depth.
    fn reader(&mut self, agent: usize, scope: Scope, project: Option<PathBuf>) -> Reader {
        let sees = |viewpoint: &&Path| project.as_ref().is_none_or(|it| is_within(viewpoint, it));
        let viewpoint = self.viewpoint.as_deref().filter(sees);
        let started_in = viewpoint.or(project.as_deref());
        let switches =
            Switches::read(self.agents, &self.agents.all[agent], started_in, self.config);
        Reader {
            agent,
            rank: usize::MAX,
            scope,
            depth: None,
            plugin: None,
            in_use: true,
            switches: Arc::new(switches),
            is_in_view: viewpoint.is_some(),
            project,
        }
    }
}
