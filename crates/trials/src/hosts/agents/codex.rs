//! Codex gets a scratch home with a link to the login: no flag hides the user's `AGENTS.md`.

use std::io;
use std::path::PathBuf;

use async_trait::async_trait;
use serde_json::{Value, json};
use skillmark_messages::tr;
use tokio::sync::OnceCell;

use super::{Agent, Launch, Setup, only};
use crate::hosts::Workspace;
use crate::hosts::choice::backend_name;
use crate::hosts::process::{Captured, Invocation};
use crate::hosts::programs::QUESTION_LIMIT;
use crate::hosts::workspace::{lend, write};
use crate::{Failure, FailureCause, Mode, Trial};

const KEPT_SETTINGS: [&str; 9] = [
    "chatgpt_base_url",
    "forced_chatgpt_workspace_id",
    "forced_login_method",
    "model_context_window",
    "model_provider",
    "model_providers",
    "model_reasoning_effort",
    "openai_base_url",
    "oss_provider",
];
/// In the settings file a name that a version does not know is harmless; as a flag it is an error.
const FEATURES_OFF: [&str; 6] =
    ["apps", "hooks", "memories", "plugins", "shell_snapshot", "unbounded_connection_retries"];
const TOOLS_OFF: [&str; 4] = ["goals", "image_generation", "shell_tool", "view_image"];
const OMITS_DESCRIPTIONS: &str = "omit_skill_descriptions";

pub struct Codex {
    login: PathBuf,
    settings: Value,
    /// Why the sandbox does not work.
    sandbox_lack: OnceCell<Option<String>>,
}

impl Codex {
    pub async fn open(setup: &mut Setup) -> Result<Self, Failure> {
        let folder = setup.folder("CODEX_HOME", ".codex")?;
        let user = setup.read_settings(&folder.join("config.toml"))?;
        let login = folder.join("auth.json");
        let has_login = login.is_file() || setup.variable("CODEX_API_KEY").is_some();
        let store = user["cli_auth_credentials_store"].as_str();
        if !has_login
            && user["model_provider"].is_null()
            && matches!(store, Some("keyring" | "auto"))
        {
            let (message, advice) = (tr!("host-codex-keyring"), tr!("host-codex-keyring-advice"));
            return Err(Failure::new(FailureCause::NoLogin, message, advice));
        }
        setup.login_files.push(login.clone());

        let name = user["model_provider"].as_str().unwrap_or("openai");
        let provider = &user["model_providers"][name];
        if let Some(key) = provider["env_key"].as_str()
            && let Some(value) = setup.environment.get(key).map(ToOwned::to_owned)
        {
            setup.secrets.add(&value.to_string_lossy());
            setup.variables.set(key, value);
        }
        let url = provider["base_url"].as_str().or(user["openai_base_url"].as_str());
        setup.conditions.backend = url.and_then(backend_name).unwrap_or(name.to_owned());

        let mut settings = Value::from(only(&user, &KEPT_SETTINGS));
        if let Some(model) = setup.settle_model(&user["model"]) {
            settings["model"] = model.into();
        }
        settings["approval_policy"] = "never".into();
        settings["analytics"] = json!({"enabled": false});
        settings["web_search"] = "disabled".into();
        settings["sandbox_workspace_write"] = json!({"exclude_slash_tmp": true});
        settings["skills"] = only(&user["skills"], &["max_context_tokens"]).into();
        settings["features"] = only(&user["features"], &[OMITS_DESCRIPTIONS]).into();
        FEATURES_OFF.iter().for_each(|name| settings["features"][name] = false.into());
        let codex = Self { login, settings, sandbox_lack: OnceCell::new() };
        setup.conditions.lists_descriptions = codex.lists_descriptions(setup).await;
        Ok(codex)
    }

    async fn lists_descriptions(&self, setup: &Setup) -> Option<bool> {
        let workspace = Workspace::create(&setup.environment, &[]).ok()?;
        let mut asking = Invocation::new(&setup.program, workspace.path(), setup.variables.clone());
        self.move_in(&self.settings, &workspace, &mut asking).ok()?;
        let answer = asking.args(["features", "list"]).capture(QUESTION_LIMIT).await.ok()?;
        let is_on = |line: &str| line.starts_with(OMITS_DESCRIPTIONS) && line.ends_with("true");
        answer.succeeded().then(|| !answer.output.lines().any(is_on))
    }

    fn move_in(
        &self,
        settings: &Value,
        workspace: &Workspace,
        base: &mut Invocation,
    ) -> io::Result<()> {
        let folder = workspace.home().join(".codex");
        write(&folder.join("config.toml"), toml::to_string(settings).map_err(io::Error::other)?)?;
        lend(&self.login, &folder.join("auth.json"))?;
        workspace.move_home(&mut base.variables);
        base.variables.set("CODEX_HOME", folder);
        Ok(())
    }
}

#[async_trait]
impl Agent for Codex {
    async fn launch(
        &self,
        trial: &Trial,
        workspace: &Workspace,
        mut base: Invocation,
    ) -> io::Result<Launch> {
        let mut settings = self.settings.clone();
        settings["skills"]["bundled"] = json!({"enabled": trial.with_neighbours});
        if let Some(skill) = trial.target() {
            // Skills of one name are both listed.
            let bundled =
                workspace.home().join(".codex/skills/.system").join(&skill.name).join("SKILL.md");
            settings["skills"]["config"] =
                json!([{"path": bundled.to_string_lossy(), "enabled": false}]);
        }
        if trial.mode == Mode::Text {
            settings["agents"] = json!({"enabled": false});
            settings["skills"]["include_instructions"] = false.into();
            TOOLS_OFF.iter().for_each(|name| settings["features"][name] = false.into());
        }
        self.move_in(&settings, workspace, &mut base)?;

        let listing = base.asking(["debug", "prompt-input"]);
        let mut notes = Vec::new();
        if trial.mode != Mode::Text && cfg!(unix) {
            let probe = async || {
                let answer =
                    base.asking(["sandbox", "--", "true"]).capture(QUESTION_LIMIT).await.ok()?;
                (!answer.succeeded())
                    .then(|| tr!("host-sandbox-broken", cause = answer.complaint()))
            };
            let lack = self.sandbox_lack.get_or_init(probe).await;
            notes.extend(lack.iter().map(|cause| tr!("host-codex-no-commands", cause = cause)));
        }
        let sandbox = if trial.mode == Mode::Task { "workspace-write" } else { "read-only" };
        base.args(["exec", "--json", "--skip-git-repo-check", "--ephemeral", "--ignore-rules"]);
        base.args(["--sandbox", sandbox, "-"]);
        Ok(Launch { trial: base, listing: Some(listing), notes })
    }

    fn read_listing(&self, answer: &Captured) -> Option<Vec<String>> {
        let items: Vec<Value> = serde_json::from_str(&answer.output).ok()?;
        let parts = items.iter().filter_map(|item| item["content"].as_array()).flatten();
        let texts = parts.filter_map(|part| part["text"].as_str());
        let listings = texts.filter_map(|text| text.split_once("\n### Available skills\n"));
        let lines =
            listings.flat_map(|(_, rest)| rest.lines().map_while(|it| it.strip_prefix("- ")));
        Some(lines.filter_map(|line| Some(line.split_once(": ")?.0.to_owned())).collect())
    }
}
