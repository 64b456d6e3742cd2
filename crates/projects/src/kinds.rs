//! What a project publishes, and to whom.

use serde::{Deserialize, Serialize};
use skillmark_messages::{Join, tr};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{paths, subpath};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "ProjectKind")]
pub enum Kind {
    Skill,
    Agent,
    Rule,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Skill, Self::Agent, Self::Rule];

    /// Its key in a manifest, and its folder.
    pub fn plural(self) -> &'static str {
        ["skills", "agents", "rules"][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["skill", "agent", "rule"][self as usize]
    }

    /// An item's folder or file, below the folder of its kind.
    pub fn place(self, id: &str) -> String {
        if self == Self::Skill { id.to_owned() } else { format!("{id}.md") }
    }

    pub fn main_file(self, id: &str) -> String {
        if self == Self::Skill { format!("{id}/{SKILL_MD}") } else { self.place(id) }
    }

    /// The item whose [`Self::main_file`] is `path`.
    pub fn id_at(self, path: &str) -> Option<&str> {
        let id = path.strip_suffix(&self.main_file(""))?;
        (self.id(id).as_deref() == Ok(id)).then_some(id)
    }

    /// The id in its one spelling. A rule may be named by its path, such as `./rules/tea.md`.
    pub fn id(self, text: &str) -> Result<String, String> {
        if self != Self::Rule {
            return is_id(text).then(|| text.to_owned()).ok_or_else(|| not_an_id(text));
        }
        let path = paths::confine(text.trim_start_matches(['/', '\\'])).unwrap_or_default();
        let id = path.strip_prefix("rules/").unwrap_or(&path);
        match id.strip_suffix(".md").unwrap_or(id) {
            id if id.is_empty() || id.ends_with('/') || id.contains(char::is_control) => {
                Err(tr!("projects-not-a-rule-id", text = text))
            }
            id => Ok(id.to_owned()),
        }
    }
}

pub fn is_id(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

pub fn not_an_id(text: &str) -> String {
    tr!("projects-not-an-id", text = text)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "ProjectSelection")]
pub enum Selection {
    #[default]
    Preset,
    Full,
    Custom,
}

impl Selection {
    pub const ALL: [Self; 3] = [Self::Preset, Self::Full, Self::Custom];

    pub fn word(self) -> &'static str {
        ["preset", "full", "custom"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.word() == word)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "ProjectTarget")]
pub enum Target {
    Claude,
    Codex,
    Cursor,
    Copilot,
    Opencode,
    Pi,
}

/// Where a tool looks, relative to the project.
pub struct Layout {
    /// In a manifest.
    pub id: &'static str,
    pub name: &'static str,
    pub skills: &'static str,
    pub agents: &'static str,
    /// Codex has no such folder: it reads `AGENTS.md`.
    pub rules: Option<&'static str>,
    /// The file, and the key in it that holds the servers.
    pub mcp: Option<(&'static str, &'static str)>,
    /// What shows that a project already uses the tool.
    pub signs: &'static [&'static str],
}

const LAYOUTS: [Layout; 6] = [
    Layout {
        id: "claude",
        name: "Claude Code",
        skills: ".claude/skills",
        agents: ".claude/agents",
        rules: Some(".claude/rules"),
        mcp: Some((".mcp.json", "mcpServers")),
        signs: &[".claude", "CLAUDE.md"],
    },
    Layout {
        id: "codex",
        name: "Codex",
        skills: ".agents/skills",
        agents: ".codex/agents",
        rules: None,
        mcp: Some((".codex/config.toml", "mcp_servers")),
        signs: &[".codex", "AGENTS.md"],
    },
    Layout {
        id: "cursor",
        name: "Cursor",
        skills: ".cursor/skills",
        agents: ".cursor/agents",
        rules: Some(".cursor/rules"),
        mcp: Some((".cursor/mcp.json", "mcpServers")),
        signs: &[".cursor", ".cursorrules"],
    },
    Layout {
        id: "copilot",
        name: "Copilot",
        skills: ".github/skills",
        agents: ".github/agents",
        rules: Some(".github/instructions"),
        mcp: Some((".vscode/mcp.json", "servers")),
        signs: &[".github/copilot-instructions.md", ".github/instructions", ".github/skills"],
    },
    Layout {
        id: "opencode",
        name: "OpenCode",
        skills: ".opencode/skills",
        agents: ".opencode/agents",
        rules: Some(".opencode/rules"),
        mcp: Some(("opencode.json", "mcp")),
        signs: &[".opencode", "opencode.json"],
    },
    Layout {
        id: "pi",
        name: "Pi",
        skills: ".pi/skills",
        agents: ".pi/agents",
        rules: Some(".pi/prompts"),
        mcp: None,
        signs: &[".pi"],
    },
];

impl Target {
    pub const ALL: [Self; 6] =
        [Self::Claude, Self::Codex, Self::Cursor, Self::Copilot, Self::Opencode, Self::Pi];

    pub fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let id = if name == "claude-code" { "claude" } else { name };
        Self::ALL.into_iter().find(|it| it.layout().id == id).ok_or_else(|| {
            let known = Self::ALL.map(|it| it.layout().id).join_items();
            tr!("projects-unknown-target", text = name, known = known)
        })
    }

    /// Its folder for `kind`.
    pub fn folder(self, kind: Kind) -> Option<&'static str> {
        let Layout { skills, agents, rules, .. } = self.layout();
        [Some(*skills), Some(*agents), *rules][kind as usize]
    }

    /// Whether `path` lies in one of its folders.
    pub fn holds(self, path: &str) -> bool {
        let mut folders = Kind::ALL.into_iter().filter_map(|kind| self.folder(kind));
        folders.any(|folder| subpath::below(path, folder).is_some())
    }
}
