//! What a plugin brings besides its skills: hooks and MCP servers, which run without them.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde_json::Value;
use skillmark_checks::audit::AuditHook;
use skillmark_skill::text::Text;
use skillmark_skill::{Problem, limits, paths};
use ts_rs::TS;

const MANIFESTS: [&str; 2] = [".claude-plugin/plugin.json", ".codex-plugin/plugin.json"];
const HOOKS_FILE: &str = "hooks/hooks.json";
const SERVERS_FILE: &str = ".mcp.json";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct AuditPlugin {
    pub name: String,
    pub hooks: Vec<AuditHook>,
    pub mcp_servers: Vec<McpServer>,
    /// Files that could not be read, so the lists may be short.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct McpServer {
    pub name: String,
    /// The command line that starts it, or its address.
    pub target: String,
}

impl AuditPlugin {
    pub(super) fn around(skill_dir: &Path, name: String) -> Self {
        let (mut hooks, mut mcp_servers, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(root) = root_above(skill_dir) {
            for part in parts(root, "hooks", HOOKS_FILE, &mut problems) {
                hooks.extend(hooks_in(&part));
            }
            for part in parts(root, "mcpServers", SERVERS_FILE, &mut problems) {
                mcp_servers.extend(servers_in(&part));
            }
        }
        problems.sort();
        problems.dedup();
        Self { name, hooks, mcp_servers, problems }
    }
}

pub(super) fn has_manifest(folder: &Path) -> bool {
    MANIFESTS.iter().any(|manifest| folder.join(manifest).is_file())
}

/// A manifest is optional. Without one, the plugin is the folder that holds `skills`.
fn root_above(skill_dir: &Path) -> Option<&Path> {
    let holds_skills = |folder: &Path| skill_dir.starts_with(folder.join("skills"));
    let mut above = skill_dir.ancestors().take(limits::SEARCH_DEPTH);
    above.find(|folder| has_manifest(folder) || holds_skills(folder))
}

/// The usual file and what the manifests add: a path, the thing itself, or a list of either.
fn parts(root: &Path, field: &str, usual: &str, problems: &mut Vec<Problem>) -> Vec<Value> {
    let mut named = vec![usual.to_owned()];
    let mut parts = Vec::new();
    for manifest in MANIFESTS {
        let manifest = read_json(&root.join(manifest), problems);
        for part in one_or_many(&manifest[field]) {
            match part.as_str() {
                Some(path) => named.extend(paths::confine(path).filter(|it| !named.contains(it))),
                None => parts.push(part.clone()),
            }
        }
    }
    parts.extend(named.iter().map(|path| read_json(&root.join(path), problems)));
    // Each may or may not be wrapped in an object with the field's name.
    parts.into_iter().map(|part| part.get(field).cloned().unwrap_or(part)).collect()
}

fn read_json(path: &Path, problems: &mut Vec<Problem>) -> Value {
    let read = Text::read(path).and_then(|text| Ok(serde_json::from_str(&text.value)?));
    read.unwrap_or_else(|error| {
        let is_absent = error.kind() == io::ErrorKind::NotFound;
        problems.extend((!is_absent).then(|| Problem::unreadable(path, &error)));
        Value::Null
    })
}

fn hooks_in(events: &Value) -> Vec<AuditHook> {
    let mut hooks = Vec::new();
    for (event, matchers) in events.as_object().into_iter().flatten() {
        let handlers = one_or_many(matchers).iter().flat_map(|it| one_or_many(&it["hooks"]));
        hooks.extend(
            handlers.filter_map(target).map(|command| AuditHook { event: event.clone(), command }),
        );
    }
    hooks
}

fn servers_in(servers: &Value) -> impl Iterator<Item = McpServer> {
    let servers = servers.as_object().into_iter().flatten();
    servers.filter_map(|(name, it)| Some(McpServer { name: name.clone(), target: target(it)? }))
}

fn target(entry: &Value) -> Option<String> {
    let first = ["command", "url", "prompt", "tool"].iter().find_map(|key| entry[key].as_str())?;
    let arguments = one_or_many(&entry["args"]).iter().filter_map(Value::as_str);
    Some(std::iter::once(first).chain(arguments).collect::<Vec<_>>().join(" "))
}

fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
