//! The transcripts of a run that was made elsewhere: one `agent-*.jsonl` for each agent.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

use super::integrity::{Guarded, Role, texts};
use super::{BehaviourIntegrity, IntegrityState, IntegrityViolation};
use crate::ToolCall;
use crate::literals::regex;

/// A pattern, and the role that it shows. `None` is an agent that is meant to see the answers.
type Sign = (Regex, Option<Role>);

/// The first that fits decides. A label may hold a skill's name too, so the surest words lead.
static LABEL_SIGNS: LazyLock<[Sign; 5]> = LazyLock::new(|| {
    [
        (regex(r"(?i)baseline"), Some(Role::Baseline)),
        (regex(r"(?i)treatment|with[-_ ]skill"), Some(Role::Treatment)),
        (regex(r"(?i)without"), Some(Role::Baseline)),
        (regex(r"(?i)(?:\b|_)(?:grade|judge|load|scor|author)"), None),
        (regex(r"(?i)control"), Some(Role::Baseline)),
    ]
});
static REQUEST_SIGNS: LazyLock<[Sign; 3]> = LazyLock::new(|| {
    [
        (regex(r"(?is)\boutput ?x\b.*\boutput ?y\b"), None),
        (regex(r"(?m)^---\s*\n(?:.*\n)*?(?:name|description):"), Some(Role::Treatment)),
        (regex(r"(?is)must_?include.*cases\.yaml|cases\.yaml.*(?:must_?include|capability)"), None),
    ]
});

impl Guarded {
    /// Anything that keeps a baseline from being inspected blocks, as a violation does.
    pub fn inspect(&self, folder: &Path) -> BehaviourIntegrity {
        let (violations, problem) = match self.inspect_all(folder) {
            Ok(violations) if violations.is_empty() => return BehaviourIntegrity::clean(),
            Ok(violations) => (violations, None),
            Err(problem) => (Vec::new(), Some(problem)),
        };
        BehaviourIntegrity { state: IntegrityState::Blocked, violations, problem }
    }

    fn inspect_all(&self, folder: &Path) -> Result<Vec<IntegrityViolation>, String> {
        let files = fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
        let mut files: Vec<_> = files.map_err(|error| unreadable(folder, error))?;
        files.sort();
        let (mut violations, mut has_baseline) = (Vec::new(), false);
        for file in files {
            let name = paths::file_name(&file);
            if !name.starts_with("agent-") || !name.ends_with(".jsonl") {
                continue;
            }
            let lines = lines(&file)?;
            let Some(role) = role(&file, &lines) else { continue };
            has_baseline |= role == Role::Baseline && !lines.is_empty();
            let mut calls = Vec::new();
            lines.iter().for_each(|line| gather_calls(line, &mut calls));
            violations.extend(self.violations(&name, role, &calls));
        }
        match has_baseline || !violations.is_empty() {
            true => Ok(violations),
            false => Err(tr!("behaviour-no-baseline", path = folder.display().to_string())),
        }
    }
}

fn lines(file: &Path) -> Result<Vec<Value>, String> {
    let text = Text::read(file).map_err(|error| unreadable(file, error))?.value;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let read = |(number, line): (u32, &str)| {
        serde_json::from_str(line)
            .map_err(|_| unreadable(file, tr!("behaviour-bad-line", line = number)))
    };
    lines.map(read).collect()
}

/// An agent that shows no other sign is held to the baseline's rules.
fn role(file: &Path, lines: &[Value]) -> Option<Role> {
    let meta = Text::read(&file.with_extension("meta.json")).map(|it| it.value).unwrap_or_default();
    let meta: Value = serde_json::from_str(&meta).unwrap_or_default();
    let label =
        ["label", "description"].map(|key| meta[key].as_str().unwrap_or_default()).join(" ");
    let is_request = |line: &&Value| line["type"] == "user" || line["role"] == "user";
    let request = lines.iter().find(is_request).map(|it| texts(it).join("\n")).unwrap_or_default();
    let label = format!("{} {label}", paths::file_name(file));
    let shown = |signs: &[Sign], clue: &str| {
        signs.iter().find(|(pattern, _)| pattern.is_match(clue)).map(|(_, role)| *role)
    };
    shown(&*LABEL_SIGNS, &label)
        .or_else(|| shown(&*REQUEST_SIGNS, &request))
        .unwrap_or(Some(Role::Baseline))
}

fn gather_calls(value: &Value, calls: &mut Vec<ToolCall>) {
    match value {
        Value::Object(_) if value["type"] == "tool_use" => {
            let tool = value["name"].as_str().unwrap_or_default().to_owned();
            calls.push(ToolCall { tool, input: value["input"].to_string(), ..ToolCall::default() });
        }
        Value::Object(fields) => fields.values().for_each(|it| gather_calls(it, calls)),
        Value::Array(items) => items.iter().for_each(|it| gather_calls(it, calls)),
        _ => {}
    }
}

fn unreadable(path: &Path, cause: impl ToString) -> String {
    tr!("path-unreadable", path = path.display().to_string(), cause = cause.to_string())
}
