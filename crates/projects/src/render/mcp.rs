//! MCP servers, in the words of each tool's settings file.

use serde_json::{Map, Value, json};
use skillmark_messages::tr;
use skillmark_skill::text::utf16_order;
use skillmark_skill::tree::TreeFile;

use super::rules::Rule;
use super::{Body, Output, Renderer, Step};
use crate::manifest::MANIFEST;
use crate::problem::{Checked, unless_any};
use crate::yaml::{Field, Shape};
use crate::{Kind, Target, content};

pub const SERVERS: &str = "required_mcps";
/// OpenCode's list of the rule files that it always loads.
pub const INSTRUCTIONS: &str = "instructions";
pub const SCHEMA: &str = "$schema";

pub struct Server {
    pub id: String,
    pub transport: Transport,
    /// A remote server's headers, or a local one's environment.
    extras: Map<String, Value>,
}

#[derive(PartialEq)]
pub enum Transport {
    Remote { url: String },
    Local { command: String, args: Vec<String> },
}

impl Renderer<'_> {
    pub(super) fn settings_files(&mut self, rules: &[Rule]) -> Step {
        let source = self.manifest.mcp_source(self.folder);
        let mut servers = Vec::new();
        if let Some((path, line)) = &source {
            match self.source(path, *line).map_err(Into::into).and_then(|it| read(path, &it)) {
                Ok(read) => servers = read,
                Err(problems) => {
                    self.done.problems.extend(problems);
                    self.done.failed.extend([path.clone(), MANIFEST.to_owned()]);
                    return Ok(());
                }
            }
        }
        servers.sort_by(|a, b| utf16_order(&a.id, &b.id));
        let source = source.map(|(path, _)| path);
        for &target in &self.manifest.targets {
            let entries: Value = servers.iter().map(|it| (&it.id, it.entry(target))).collect();
            match (target.layout().mcp, source.as_deref().filter(|_| !servers.is_empty())) {
                (Some((file, section)), _) if target == Target::Opencode => {
                    let output = self.opencode_settings(rules, source.as_ref(), section, entries);
                    self.put_from(file.to_owned(), output)?;
                }
                (Some((file, section)), Some(source))
                    if !self.was_left_out(file, target, source) =>
                {
                    let body = Body::Keys(json!({ section: entries }));
                    self.put(file.to_owned(), target, source, body)?;
                }
                (None, Some(source)) => {
                    self.notice(source, tr!("projects-no-mcp", tool = target.layout().name));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Besides the servers, they name the rules that always apply.
    fn opencode_settings(
        &self,
        rules: &[Rule],
        servers_source: Option<&String>,
        section: &str,
        servers: Value,
    ) -> Output {
        let always = rules.iter().filter(|it| it.globs.is_empty()).map(|it| &it.source);
        // The format lists `core` wherever it exists, published or not.
        let core = self.manifest.main_file(Kind::Rule, "core");
        let is_unpublished = self.folder.has(&core) && rules.iter().all(|it| it.source != core);
        let body = Body::Keys(json!({
            SCHEMA: "https://opencode.ai/config.json",
            INSTRUCTIONS: content::sorted(always.chain(is_unpublished.then_some(&core))),
            section: servers,
        }));
        let mut sources = vec![MANIFEST.to_owned()];
        sources
            .extend(servers_source.into_iter().chain(rules.iter().map(|it| &it.source)).cloned());
        let edited_in = servers_source.unwrap_or(&sources[0]).clone();
        Output { target: Target::Opencode, sources, edited_in, body }
    }
}

/// In the file's order.
pub fn read(path: &str, file: &TreeFile) -> Checked<Vec<Server>> {
    let shape = Shape::parse(path, file)?;
    let mut servers: Vec<Server> = Vec::new();
    for item in shape.root().need(SERVERS).iter().flat_map(Field::items).filter_map(Field::map) {
        match server(&item) {
            Some(server) if servers.iter().any(|earlier| earlier.id == server.id) => {
                item.fault::<()>(tr!("projects-repeated", text = server.id));
            }
            server => servers.extend(server),
        }
    }
    unless_any(shape.problems(), servers)
}

fn server(item: &Field) -> Option<Server> {
    let id = item.need("id").and_then(|it| it.text());
    let client = item.need("client")?.map()?;
    let (transport, extras) = match (client.may("url"), client.may("command")) {
        (Some(url), _) => (Transport::Remote { url: url.text()? }, "headers"),
        (None, Some(command)) => {
            let args = client.may("args").map(|it| it.items()).unwrap_or_default();
            let args = args.iter().filter_map(Field::scalar).collect();
            (Transport::Local { command: command.text()?, args }, "env")
        }
        (None, None) => return client.fault(tr!("projects-server-needs")),
    };
    let extras = client.may(extras).and_then(Field::map).map(|map| {
        map.keys()
            .filter_map(|key| Some((key.to_owned(), map.may(key)?.scalar()?.into())))
            .collect()
    });
    Some(Server { id: id?, transport, extras: extras.unwrap_or_default() })
}

impl Server {
    pub fn entry(&self, target: Target) -> Value {
        let (mut entry, extras) = match (&self.transport, target) {
            (Transport::Remote { url }, Target::Codex) => (json!({ "url": url }), "http_headers"),
            (Transport::Remote { url }, Target::Cursor) => (json!({ "url": url }), "headers"),
            (Transport::Remote { url }, Target::Opencode) => {
                (json!({ "type": "remote", "url": url, "enabled": true }), "headers")
            }
            (Transport::Remote { url }, _) => (json!({ "type": "http", "url": url }), "headers"),
            (Transport::Local { command, args }, Target::Opencode) => {
                let words: Vec<_> = [command].into_iter().chain(args).collect();
                (json!({ "type": "local", "command": words, "enabled": true }), "environment")
            }
            (Transport::Local { command, args }, Target::Copilot) => {
                (json!({ "type": "stdio", "command": command, "args": args }), "env")
            }
            (Transport::Local { command, args }, _) => {
                (json!({ "command": command, "args": args }), "env")
            }
        };
        if !self.extras.is_empty() {
            entry[extras] = self.extras.clone().into();
        }
        entry
    }
}

impl Transport {
    /// As any tool's entry states it.
    pub fn of_entry(entry: &Value) -> Option<Self> {
        if let Some(url) = entry["url"].as_str() {
            return Some(Self::Remote { url: url.to_owned() });
        }
        let command = &entry["command"];
        let command = command.as_array().map_or(std::slice::from_ref(command), Vec::as_slice);
        let words = command.iter().chain(entry["args"].as_array().into_iter().flatten());
        let words: Vec<String> =
            words.map(|it| it.as_str().map(Into::into)).collect::<Option<_>>()?;
        let (command, args) = words.split_first()?;
        Some(Self::Local { command: command.clone(), args: args.to_vec() })
    }
}
