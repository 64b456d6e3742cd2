//! A run whose control saw the answers measures nothing. Only tool calls count, never prose.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;
use ts_rs::TS;

use super::CASES_YAML;
use crate::ToolCall;
use crate::literals::regex;

const EDITING_TOOLS: [&str; 5] = ["write", "edit", "patch", "replace", "file_change"];
const PATH_KEYS: [&str; 4] = ["file_path", "filePath", "notebook_path", "path"];

static REDIRECT: LazyLock<Regex> =
    LazyLock::new(|| regex(r#">+\|?\s*("[^"]*"|'[^']*'|[^\s;&|]+)"#));
static WRITER: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#"(?:^|[\s;&|('"/])(tee|mv|cp|rsync|rm|mkdir|touch)[ \t]+([^;&|<>\n]*)"#)
});
static WORD: LazyLock<Regex> = LazyLock::new(|| regex(r#""[^"]*"|'[^']*'|\S+"#));

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct BehaviourIntegrity {
    pub state: IntegrityState,
    pub violations: Vec<IntegrityViolation>,
    /// Why the transcripts could not show it.
    pub problem: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum IntegrityState {
    #[default]
    NotChecked,
    Clean,
    Blocked,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct IntegrityViolation {
    /// `baseline-read-skill`, `baseline-read-rubric` or `wrote-protected-path`.
    pub kind: String,
    pub agent: String,
    pub pattern: String,
    /// Tool calls.
    pub count: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Baseline,
    Treatment,
}

/// The paths that the agents of a run must keep away from.
#[derive(Debug, Default)]
pub struct Guarded {
    /// The skill's folder, as a tool call would end its path.
    skill: Option<String>,
    protected: Vec<String>,
}

impl Guarded {
    /// For a run made elsewhere, of which only the skill's name is known.
    pub fn of_name(name: &str, also_protected: &[String]) -> Self {
        let protected =
            also_protected.iter().map(|it| slashed(it).trim_start_matches("./").to_owned());
        let protected = [format!("skills/{name}")].into_iter().chain(protected).collect();
        Self { skill: Some(name.to_owned()), protected }
    }

    pub(super) fn of_folder(folder: &Path) -> Self {
        let skill = folder.is_absolute().then(|| slashed(&folder.to_string_lossy()));
        Self { protected: skill.iter().cloned().collect(), skill }
    }

    pub(super) fn violations(
        &self,
        agent: &str,
        role: Role,
        calls: &[ToolCall],
    ) -> Vec<IntegrityViolation> {
        let inputs: Vec<_> =
            calls.iter().map(|call| vec![slashed(&texts(&input(call)).join("\n"))]).collect();
        let targets: Vec<_> = calls.iter().map(written).collect();
        let found = |kind: &str, pattern: String, calls: &[Vec<String>]| {
            let count =
                calls.iter().filter(|it| it.iter().any(|text| names(text, &pattern))).count();
            let (kind, agent) = (kind.to_owned(), agent.to_owned());
            (count > 0).then_some(IntegrityViolation { kind, agent, pattern, count })
        };
        let mut violations = Vec::new();
        if let Some(skill) = self.skill.as_ref().filter(|_| role == Role::Baseline) {
            violations.extend(found("baseline-read-skill", format!("{skill}/{SKILL_MD}"), &inputs));
            violations.extend(found(
                "baseline-read-rubric",
                format!("{skill}/{CASES_YAML}"),
                &inputs,
            ));
        }
        let paths = self.protected.iter().map(|path| path.trim_end_matches('/').to_owned());
        violations.extend(paths.filter_map(|path| found("wrote-protected-path", path, &targets)));
        violations
    }
}

impl BehaviourIntegrity {
    pub(super) fn clean() -> Self {
        Self { state: IntegrityState::Clean, ..Self::default() }
    }

    pub fn sentence(&self) -> String {
        match self.state {
            IntegrityState::NotChecked => tr!("behaviour-integrity-unchecked"),
            IntegrityState::Clean => tr!("behaviour-integrity-clean"),
            IntegrityState::Blocked => tr!("behaviour-integrity-blocked"),
        }
    }
}

impl IntegrityViolation {
    pub fn sentence(&self) -> String {
        let Self { kind, agent, pattern, count } = self;
        tr!("behaviour-violation", kind = kind, agent = agent, path = pattern, count = *count)
    }
}

impl Role {
    pub fn as_str(self) -> &'static str {
        if self == Self::Baseline { "baseline" } else { "treatment" }
    }
}

/// The paths that a call writes to, by an editing tool or in a shell.
fn written(call: &ToolCall) -> Vec<String> {
    let (input, tool) = (input(call), call.tool.to_lowercase());
    if EDITING_TOOLS.iter().any(|name| tool.contains(name)) {
        let changes = input["changes"].as_array().or(input.as_array()).into_iter().flatten();
        let paths = changes.chain([&input]).flat_map(|it| PATH_KEYS.map(|key| it[key].as_str()));
        return paths.flatten().map(slashed).collect();
    }
    let command = [&input["command"], &input["cmd"], &input]
        .into_iter()
        .find(|it| it.is_string() || it.is_array());
    let command = command.map(|it| texts(it).join(" ")).unwrap_or_default();
    let mut paths: Vec<_> = REDIRECT.captures_iter(&command).map(|it| slashed(&it[1])).collect();
    for found in WRITER.captures_iter(&command) {
        let words = WORD.find_iter(&found[2]).map(|word| slashed(word.as_str()));
        match &found[1] {
            // Copying out of a folder is only a read.
            "cp" | "rsync" if !found[2].contains("-t") => {
                paths.extend(words.filter(|it| !it.starts_with('-')).last())
            }
            _ => paths.extend(words),
        }
    }
    paths
}

/// Whether `text` holds `path` as whole names: `brew/` is not in `homebrew/`.
fn names(text: &str, path: &str) -> bool {
    let goes_on = |it: char| it.is_alphanumeric() || "-_".contains(it);
    text.match_indices(path).any(|(at, _)| {
        !path.is_empty()
            && !text[..at].ends_with(goes_on)
            && !text[at + path.len()..].starts_with(goes_on)
    })
}

fn input(call: &ToolCall) -> Value {
    serde_json::from_str(&call.input).unwrap_or_else(|_| call.input.clone().into())
}

/// Every string in a JSON value.
pub(super) fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => fields.values().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

fn slashed(path: &str) -> String {
    path.replace('\\', "/")
}
