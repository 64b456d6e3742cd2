//! `skill.json`: how a catalog describes a skill and what comes with it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};
use skillmark_messages::tr;
use skillmark_skill::paths;

pub const SKILL_JSON: &str = "skill.json";

const KINDS: [&str; 3] = ["prompt", "code", "hybrid"];

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Manifest {
    pub name: String,
    pub version: String,
    pub description: String,
    pub author: String,
    #[serde(rename = "type")]
    pub kind: String,
    /// `claude`, `cursor`, `codex` or `gemini`.
    pub tools: Vec<String>,
    #[serde(default)]
    pub files: ManifestFiles,
    pub bundle: Option<Bundle>,
    /// For display; [`ToolInstall::mcp_servers`] is what is installed.
    pub mcp: Option<Value>,
    /// By tool.
    pub install: BTreeMap<String, ToolInstall>,
    pub activation: Option<OfferedActivation>,
}

/// Relative to the skill's folder.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct ManifestFiles {
    pub prompt: Option<String>,
    pub supporting: Vec<String>,
}

/// Files or whole folders, relative to the skill's folder.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub struct Bundle {
    pub include: Vec<String>,
    #[serde(default)]
    pub exclude: Vec<String>,
}

/// Destinations are as the catalog wrote them: confine each before using it.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ToolInstall {
    pub prompt: Option<String>,
    pub append: bool,
    /// From a file of the skill to its destination.
    pub supporting: BTreeMap<String, String>,
    /// Each is `{command, args}` and whatever else the catalog wrote.
    pub mcp_servers: Map<String, Value>,
    pub bundle_root: Option<String>,
    pub postinstall: Option<String>,
    pub postremove: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OfferedActivation {
    pub modes: Vec<ActivationMode>,
    pub default: ActivationMode,
    pub claude_hook_directive: Option<String>,
    pub claude_hook_script: Option<String>,
    pub claude_stop_script: Option<String>,
    pub claude_statusline_script: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ActivationMode {
    Session,
    Global,
}

impl Manifest {
    /// The error is a sentence that says what is wrong.
    pub fn read(json: &Value) -> Result<Self, String> {
        let manifest = Self::deserialize(json).map_err(|error| error.to_string())?;
        manifest.fault().map_or(Ok(manifest), Err)
    }

    fn fault(&self) -> Option<String> {
        let mut own_files = (self.files.prompt.iter().chain(&self.files.supporting))
            .chain(self.bundle.iter().flat_map(|bundle| &bundle.include))
            .chain(self.install.values().flat_map(|tool| tool.supporting.keys()));
        if self.name.trim().is_empty() {
            Some(tr!("source-manifest-empty", key = "name"))
        } else if self.tools.is_empty() {
            Some(tr!("source-manifest-empty", key = "tools"))
        } else if !KINDS.contains(&self.kind.as_str()) {
            Some(tr!("source-manifest-type", kind = &self.kind))
        } else if self.activation.as_ref().is_some_and(|it| !it.modes.contains(&it.default)) {
            Some(tr!("source-manifest-activation"))
        } else {
            let escaping = own_files.find(|path| paths::confine(path).is_none())?;
            Some(tr!("source-path-outside", path = escaping))
        }
    }
}
