//! How each agent's program is started, so that it has the user's login and none of their other things.

mod claude_code;
mod claude_sandbox;
mod codebuddy;
mod codewhale;
mod codex;
mod gemini;
mod hidden;
mod opencode;

use std::io;
use std::path::{Path, PathBuf};

use async_trait::async_trait;
use serde_json::{Map, Value};
use skillmark_messages::tr;
use skillmark_skill::Environment;
use skillmark_skill::agents::ConfigFiles;
use skillmark_skill::document::Document;
use skillmark_skill::text::Text;

use super::process::{Captured, Invocation};
use super::variables::Variables;
use super::{HostChoice, HostConditions, HostId, Secrets, Workspace, failures};
use crate::{Failure, Trial};
use hidden::Hidden;

/// In a task. Wall-clock time is the limit for hosts that count no turns.
const MOST_TURNS: u32 = 50;

#[async_trait]
pub(super) trait Agent: Send + Sync {
    fn skills_folder(&self, workspace: &Workspace) -> PathBuf {
        workspace.path().join(".agents/skills")
    }

    /// The text of a `SKILL.md` as this agent should get it.
    fn adapt(&self, text: &str) -> String {
        text.to_owned()
    }

    /// Writes the agent's settings, and completes `base`, which has the prompt as its input.
    async fn launch(
        &self,
        trial: &Trial,
        workspace: &Workspace,
        base: Invocation,
    ) -> io::Result<Launch>;

    /// The skills in the answer to [`Launch::listing`].
    fn read_listing(&self, _answer: &Captured) -> Option<Vec<String>> {
        None
    }

    /// Whether it lists built-in skills that cannot be told from strays.
    fn has_own_skills(&self) -> bool {
        false
    }

    fn hidden(&self) -> Option<&Hidden> {
        None
    }
}

pub(super) struct Launch {
    pub trial: Invocation,
    /// Asks for the skills in sight without calling a model, where the stream does not show them.
    pub listing: Option<Invocation>,
    pub notes: Vec<String>,
}

/// What all trials on one host share. Each agent adds what it finds in the user's settings.
pub(super) struct Setup {
    pub program: PathBuf,
    pub conditions: HostConditions,
    pub variables: Variables,
    pub secrets: Secrets,
    pub login_files: Vec<PathBuf>,
    pub environment: Environment,
}

pub(super) async fn open(
    choice: &HostChoice,
    setup: &mut Setup,
) -> Result<Box<dyn Agent>, Failure> {
    Ok(match choice.host {
        HostId::ClaudeCode => Box::new(claude_code::ClaudeCode::open(choice, setup)?),
        HostId::Codex => Box::new(codex::Codex::open(setup).await?),
        HostId::Gemini => Box::new(gemini::Gemini::open(setup)?),
        HostId::OpenCode => Box::new(opencode::OpenCode::open(setup)?),
        HostId::CodeBuddy => Box::new(codebuddy::CodeBuddy::open(setup)),
        HostId::Codewhale => Box::new(codewhale::Codewhale::open(setup)?),
        HostId::Api => unreachable!("an endpoint has no program"),
    })
}

impl Setup {
    /// The agent's own folder: the one that `variable` names, or else `usual` in the home folder.
    fn folder(&self, variable: &str, usual: &str) -> Result<PathBuf, Failure> {
        let usual = || Some(self.environment.home()?.join(usual));
        let missing = || failures::no_workspace(io::Error::other(tr!("host-no-home")));
        self.environment.folder(variable).or_else(usual).ok_or_else(missing)
    }

    /// Null if the file is missing. A broken one may hold the login, so it is not passed over.
    fn read_settings(&mut self, file: &Path) -> Result<Value, Failure> {
        let mut files = ConfigFiles::default();
        let settings = Value::clone(&files.read(file));
        if let Some(problem) = files.problems.pop() {
            let path = file.display().to_string();
            let message = tr!("host-bad-settings", path = path, cause = problem.message);
            return Err(Failure::other(message, tr!("host-bad-settings-advice")));
        }
        self.secrets.consider_fields(&settings);
        Ok(settings)
    }

    /// The run's model, or else the user's usual one.
    fn settle_model(&mut self, usual: &Value) -> Option<String> {
        let model = &mut self.conditions.model;
        *model = model.take().or(usual.as_str().map(str::to_owned));
        model.clone()
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).map(|value| value.to_string_lossy().into_owned())
    }

    /// `secrets`, and those that are in the login files now.
    pub fn current_secrets(&self, mut secrets: Secrets) -> Secrets {
        for text in self.login_files.iter().filter_map(|file| std::fs::read_to_string(file).ok()) {
            match serde_json::from_str(&text) {
                Ok(fields) => secrets.consider_fields(&fields),
                Err(_) => {
                    for (name, value) in text.lines().filter_map(|line| line.split_once('=')) {
                        secrets.consider(name.trim(), value.trim().trim_matches(['"', '\'']));
                    }
                }
            }
        }
        secrets
    }
}

fn only(settings: &Value, keys: &[&str]) -> Map<String, Value> {
    keys.iter().filter_map(|&key| Some((key.to_owned(), settings.get(key)?.clone()))).collect()
}

/// One word, so that a model's name is never taken for a flag.
fn model_flag(model: Option<&str>) -> Option<String> {
    model.map(|model| format!("--model={model}"))
}

/// A loaded skill grants itself its `allowed-tools`, even outside the workspace.
fn without_grants(text: &str) -> String {
    let document = Document::parse(Text::decode(text.as_bytes().to_vec()));
    let fields = text.strip_suffix(document.body()).filter(|it| !it.is_empty()).unwrap_or(text);
    let withdrawn = |line: &str| match line.trim_start_matches([' ', '"', '\'']) {
        key if key.starts_with("allowed-tools") => line.replacen("allowed", "wanted", 1),
        _ => line.to_owned(),
    };
    fields.split_inclusive('\n').map(withdrawn).collect::<String>() + &text[fields.len()..]
}

/// For an agent with no known setting that stops them.
fn without_inline_commands(text: &str) -> String {
    text.replace("!`", "! `").replace("```!", "```")
}
