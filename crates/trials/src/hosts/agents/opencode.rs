//! OpenCode gets a scratch home with a link to the login, as it also reads other agents' folders.

use std::io;
use std::path::{Path, PathBuf};

use async_trait::async_trait;
use serde_json::{Map, Value, json};
use skillmark_messages::tr;

use super::{Agent, Launch, Setup, model_flag, only};
use crate::hosts::Workspace;
use crate::hosts::choice::backend_name;
use crate::hosts::process::{Captured, Invocation};
use crate::hosts::workspace::{lend, write};
use crate::{Failure, Mode, Trial};

const KEPT_SETTINGS: [&str; 5] =
    ["disabled_providers", "enabled_providers", "model", "provider", "small_model"];

pub struct OpenCode {
    model: Option<String>,
    login: PathBuf,
    settings: Value,
}

impl OpenCode {
    pub fn open(setup: &mut Setup) -> Result<Self, Failure> {
        let folder = setup.folder("XDG_CONFIG_HOME", ".config")?.join("opencode");
        let usual =
            ["config.json", "opencode.json", "opencode.jsonc"].map(|name| folder.join(name));
        let mut kept = Map::new();
        for file in usual.into_iter().chain(setup.environment.folder("OPENCODE_CONFIG")) {
            kept.extend(only(&setup.read_settings(&file)?, &KEPT_SETTINGS));
        }
        let inline = setup.environment.get("OPENCODE_CONFIG_CONTENT");
        let inline = inline.and_then(|it| serde_json::from_slice(it.as_encoded_bytes()).ok());
        kept.extend(only(&inline.unwrap_or_default(), &KEPT_SETTINGS));
        let mut settings = Value::from(kept);
        setup.secrets.consider_fields(&settings);
        anchor_files(&mut settings, setup);

        let login = setup.folder("XDG_DATA_HOME", ".local/share")?.join("opencode/auth.json");
        setup.login_files.push(login.clone());
        // It keeps ripgrep and the list of models there.
        let cache = setup.folder("XDG_CACHE_HOME", ".cache")?;
        setup.variables.set("XDG_CACHE_HOME", cache);
        let model = setup.settle_model(&settings["model"]);
        if let Some((provider, _)) = model.as_ref().and_then(|model| model.split_once('/')) {
            let url = settings["provider"][provider]["options"]["baseURL"].as_str();
            setup.conditions.backend = url.and_then(backend_name).unwrap_or(provider.to_owned());
        }
        Ok(Self { model, login, settings })
    }
}

/// A key may be given as `{file:~/key}`, which the scratch home would not hold.
fn anchor_files(value: &mut Value, setup: &mut Setup) {
    if let Value::Object(fields) = value {
        return fields.values_mut().for_each(|field| anchor_files(field, setup));
    }
    let path = value.as_str().and_then(|it| it.strip_prefix("{file:~/")?.strip_suffix('}'));
    if let Some(file) = setup.environment.home().zip(path).map(|(home, path)| home.join(path)) {
        setup.secrets.add(std::fs::read_to_string(&file).unwrap_or_default().trim());
        *value = format!("{{file:{}}}", file.display()).into();
    }
}

#[async_trait]
impl Agent for OpenCode {
    async fn launch(
        &self,
        trial: &Trial,
        workspace: &Workspace,
        mut base: Invocation,
    ) -> io::Result<Launch> {
        let mut settings = self.settings.clone();
        let mut notes = Vec::new();
        settings["permission"] = json!({"*": "deny"});
        if trial.mode != Mode::Text {
            for tool in ["read", "glob", "grep", "list", "todowrite"] {
                settings["permission"][tool] = "allow".into();
            }
            let others = if trial.with_neighbours { "allow" } else { "deny" };
            let given = trial.given().map(|skill| (&*skill.name, "allow"));
            settings["permission"]["skill"] = [("*", others)].into_iter().chain(given).collect();
        }
        if matches!(trial.mode, Mode::Trigger { .. }) {
            // One exception, which nothing matches, keeps a denied tool in the model's sight.
            for tool in ["bash", "edit"] {
                settings["permission"][tool] = json!({"*": "deny", "\0": "ask"});
            }
        }
        if trial.mode == Mode::Task {
            settings["permission"]["edit"] = "allow".into();
            notes.push(tr!("host-edits-only", host = "OpenCode", cause = tr!("host-sandbox-none")));
        }
        for name in ["autoupdate", "formatter", "lsp", "snapshot"] {
            settings[name] = false.into();
        }
        settings["share"] = "disabled".into();

        let home = workspace.home();
        write(&home.join("config/opencode/opencode.json"), settings.to_string())?;
        lend(&self.login, &home.join("data/opencode/auth.json"))?;
        workspace.move_home(&mut base.variables);
        base.variables.set("XDG_CONFIG_HOME", home.join("config"));
        base.variables.set("XDG_DATA_HOME", home.join("data"));
        base.variables.set("XDG_STATE_HOME", home.join("state"));

        let listing = base.asking(["debug", "skill"]).through_file(&home.join("skills.json"));
        base.args(["run", "--format", "json", "--title", "trial"]);
        base.args(model_flag(self.model.as_deref()));
        Ok(Launch { trial: base, listing: Some(listing), notes })
    }

    fn read_listing(&self, answer: &Captured) -> Option<Vec<String>> {
        let skills: Vec<Value> = serde_json::from_str(&answer.output).ok()?;
        // This list ignores permissions, which is what hides the built-in skills.
        let is_a_file =
            |it: &&Value| it["location"].as_str().is_some_and(|it| Path::new(it).is_absolute());
        Some(
            skills
                .iter()
                .filter(is_a_file)
                .filter_map(|it| Some(it["name"].as_str()?.to_owned()))
                .collect(),
        )
    }
}
