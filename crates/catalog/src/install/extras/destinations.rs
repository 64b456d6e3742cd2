//! Where a catalog may write. Its paths are a stranger's.

use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_skill::agents::{CLAUDE_CODE, GEMINI};
use skillmark_skill::names::is_tool_folder;
use skillmark_skill::paths;

use crate::install::reach::real_so_far;
use crate::install::{LOCK_FILE, Reach};

/// Others write these too, so a catalog may add a key or a block, and never bring the whole file.
const SHARED: [&str; 12] = [
    "agents.md",
    "claude.md",
    "gemini.md",
    "settings.json",
    "settings.local.json",
    "config.toml",
    "hooks.json",
    "mcp.json",
    ".mcp.json",
    "opencode.json",
    "skillmark.toml",
    LOCK_FILE,
];

pub struct Destinations<'a> {
    pub reach: &'a Reach<'a>,
    pub agent: &'a str,
}

/// A root and a file below it, or a sentence that says why there is none.
type Destination = Result<(PathBuf, String), String>;

impl Destinations<'_> {
    pub fn whole_file(&self, written: &str) -> Destination {
        let (root, file) = self.below_root(written)?;
        if SHARED.contains(&paths::file_name(Path::new(&file)).to_lowercase().as_str()) {
            return Err(tr!("install-destination-shared", path = written));
        }
        Ok((root, file))
    }

    pub fn shared(&self, written: &str) -> Destination {
        self.below_root(written).map(|(root, file)| self.followed(root, file))
    }

    /// The file from which the agent takes `mcpServers`.
    pub fn of_servers(&self) -> Option<(PathBuf, String)> {
        match (self.agent, self.reach.project) {
            (CLAUDE_CODE, Some(_)) => self.shared(".mcp.json").ok(),
            (CLAUDE_CODE, None) => {
                // Beside its usual folder, and inside one that a variable names.
                let environment = self.reach.agents.environment();
                let root = environment.folder("CLAUDE_CONFIG_DIR").or_else(|| environment.home());
                Some(self.followed(real_so_far(&root?), ".claude.json".to_owned()))
            }
            (GEMINI, _) => self.shared(".gemini/settings.json").ok(),
            ("cursor", _) => self.shared(".cursor/mcp.json").ok(),
            _ => None,
        }
    }

    /// In a project, anywhere but a tool's folder. For the user, only in the agent's own folder.
    fn below_root(&self, written: &str) -> Destination {
        let refusal = || tr!("install-destination-outside", path = written);
        let is_usable =
            |path: &String| !path.is_empty() && !path.to_lowercase().split('/').any(is_tool_folder);
        let path = paths::confine(written).filter(is_usable).ok_or_else(refusal)?;
        if let Some(project) = self.reach.project {
            return Ok((project.to_owned(), path));
        }
        let agent = self.reach.agents.get(self.agent).ok_or_else(refusal)?;
        let usual = agent.rules.home.as_deref().and_then(|home| home.strip_prefix("~/"));
        let inside = usual.and_then(|usual| path.strip_prefix(usual)?.strip_prefix('/'));
        // Outside a project, an agent looks for its instructions in its own folder.
        let instructions = Some(&*path).filter(|it| !it.contains('/') && it.ends_with(".md"));
        let (home, file) = agent.home.as_ref().zip(inside.or(instructions)).ok_or_else(refusal)?;
        Ok((real_so_far(home), file.to_owned()))
    }

    /// The user's own settings may be a link into their dotfiles. A project's may not lead out.
    fn followed(&self, root: PathBuf, file: String) -> (PathBuf, String) {
        let real = real_so_far(&root.join(&file));
        match real.parent().filter(|_| self.reach.project.is_none() && !real.starts_with(&root)) {
            Some(parent) => (parent.to_owned(), paths::file_name(&real)),
            None => (root, file),
        }
    }
}
