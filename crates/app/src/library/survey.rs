//! Where to look, and what is there.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use skillmark_evidence::node::Node;
use skillmark_skill::Problem;
use skillmark_skill::agents::{Agents, ConfigFiles, Origin, Plugin};
use skillmark_skill::discovery::{Discovery, discover};

use crate::data::Settings;
use crate::{App, lock};

#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// The agents' folders, their plugins, and the folders that the user added.
    pub installed: bool,
    /// Absolute.
    pub paths: Vec<PathBuf>,
}

impl Scope {
    pub fn installed() -> Self {
        Self { installed: true, paths: Vec::new() }
    }

    /// With no paths, everything installed.
    pub fn under(paths: Vec<PathBuf>) -> Self {
        Self { installed: paths.is_empty(), paths }
    }
}

pub struct Survey {
    pub settings: Settings,
    pub agents: Agents,
    pub plugins: Vec<Plugin>,
    pub config: Mutex<ConfigFiles>,
    /// Where the search began, whether or not those folders exist.
    pub starts: Vec<PathBuf>,
    /// Folders whose listing decided which plugins are installed.
    pub plugin_lists: Vec<PathBuf>,
    pub discovery: Arc<Discovery>,
    pub nodes: Vec<Node>,
    /// Folders with a suite that are not usable as eval nodes.
    pub broken_nodes: Vec<Problem>,
    /// Where each skill that Skillmark installed came from, by its real folder.
    pub origins: HashMap<PathBuf, Origin>,
}

impl Survey {
    pub fn take(app: &App, scope: &Scope) -> Self {
        Self::take_with(app, scope, |starts, excluded| Arc::new(discover(starts, excluded)))
    }

    /// For a survey of everything installed. The folders are not searched again.
    pub fn with_present_settings(&self, app: &App) -> Self {
        Self::take_with(app, &Scope::installed(), |_, _| self.discovery.clone())
    }

    fn take_with(
        app: &App,
        scope: &Scope,
        search: impl FnOnce(&[PathBuf], &[PathBuf]) -> Arc<Discovery>,
    ) -> Self {
        app.recover();
        let settings = app.data.settings.read_or_default();
        let agents = Agents::new(&app.environment, &settings.agents);
        let mut stores = agents.plugin_stores();
        let (mut config, mut plugin_lists) = (ConfigFiles::default(), Vec::new());
        let is_searched = |folder: &PathBuf| {
            scope.installed || scope.paths.iter().any(|path| folder.starts_with(path))
        };
        let is_near = |store: &PathBuf| {
            is_searched(store) || scope.paths.iter().any(|path| path.starts_with(store))
        };
        let plugins = if stores.iter().any(is_near) {
            agents.plugins(&mut config, &mut plugin_lists)
        } else {
            Vec::new()
        };

        let mut starts = Vec::new();
        if scope.installed {
            starts.extend(
                agents.all.iter().flat_map(|agent| agent.user_folders()).map(PathBuf::from),
            );
            starts.extend(settings.folders.iter().map(PathBuf::from));
        }
        starts.extend(
            plugins
                .iter()
                .flat_map(|plugin| &plugin.skill_folders)
                .filter(|f| is_searched(f))
                .cloned(),
        );
        starts.extend(scope.paths.iter().cloned());
        let mut seen = std::collections::HashSet::new();
        starts.retain(|start| seen.insert(start.clone()));

        stores.push(app.data.path.clone());
        let discovery = search(&starts, &stores);
        let (mut nodes, mut broken_nodes) = (Vec::new(), Vec::new());
        for (folder, has_suite) in &discovery.eval_folders {
            match Node::open(folder) {
                Ok(node) => nodes.push(node),
                // Alone, `eval.md` may be anyone's notes.
                Err(cause) => broken_nodes.extend(has_suite.then(|| Problem::new(folder, cause))),
            }
        }
        let origins = app.installed_origins(&mut config.problems);
        let config = Mutex::new(config);
        Self {
            settings,
            agents,
            plugins,
            config,
            starts,
            plugin_lists,
            discovery,
            nodes,
            broken_nodes,
            origins,
        }
    }

    /// The place among the skills of the one in this real folder.
    pub fn index_of(&self, real: &Path) -> Option<usize> {
        self.discovery.skills.binary_search_by(|it| it.real.as_os_str().cmp(real.as_os_str())).ok()
    }

    /// What is wrong with the agents' settings and with the folders that the user added.
    pub fn setup_problems(&self) -> Vec<Problem> {
        let added = self
            .settings
            .folders
            .iter()
            .map(PathBuf::from)
            .filter(|folder| self.starts.contains(folder));
        let missing = added
            .filter(|folder| !folder.is_dir())
            .map(|f| Problem::new(f, crate::tr!("folder-missing")));
        lock(&self.config).problems.iter().cloned().chain(missing).collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        [self.setup_problems(), self.discovery.problems.clone(), self.broken_nodes.clone()].concat()
    }
}
