//! The agent table, worked out for this computer: which folders each agent reads.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::config::{ConfigFiles, strings};
use super::table::{self, Agent};
use super::{CLAUDE_CODE, Scope};
use crate::{Environment, paths};

#[derive(Debug, Clone)]
pub struct Agents {
    pub all: Vec<InstalledAgent>,
    pub(super) environment: Environment,
    /// The last names of project roots, to rule out most folders at a glance.
    pub(super) project_folder_names: HashSet<OsString>,
}

#[derive(Debug, Clone)]
pub struct InstalledAgent {
    pub rules: Agent,
    pub home: Option<PathBuf>,
    /// Its own folder exists.
    pub detected: bool,
    pub(super) roots: Vec<Root>,
}

/// A folder in which one agent looks for skills.
#[derive(Debug, Clone)]
pub(super) struct Root {
    /// Relative to a project for [`Scope::Project`], else absolute.
    pub path: PathBuf,
    pub scope: Scope,
    pub any_depth: bool,
}

impl Root {
    /// A project folder such as `skills/`, whose name belongs to no agent.
    pub fn is_bare(&self) -> bool {
        self.path.is_relative() && !self.path.as_os_str().as_encoded_bytes().starts_with(b".")
    }
}

impl Agents {
    pub fn new(environment: &Environment, custom: &[Agent]) -> Self {
        let all = table::with_custom(custom).into_iter().map(|agent| install(agent, environment));
        let all: Vec<_> = all.collect();
        let roots =
            all.iter().flat_map(|agent| &agent.roots).filter(|root| root.path.is_relative());
        let project_folder_names =
            roots.filter_map(|root| Some(root.path.file_name()?.into())).collect();
        Self { all, environment: environment.clone(), project_folder_names }
    }

    pub fn get(&self, id: &str) -> Option<&InstalledAgent> {
        self.all
            .iter()
            .find(|agent| agent.rules.id == id || agent.rules.aliases.iter().any(|a| a == id))
    }

    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    pub(super) fn home_of(&self, id: &str) -> Option<&Path> {
        self.get(id)?.home.as_deref()
    }

    pub(super) fn managed_claude_settings(&self) -> PathBuf {
        system_folder(&self.environment, CLAUDE_CODE).join("managed-settings.json")
    }
}

impl InstalledAgent {
    /// The folders that it reads in every project, whether or not they exist.
    pub fn user_folders(&self) -> impl Iterator<Item = &Path> {
        self.roots
            .iter()
            .filter(|root| root.scope != Scope::Project)
            .map(|root| root.path.as_path())
    }

    /// Where a skill of the user's own belongs, for every project.
    pub fn own_folder(&self) -> Option<&Path> {
        self.first_folder(Scope::User)
    }

    /// The same for one project, and relative to it.
    pub fn project_folder(&self) -> Option<&Path> {
        self.first_folder(Scope::Project)
    }

    /// The folders that the agent or an administrator fills.
    pub fn supplied_folders(&self) -> impl Iterator<Item = &Path> {
        let is_supplied = |root: &&Root| matches!(root.scope, Scope::Managed | Scope::Bundled);
        self.roots.iter().filter(is_supplied).map(|root| root.path.as_path())
    }

    fn first_folder(&self, scope: Scope) -> Option<&Path> {
        Some(&self.roots.iter().find(|root| root.scope == scope && !root.any_depth)?.path)
    }
}

fn install(rules: Agent, environment: &Environment) -> InstalledAgent {
    let variable = |name: &Option<String>| environment.folder(name.as_deref()?);
    let tilde = variable(&rules.tilde_variable).or_else(|| environment.home());
    let expand = |template: &str, home: Option<&PathBuf>| {
        let (first, rest) = template.split_once('/').unwrap_or((template, ""));
        match first {
            "~" => Some(tilde.as_ref()?.join(rest)),
            "$XDG" => Some(environment.config_home()?.join(rest)),
            "$AGENT" => Some(home?.join(rest)),
            "$SYSTEM" => {
                let (program, rest) = rest.split_once('/').unwrap_or((rest, ""));
                Some(system_folder(environment, program).join(rest))
            }
            _ => Some(PathBuf::from(template)),
        }
    };
    let home = variable(&rules.home_variable).or_else(|| expand(rules.home.as_deref()?, None));

    let is_on = |name: &String| environment.get(name).is_some_and(|v| v != "0" && v != "false");
    let listed = rules.folders.iter().map(table::Folder::rule);
    let listed = listed.filter(|rule| !rule.unless.iter().any(is_on)).filter_map(|rule| {
        let path = expand(&rule.path, home.as_ref())?;
        let usual = if path.is_absolute() { Scope::User } else { Scope::Project };
        Some(Root { path, scope: rule.scope.unwrap_or(usual), any_depth: rule.any_depth })
    });
    let extra = rules.folders_variable.as_deref().and_then(|name| environment.get(name)?.to_str());
    let extra = extra.into_iter().flat_map(|list| list.split(',')).filter_map(|path| {
        let path = environment.expand(Path::new(path.trim()))?;
        Some(Root { path, scope: Scope::User, any_depth: false })
    });
    let configured = home.iter().filter(|_| rules.id == "opencode");
    let configured = configured.flat_map(|home| opencode_roots(home, environment));
    let roots = configured.chain(listed).chain(extra).collect();
    InstalledAgent { detected: home.as_deref().is_some_and(Path::is_dir), home, roots, rules }
}

/// The folders that OpenCode's user settings add: `skills` in version 2, `skills.paths` in 1.
fn opencode_roots(home: &Path, environment: &Environment) -> Vec<Root> {
    let root = |path: &str| {
        let (path, scope) = if path.starts_with('~') || Path::new(path).is_absolute() {
            (environment.expand(Path::new(path))?, Scope::User)
        } else {
            (paths::confine(path).filter(|it| !it.is_empty())?.into(), Scope::Project)
        };
        Some(Root { path, scope, any_depth: true })
    };
    let in_file = |name| {
        // A broken file is reported where its switches are read.
        let settings = ConfigFiles::default().read(&home.join(name));
        let named = strings(&settings["skills"]).chain(strings(&settings["skills"]["paths"]));
        named.filter(|path| !path.contains("://")).filter_map(root).collect::<Vec<_>>()
    };
    ["opencode.jsonc", "opencode.json"].into_iter().flat_map(in_file).collect()
}

/// Where an administrator keeps a program's files.
fn system_folder(environment: &Environment, program: &str) -> PathBuf {
    match environment.folder("SKILLMARK_SYSTEM_DIR") {
        Some(system) => system.join(program),
        None if program == CLAUDE_CODE && cfg!(target_os = "macos") => {
            "/Library/Application Support/ClaudeCode".into()
        }
        None if program == CLAUDE_CODE && cfg!(windows) => r"C:\Program Files\ClaudeCode".into(),
        None => Path::new("/etc").join(program),
    }
}
