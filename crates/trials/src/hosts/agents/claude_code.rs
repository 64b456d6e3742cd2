//! Claude Code keeps its home, as its login may be in a keychain. Flags leave out the user's settings.

use std::path::{Path, PathBuf};
use std::{fs, io};

use async_trait::async_trait;
use serde_json::{Map, Value, json};
use skillmark_messages::tr;
use skillmark_skill::Environment;
use tokio::sync::OnceCell;

use super::{Agent, Hidden, Launch, MOST_TURNS, Setup, claude_sandbox, model_flag, only};
use crate::hosts::choice::{backend_name, checked_backend};
use crate::hosts::isolation::evidence_folders;
use crate::hosts::process::Invocation;
use crate::hosts::workspace::write;
use crate::hosts::{HostChoice, Workspace};
use crate::{Failure, Mode, Trial};

const BASE_URL: &str = "ANTHROPIC_BASE_URL";
/// How the user logs in, and how long their listing of skills may be.
const KEPT_SETTINGS: [&str; 8] = [
    "apiKeyHelper",
    "awsAuthRefresh",
    "awsCredentialExport",
    "forceLoginMethod",
    "forceLoginOrgUUID",
    "gcpAuthRefresh",
    "skillListingBudgetFraction",
    "skillListingMaxDescChars",
];
/// The usual choice, without the tools that schedule work or reach the user's other sessions.
const TOOLS: &str = "Skill,Read,Glob,Grep,Bash,Edit,Write,NotebookEdit,Task,WebFetch,WebSearch";
const ACTING_TOOLS: [&str; 6] = ["Bash", "Edit", "Write", "NotebookEdit", "WebFetch", "WebSearch"];
/// Built-in skills that `disableBundledSkills` leaves on.
const ALWAYS_BUNDLED: [&str; 2] = ["doctor", "plugin-authoring"];

/// A project's skill of this name is ignored, in favour of the built-in one.
const RESERVED: &str = "claude-api";

pub struct ClaudeCode {
    model: Option<String>,
    user_settings: Map<String, Value>,
    hidden: Hidden,
    /// What keeps the sandbox from working.
    sandbox_lack: OnceCell<Option<String>>,
    environment: Environment,
}

impl ClaudeCode {
    pub fn open(choice: &HostChoice, setup: &mut Setup) -> Result<Self, Failure> {
        let folder = setup.folder("CLAUDE_CONFIG_DIR", ".claude")?;
        let settings = setup.read_settings(&folder.join("settings.json"))?;
        let state = setup.folder("CLAUDE_CONFIG_DIR", "")?.join(".claude.json");
        setup.login_files = vec![folder.join(".credentials.json"), state];
        for (name, value) in settings["env"].as_object().into_iter().flatten() {
            setup.variables.set(name, value.as_str().map_or(value.to_string(), str::to_owned));
        }
        if let Some(url) = &choice.backend {
            checked_backend(url)?;
            setup.variables.set(BASE_URL, url);
        }
        let gateway = setup.variable(BASE_URL).and_then(|url| backend_name(&url));
        let gateway = gateway.filter(|name| name != "api.anthropic.com");
        if let (Some(gateway), Some(model)) = (&gateway, &choice.model)
            && ["haiku", "sonnet", "opus", "claude"]
                .iter()
                .any(|it| model.to_lowercase().contains(it))
        {
            let message = tr!("host-claude-on-gateway", model = model, backend = gateway);
            return Err(Failure::other(message, tr!("host-claude-on-gateway-advice")));
        }
        let is_used = |cloud: &&str| {
            setup.variable(&format!("CLAUDE_CODE_USE_{cloud}")).is_some_and(|it| it != "0")
        };
        let cloud =
            ["BEDROCK", "VERTEX", "FOUNDRY"].into_iter().find(is_used).map(str::to_lowercase);
        setup.conditions.backend = cloud.or(gateway).unwrap_or("anthropic".to_owned());

        setup.variables.set("CLAUDE_CODE_MAX_RETRIES", "2");
        setup.variables.set("CLAUDE_CODE_DISABLE_CLAUDE_MDS", "1");
        setup.variables.set("CLAUDE_CODE_NO_MODEL_FALLBACK", "1");
        // A run is pinned to one version.
        setup.variables.set("DISABLE_AUTOUPDATER", "1");
        let usual =
            setup.variable("ANTHROPIC_MODEL").map_or(settings["model"].clone(), Value::from);
        Ok(Self {
            model: setup.settle_model(&usual),
            user_settings: only(&settings, &KEPT_SETTINGS),
            hidden: Hidden::new(&ALWAYS_BUNDLED),
            sandbox_lack: OnceCell::new(),
            environment: setup.environment.clone(),
        })
    }

    fn settings(&self, trial: &Trial, is_sandboxed: bool) -> Value {
        let mut hidden = self.hidden.during(trial);
        hidden.extend(trial.gives(RESERVED).then(|| RESERVED.to_owned()));
        let evidence = trial.target().into_iter().flat_map(evidence_folders);
        let mut denied: Vec<_> = evidence.map(|folder| format!("Read(/{folder}/**)")).collect();
        // Asked of nobody, a tool stays in the model's sight and is refused.
        let asked = match trial.mode {
            Mode::Task => &[][..],
            _ => &ACTING_TOOLS,
        };
        if trial.mode == Mode::Task && !is_sandboxed {
            denied.push("Bash".to_owned());
        }

        let mut settings = Value::from(self.user_settings.clone());
        settings["disableAllHooks"] = true.into();
        settings["autoMemoryEnabled"] = false.into();
        settings["disableBundledSkills"] = (!trial.with_neighbours).into();
        settings["disableSkillShellExecution"] = (!is_sandboxed).into();
        settings["skillOverrides"] = hidden.into_iter().map(|name| (name, "off")).collect();
        settings["permissions"] = json!({"ask": asked, "deny": denied});
        if is_sandboxed {
            settings["sandbox"] = json!({"enabled": true, "failIfUnavailable": true, "allowUnsandboxedCommands": false});
        }
        settings
    }
}

#[async_trait]
impl Agent for ClaudeCode {
    fn skills_folder(&self, workspace: &Workspace) -> PathBuf {
        workspace.path().join(".claude/skills")
    }

    fn adapt(&self, text: &str) -> String {
        super::without_grants(text)
    }

    async fn launch(
        &self,
        trial: &Trial,
        workspace: &Workspace,
        mut base: Invocation,
    ) -> io::Result<Launch> {
        let mut notes = Vec::new();
        if trial.mode == Mode::Task {
            let lack = self
                .sandbox_lack
                .get_or_init(|| claude_sandbox::lack(&self.environment, workspace.path()))
                .await;
            notes.extend(
                lack.iter().map(|it| tr!("host-edits-only", host = "Claude Code", cause = it)),
            );
        }
        let is_sandboxed = trial.mode == Mode::Task && notes.is_empty();
        let settings = workspace.home().join("settings.json");
        write(&settings, self.settings(trial, is_sandboxed).to_string())?;

        base.args([
            "-p",
            "--output-format",
            "stream-json",
            "--verbose",
            "--no-session-persistence",
        ])
        .args(["--setting-sources", "project", "--strict-mcp-config"])
        .args(["--permission-prompts", "none"])
        .args([Path::new("--settings"), &settings])
        .args(model_flag(self.model.as_deref()))
        .args([format!("--max-turns={MOST_TURNS}")]);
        if trial.gives(RESERVED) {
            base.args([
                Path::new("--plugin-dir"),
                &as_plugin(trial, &self.skills_folder(workspace))?,
            ]);
        }
        base.reports_when_interrupted = true;
        let allowed = if is_sandboxed { "Skill,Bash" } else { "Skill" };
        let permissions = if trial.mode == Mode::Task { "acceptEdits" } else { "dontAsk" };
        base.args(["--permission-mode", permissions]);
        match trial.mode {
            Mode::Text => base.args(["--tools", "", "--disable-slash-commands"]),
            _ => base.args(["--tools", TOOLS, "--allowedTools", allowed]),
        };
        Ok(Launch { trial: base, listing: None, notes })
    }

    fn hidden(&self) -> Option<&Hidden> {
        Some(&self.hidden)
    }
}

/// Moves the trial's skills into a plugin of their own, and returns its folder.
fn as_plugin(trial: &Trial, skills: &Path) -> io::Result<PathBuf> {
    let plugin = skills.with_file_name("trial");
    write(&plugin.join(".claude-plugin/plugin.json"), json!({"name": "trial"}).to_string())?;
    let moved = plugin.join("skills");
    fs::create_dir(&moved)?;
    for name in trial.given().map(|skill| &skill.folder_name) {
        fs::rename(skills.join(name), moved.join(name))?;
    }
    Ok(plugin)
}
