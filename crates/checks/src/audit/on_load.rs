//! What runs because a skill was loaded: its hooks, its inline commands and its `!` fences.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use skillmark_skill::yaml::{Node, Value};

use super::subject::{Subject, scalars};
use crate::pattern;

pub struct OnLoad {
    /// For a hook, its event.
    pub event: Option<String>,
    /// As the agent reads it, with YAML's escapes and folding undone.
    pub command: String,
    /// In `SKILL.md`.
    pub span: Range<usize>,
    pub line: u32,
}

pub fn all(subject: &Subject) -> Vec<OnLoad> {
    let mut found = Vec::new();
    for hooks in subject.values_of("hooks") {
        match hooks.map() {
            Some(events) => events.iter().for_each(|(event, handlers)| {
                add_hooks(event.text().unwrap_or_default(), handlers, &mut found);
            }),
            None => add_hooks("hooks", &hooks, &mut found),
        }
    }
    found.extend(inline_commands(subject));
    found
}

fn add_hooks(event: &str, node: &Node, found: &mut Vec<OnLoad>) {
    let hook = |node: &Node, command: String| OnLoad {
        event: Some(event.to_owned()),
        command,
        span: node.span.clone(),
        line: node.line,
    };
    match &node.value {
        Value::Null => {}
        Value::Text { text, .. } => found.push(hook(node, text.trim().to_owned())),
        Value::List(items) => items.iter().for_each(|item| add_hooks(event, item, found)),
        Value::Map(entries) => {
            let arguments = node.get("args").map(scalars).unwrap_or_default();
            for (key, value) in entries {
                match (key.text(), value.text()) {
                    (Some("command" | "url" | "prompt" | "tool"), Some(text)) => {
                        let rest = arguments.iter().filter_map(|argument| argument.text());
                        let words: Vec<_> = std::iter::once(text.trim()).chain(rest).collect();
                        found.push(hook(value, words.join(" ")));
                    }
                    (Some("args" | "headers" | "allowedEnvVars"), _) | (_, Some(_)) => {}
                    _ => add_hooks(event, value, found),
                }
            }
        }
    }
}

/// The agent looks for these in the raw text, so they run even inside a sample or a warning.
fn inline_commands<'a>(subject: &'a Subject) -> impl Iterator<Item = OnLoad> + 'a {
    static COMMAND: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"```!\s*((?s:.*?))(?:```|\z)|!`([^`]+)`"));
    let (body, offset) = (subject.skill.document.body(), subject.skill.document.body_start);
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let found = COMMAND.captures_at(body, from)?;
            let whole = found.get(0)?;
            let stands_alone = !body[..whole.start()].ends_with(|c: char| !c.is_whitespace());
            let Some(command) = found.get(1).or(found.get(2).filter(|_| stands_alone)) else {
                from = whole.start() + 1;
                continue;
            };
            from = whole.end();
            return Some(OnLoad {
                event: None,
                command: command.as_str().trim_end().to_owned(),
                span: offset + command.start()..offset + command.end(),
                line: subject.main.line_at(offset + command.start()),
            });
        }
    })
}
