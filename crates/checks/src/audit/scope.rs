//! The tools that `allowed-tools` lets a skill use without a prompt.

use super::subject::{Subject, scalars};

pub struct Scope {
    /// As declared; a list is joined with commas.
    pub text: String,
    pub tools: Vec<Tool>,
}

pub struct Tool {
    /// Such as `Bash(git status:*)`.
    pub rule: String,
    pub line: u32,
}

impl Scope {
    pub fn of(subject: &Subject) -> Option<Self> {
        let values = subject.values_of("allowedtools");
        let (mut texts, mut tools) = (Vec::new(), Vec::new());
        for node in values.iter().flat_map(scalars) {
            let text = node.text().unwrap_or_default().trim();
            texts.push(text);
            tools.extend(rules(text).map(|rule| Tool { rule: rule.to_owned(), line: node.line }));
        }
        (!tools.is_empty()).then(|| Self { text: texts.join(", "), tools })
    }
}

/// Commas and spaces separate rules, except between brackets.
fn rules(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let pieces = text.split(move |character: char| {
        match character {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && (character == ',' || character.is_whitespace())
    });
    let pieces = pieces.map(|rule| rule.trim_matches(['"', '\'', '[', ']']));
    pieces.filter(|rule| !matches!(*rule, "" | "-"))
}

impl Tool {
    /// The message that says why the rule has no real limit, if it has none.
    pub fn width(&self) -> Option<&'static str> {
        let rule = self.rule.to_ascii_lowercase();
        let (name, limit) = rule.split_once('(').unwrap_or((&rule, ""));
        let limit = limit.trim_end_matches(')').trim_matches([' ', '"', '\'']);
        match name {
            "*" => Some("audit-why-any-tool"),
            "bash" | "powershell" | "shell" => {
                allows_any_command(limit).then_some("audit-why-any-command")
            }
            "write" | "edit" | "multiedit" => {
                let is_everywhere =
                    limit.contains('*') && limit.trim_matches(['*', '/', '~']).is_empty();
                is_everywhere.then_some("audit-why-any-file")
            }
            _ => None,
        }
    }
}

/// No limit, or a wildcard after a program whose job is to run other commands.
fn allows_any_command(limit: &str) -> bool {
    const RUNNERS: &[&str] = &["sh", "bash", "zsh", "pwsh", "sudo", "env", "eval", "exec", "xargs"];
    let fixed = limit.trim_end_matches(['*', ':', ' ']);
    let program =
        fixed.trim_end_matches(" -c").trim_start_matches("/usr").trim_start_matches("/bin/");
    fixed.is_empty() || limit.ends_with('*') && RUNNERS.contains(&program)
}
