//! A subagent, in each tool's form.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use skillmark_messages::{Join, tr};
use skillmark_skill::document::Document;

use super::{Body, Renderer, marker};
use crate::yaml::emit;
use crate::{Kind, ProjectProblem, Target};

/// The last two limit what an agent may do, so they are never dropped.
pub const CLAUDE_KEYS: [&str; 8] = [
    "name",
    "description",
    "tools",
    "model",
    "color",
    "memory",
    "disallowedTools",
    "permissionMode",
];
/// No tool is the worse for lacking these.
const UNMISSED_KEYS: [&str; 3] = ["name", "description", "color"];

/// An agent's id, and the keys of its frontmatter that matter.
pub(super) type Agent = (String, Vec<String>);

impl Renderer<'_> {
    pub(super) fn agent(&mut self, id: &str, main: &Document) -> Result<Agent, ProjectProblem> {
        let source = self.manifest.main_file(Kind::Agent, id);
        let markdown =
            |head: Value| emit::frontmatter(&head) + &marker::line(&source) + main.body();
        for &target in &self.manifest.targets {
            let named = |ending| format!("{}/{id}{ending}", target.layout().agents);
            let destination = match target {
                Target::Codex => named(".toml"),
                Target::Copilot if self.lock.files.contains_key(&named(".agent.md")) => {
                    named(".agent.md")
                }
                _ => named(".md"),
            };
            if matches!(target, Target::Cursor | Target::Pi)
                && self.was_left_out(&destination, target, &source)
            {
                continue;
            }
            let text = match target {
                Target::Claude => {
                    let field =
                        |key: &&'static str| Some((*key, main.fields.get(key)?.to_typed_json()));
                    markdown(CLAUDE_KEYS.iter().filter_map(field).collect())
                }
                Target::Codex => marker::toml_line(&source) + &codex_table(main),
                _ => markdown(
                    json!({ "description": main.field("description"), "mode": "subagent" }),
                ),
            };
            self.put(destination, target, &source, Body::Derived(text))?;
        }
        let keys = main.fields.map().unwrap_or_default().iter().filter_map(|(key, _)| key.text());
        Ok((id.to_owned(), keys.filter(|it| !UNMISSED_KEYS.contains(it)).map(Into::into).collect()))
    }

    /// One notice for each key that some target does not get.
    pub(super) fn note_lost_keys(&mut self, agents: &[Agent]) {
        let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (id, keys) in agents {
            keys.iter().for_each(|key| users.entry(key).or_default().push(id));
        }
        for (key, ids) in users {
            if let Some(tools) =
                self.names(|it| it != Target::Claude || !CLAUDE_KEYS.contains(&key))
            {
                let message = tr!(
                    "projects-agent-key-lost",
                    key = key,
                    agents = ids.join_items(),
                    tools = tools
                );
                self.notice(&self.manifest.list(Kind::Agent).source, message);
            }
        }
    }
}

fn codex_table(main: &Document) -> String {
    let field = |key| main.field(key).unwrap_or_default();
    let entries = [
        ("name", field("name")),
        ("description", field("description")),
        ("developer_instructions", main.body()),
    ];
    entries.map(|(key, text)| format!("{key} = {}\n", toml::Value::from(text))).concat()
}
