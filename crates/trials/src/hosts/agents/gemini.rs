//! Gemini CLI gets a scratch home with links to the login: no setting hides the user's `GEMINI.md`.

use std::io;
use std::path::PathBuf;

use async_trait::async_trait;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::{Agent, Hidden, Launch, MOST_TURNS, Setup, model_flag};
use crate::hosts::Workspace;
use crate::hosts::choice::backend_name;
use crate::hosts::process::{Captured, Invocation};
use crate::hosts::workspace::{lend, write};
use crate::{Failure, Mode, Trial};

/// In the home folder.
const LOGIN_FILES: [&str; 5] = [
    ".env",
    ".gemini/.env",
    ".gemini/gemini-credentials.json",
    ".gemini/google_accounts.json",
    ".gemini/oauth_creds.json",
];
const BUNDLED: [&str; 2] = ["antigravity-support", "skill-creator"];

pub struct Gemini {
    model: Option<String>,
    folder: PathBuf,
    login: Value,
    hidden: Hidden,
}

impl Gemini {
    pub fn open(setup: &mut Setup) -> Result<Self, Failure> {
        let folder = setup.folder("GEMINI_CLI_HOME", "")?;
        let user = setup.read_settings(&folder.join(".gemini/settings.json"))?;
        setup.login_files.extend(LOGIN_FILES.map(|name| folder.join(name)));
        let gateway = setup.variable("GOOGLE_GEMINI_BASE_URL").and_then(|url| backend_name(&url));
        setup.conditions.backend = gateway.unwrap_or("google".to_owned());
        setup.variables.set("GEMINI_CLI_TRUST_WORKSPACE", "true");
        let usual =
            setup.variable("GEMINI_MODEL").map_or(user["model"]["name"].clone(), Value::from);
        let login = Some(user["security"]["auth"].clone()).filter(Value::is_object);
        Ok(Self {
            model: setup.settle_model(&usual),
            folder,
            login: login.unwrap_or(json!({})),
            hidden: Hidden::new(&BUNDLED),
        })
    }
}

#[async_trait]
impl Agent for Gemini {
    async fn launch(
        &self,
        trial: &Trial,
        workspace: &Workspace,
        mut base: Invocation,
    ) -> io::Result<Launch> {
        let mut settings = json!({
            "security": {"auth": self.login},
            "skills": {"disabled": self.hidden.during(trial)},
            "model": {"maxSessionTurns": MOST_TURNS},
            "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
            "privacy": {"usageStatisticsEnabled": false},
            // A case's `.env` could send the login to another server.
            "advanced": {"ignoreLocalEnv": true},
            // With nobody to ask, leaving plan mode may approve every tool.
            "tools": {"exclude": ["enter_plan_mode", "google_web_search", "web_fetch"]},
        });
        if trial.mode == Mode::Text {
            settings["tools"]["core"] = json!([]);
        }
        let folder = workspace.home();
        write(&folder.join(".gemini/settings.json"), settings.to_string())?;
        LOGIN_FILES
            .iter()
            .try_for_each(|name| lend(&self.folder.join(name), &folder.join(name)))?;
        base.variables.set("GEMINI_CLI_HOME", folder);

        let listing = base.asking(["skills", "list", "--all"]);
        base.args(["-o", "stream-json", "--skip-trust"]).args(model_flag(self.model.as_deref()));
        let mut notes = Vec::new();
        if trial.mode == Mode::Task {
            base.args(["--approval-mode", "auto_edit"]);
            notes.push(tr!(
                "host-edits-only",
                host = "Gemini CLI",
                cause = tr!("host-sandbox-container")
            ));
        }
        if trial.mode != Mode::Text {
            // Without it the skills are listed, but the tool that loads them is missing.
            base.args(["--allowed-tools", "activate_skill"]);
        }
        Ok(Launch { trial: base, listing: Some(listing), notes })
    }

    fn hidden(&self) -> Option<&Hidden> {
        Some(&self.hidden)
    }

    fn read_listing(&self, answer: &Captured) -> Option<Vec<String>> {
        let lines = answer.output.lines().chain(answer.errors.lines());
        let enabled = lines.filter(|line| !line.starts_with(' '));
        Some(enabled.filter_map(|line| Some(line.split_once(" [Enabled]")?.0.to_owned())).collect())
    }
}
