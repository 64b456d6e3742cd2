//! The environment that a child process gets.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};

use skillmark_skill::Environment;

/// An agent that started Skillmark ties its children to its own session through these.
const SESSION_PREFIXES: [&str; 6] =
    ["CLAUDE_CODE_", "CLAUDE_AGENT_SDK_", "CODEX_", "GEMINI_CLI", "OPENCODE", "GIT_"];
const SESSION_NAMES: [&str; 12] = [
    "AGENT",
    "AI_AGENT",
    "CLAUDECODE",
    "CLAUDE_EFFORT",
    "CLAUDE_ENV_FILE",
    "CLAUDE_PID",
    "CLAUDE_PLUGIN_ROOT",
    "CLAUDE_PREVIEW_CLASSIFIER_FLOOR",
    "CLAUDE_PROJECT_DIR",
    "MCP_CONNECTION_NONBLOCKING",
    "MCP_SERVER_CONNECTION_BATCH_SIZE",
    "OLDPWD",
];
/// Under those prefixes, the starts of names that say how the user logs in and connects.
const KEPT: [&str; 16] = [
    "CLAUDE_CODE_CLIENT_",
    "CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
    "CLAUDE_CODE_GIT_BASH_PATH",
    "CLAUDE_CODE_MAX_OUTPUT_TOKENS",
    "CLAUDE_CODE_OAUTH_TOKEN",
    "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
    "CLAUDE_CODE_SKIP_FOUNDRY_AUTH",
    "CLAUDE_CODE_SKIP_VERTEX_AUTH",
    "CLAUDE_CODE_USE_BEDROCK",
    "CLAUDE_CODE_USE_FOUNDRY",
    "CLAUDE_CODE_USE_VERTEX",
    "CODEX_API_KEY",
    "CODEX_CA_CERTIFICATE",
    "OPENCODE_API_KEY",
    "OPENCODE_DISABLE_",
];
/// All that a skill's own command gets.
const FOR_COMMANDS: [&str; 8] =
    ["PATH", "LANG", "LC_ALL", "TZ", "PATHEXT", "SYSTEMROOT", "COMSPEC", "WINDIR"];

#[derive(Clone, Default)]
pub(super) struct Variables(BTreeMap<OsString, OsString>);

impl Variables {
    /// The user's own, without a parent agent's.
    pub fn for_agents(environment: &Environment) -> Self {
        Self::chosen(environment, |name| {
            let starts_with_any = |starts: &[&str]| starts.iter().any(|it| name.starts_with(it));
            let is_of_session = SESSION_NAMES.contains(&name) || starts_with_any(&SESSION_PREFIXES);
            // A descriptor that the parent held open means nothing in this process.
            (!is_of_session || starts_with_any(&KEPT)) && !name.ends_with("_FILE_DESCRIPTOR")
        })
    }

    pub fn for_commands(environment: &Environment) -> Self {
        Self::chosen(environment, |name| FOR_COMMANDS.contains(&name.to_uppercase().as_str()))
    }

    fn chosen(environment: &Environment, is_wanted: impl Fn(&str) -> bool) -> Self {
        let wanted = environment.variables().filter(|(name, _)| is_wanted(&name.to_string_lossy()));
        Self(wanted.map(|(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.0.insert(name.into(), value.into());
    }

    /// An empty variable counts as unset.
    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.0.get(OsStr::new(name)).map(OsString::as_os_str).filter(|value| !value.is_empty())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&OsStr, &OsStr)> {
        self.0.iter().map(|(name, value)| (name.as_os_str(), value.as_os_str()))
    }
}
