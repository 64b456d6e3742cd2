//! What a catalog's `skill.json` asks for, worked out for this computer.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use skillmark_changes::Key;
use skillmark_messages::tr;
use skillmark_skill::agents::CLAUDE_CODE;
use skillmark_skill::document::Document;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::tree::Tree;

use super::destinations::Destinations;
use super::layout::{asked_files, in_own_folder, prompt_of};
use super::{Script, Wish, Wished};
use crate::install::{Activation, Installation, Reach};
use crate::sources::manifest::{Manifest, ToolInstall};

#[derive(Debug, Default)]
pub struct Wishes {
    pub wishes: Vec<Wish>,
    /// To be run once the files are in place.
    pub install_script: Option<Script>,
    /// What was asked for and is not done.
    pub notes: Vec<String>,
}

/// One agent's part of a manifest.
struct Asking<'a> {
    agent: &'a str,
    tool: &'a ToolInstall,
    manifest: &'a Manifest,
    files: &'a Tree,
    record: &'a Installation,
    destinations: Destinations<'a>,
}

impl Wishes {
    /// For the agents of `record`. `files` is the skill as its source has it.
    pub fn of(reach: &Reach, record: &Installation, manifest: &Manifest, files: &Tree) -> Self {
        let (mut all, agents) = (Self::default(), record.agents());
        for (name, tool) in &manifest.install {
            let Some(agent) = reach.agents.get(name).map(|it| it.rules.id.as_str()) else {
                continue;
            };
            if agents.iter().any(|it| it == agent) {
                let destinations = Destinations { reach, agent };
                let asking = Asking { agent, tool, manifest, files, record, destinations };
                all.add_prompt(&asking);
                all.add_files(&asking);
                all.add_servers(&asking);
                if agent == CLAUDE_CODE {
                    all.add_hook(&asking);
                    all.add_scripts(&asking);
                }
            }
        }
        all
    }

    fn add_prompt(&mut self, asking: &Asking) {
        let (Some(to), Some(prompt)) =
            (&asking.tool.prompt, prompt_of(asking.manifest, asking.files))
        else {
            return;
        };
        let text = prompt.decode();
        if asking.tool.append {
            self.add(asking, asking.destinations.shared(to), Wished::Block(text.value));
        } else if in_own_folder(asking.manifest, to).is_none()
            // With one, the agent loads the skill's folder, and a rule file would say it all twice.
            && Document::parse(text).field("description").is_none()
            && !to.ends_with(SKILL_MD)
        {
            self.add(asking, asking.destinations.whole_file(to), Wished::File(prompt.clone()));
        }
    }

    fn add_files(&mut self, asking: &Asking) {
        let asked = asked_files(asking.manifest, asking.tool, asking.files);
        for (to, file) in
            asked.into_iter().filter(|it| in_own_folder(asking.manifest, &it.0).is_none())
        {
            self.add(asking, asking.destinations.whole_file(&to), Wished::File(file));
        }
    }

    fn add_servers(&mut self, asking: &Asking) {
        for (name, server) in &asking.tool.mcp_servers {
            let Some(file) = asking.destinations.of_servers() else {
                let agent = asking.destinations.reach.name_of(asking.agent);
                self.notes.push(tr!("install-server-unsupported", name = name, agent = agent));
                continue;
            };
            let key = Key::field(&["mcpServers", name]);
            self.add(asking, Ok(file), Wished::Key { key, value: server.clone() });
        }
    }

    fn add_hook(&mut self, asking: &Asking) {
        let is_global = asking.record.activation == Some(Activation::Global);
        let Some(activation) = asking.manifest.activation.as_ref().filter(|_| is_global) else {
            return;
        };
        if let Some(directive) = &activation.claude_hook_directive {
            let command = format!("echo '{}'", directive.replace('\'', r"'\''"));
            let hook =
                json!({ "type": "command", "command": command, "skill": asking.record.name });
            let value: Value = json!({ "hooks": [hook] });
            let key = Key::item(&["hooks", "SessionStart"], value.clone());
            let file = asking.destinations.shared(".claude/settings.json");
            self.add(asking, file, Wished::Key { key, value });
        }
        let scripts = [
            &activation.claude_hook_script,
            &activation.claude_stop_script,
            &activation.claude_statusline_script,
        ];
        let note = |script: &String| tr!("install-hook-script-unsupported", script = script);
        self.notes.extend(scripts.into_iter().flatten().map(note));
    }

    fn add_scripts(&mut self, asking: &Asking) {
        let ToolInstall { postinstall, postremove, .. } = asking.tool;
        if let Some(named) = postinstall {
            let script = self.script(asking, named);
            self.install_script = script.map(|(root, folder, file, bytes)| Script {
                path: root.join(file),
                folder: root.join(folder),
                bytes,
            });
        }
        if let Some((root, folder, file, _)) =
            postremove.as_ref().and_then(|it| self.script(asking, it))
        {
            self.add(asking, Ok((root, file)), Wished::RemoveScript { folder });
        }
    }

    /// A root, the bundle's folder and the script's file below it, and the script's bytes.
    fn script(
        &mut self,
        asking: &Asking,
        named: &str,
    ) -> Option<(PathBuf, String, String, Vec<u8>)> {
        let find = || {
            let (bundle, script) = (asking.tool.bundle_root.as_ref()?, confined(named)?);
            let bytes = asking.files.get(&script)?.bytes.to_vec();
            let (root, file) = match in_own_folder(asking.manifest, &format!("{bundle}/{script}")) {
                Some(inside) => {
                    let mut places = asking.record.places.iter();
                    let place = places.find(|it| it.agents.iter().any(|it| it == asking.agent))?;
                    (place.parent().to_owned(), format!("{}/{inside}", asking.record.name))
                }
                None => asking.destinations.whole_file(&format!("{bundle}/{script}")).ok()?,
            };
            let folder = file.strip_suffix(&script)?.trim_end_matches('/').to_owned();
            Some((root, folder, file, bytes))
        };
        let found = find();
        self.notes.extend(found.is_none().then(|| tr!("install-script-missing", script = named)));
        found
    }

    fn add(&mut self, asking: &Asking, to: Result<(PathBuf, String), String>, content: Wished) {
        match to {
            Ok((root, file)) => {
                self.wishes.push(Wish { agent: asking.agent.to_owned(), root, file, content });
            }
            Err(note) => self.notes.push(note),
        }
    }
}

fn confined(path: &str) -> Option<String> {
    skillmark_skill::paths::confine(path).filter(|it| Path::new(it).file_name().is_some())
}
