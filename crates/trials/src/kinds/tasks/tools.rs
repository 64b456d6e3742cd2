//! Cases name Claude Code's tools. This finds the same calls on other hosts.

use serde::{Deserialize, Serialize};
use serde_json::json;
use skillmark_messages::tr;

use crate::hosts::HostId;
use crate::kinds::paired::pattern::Pattern;
use crate::{Failure, Observation};

pub const SKILL: &str = "Skill";

/// Claude Code's name, then Codex's, Gemini CLI's and OpenCode's. Codex reads and searches through
/// its shell, so a count of those calls would always be 0.
const EQUALS: &[(&str, [Option<&str>; 3])] = &[
    ("Bash", [Some("command_execution"), Some("run_shell_command"), Some("bash")]),
    ("Write", [Some("file_change"), Some("write_file"), Some("write")]),
    ("Edit", [Some("file_change"), Some("replace"), Some("edit")]),
    ("Read", [None, Some("read_file"), Some("read")]),
    ("Glob", [None, Some("glob"), Some("glob")]),
    ("Grep", [None, Some("grep_search"), Some("grep")]),
];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CallFilter {
    /// As this host calls it, or [`SKILL`] for any way of loading a skill.
    tool: String,
    input: Option<Pattern>,
}

impl CallFilter {
    pub fn new(host: HostId, tool: &str, input: Option<Pattern>) -> Result<Self, String> {
        let equal = |column: usize| EQUALS.iter().find(|(name, _)| *name == tool)?.1[column];
        let name = match host {
            HostId::Api => None,
            _ if tool == SKILL => Some(tool),
            HostId::ClaudeCode | HostId::CodeBuddy => Some(tool),
            HostId::Codex => equal(0),
            HostId::Gemini => equal(1),
            HostId::OpenCode => equal(2),
            HostId::Codewhale => None,
        };
        let name =
            name.ok_or_else(|| tr!("tasks-no-such-tool", host = host.label(), tool = tool))?;
        Ok(Self { tool: name.to_owned(), input })
    }

    /// Where among the run's calls the matching ones are.
    pub async fn positions(&self, seen: &Observation) -> Result<Vec<usize>, Failure> {
        let mut positions = Vec::new();
        for (position, call) in seen.calls().enumerate() {
            let input = match &call.skill {
                _ if call.tool == self.tool => call.input.clone(),
                Some(skill) if self.tool == SKILL => json!({ "skill": skill }).to_string(),
                _ => continue,
            };
            let is_match = match &self.input {
                Some(pattern) => pattern.is_in(&input).await?,
                None => true,
            };
            positions.extend(is_match.then_some(position));
        }
        Ok(positions)
    }
}
