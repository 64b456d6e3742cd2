//! CodeBuddy takes most of Claude Code's flags. This has never met the real program.

use std::io;
use std::path::PathBuf;

use async_trait::async_trait;

use super::{Agent, Launch, Setup, model_flag};
use crate::hosts::Workspace;
use crate::hosts::process::Invocation;
use crate::{Mode, Trial};

pub struct CodeBuddy {
    model: Option<String>,
}

impl CodeBuddy {
    pub fn open(setup: &Setup) -> Self {
        Self { model: setup.conditions.model.clone() }
    }
}

#[async_trait]
impl Agent for CodeBuddy {
    fn skills_folder(&self, workspace: &Workspace) -> PathBuf {
        workspace.path().join(".codebuddy/skills")
    }

    fn adapt(&self, text: &str) -> String {
        super::without_inline_commands(&super::without_grants(text))
    }

    async fn launch(
        &self,
        trial: &Trial,
        _: &Workspace,
        mut base: Invocation,
    ) -> io::Result<Launch> {
        base.args([
            "-p",
            "--output-format",
            "stream-json",
            "--verbose",
            "--no-session-persistence",
        ])
        .args(["--setting-sources", "project", "--strict-mcp-config"])
        .args(model_flag(self.model.as_deref()));
        match trial.mode {
            Mode::Text => base.args(["--tools", ""]),
            _ => base.args(["--tools", "Skill,Read,Bash,Write,Edit,Glob,Grep"]).args([
                "--allowedTools",
                "Read",
                "Glob",
                "Grep",
            ]),
        };
        Ok(Launch { trial: base, listing: None, notes: Vec::new() })
    }

    /// No way to turn its built-in skills off is known.
    fn has_own_skills(&self) -> bool {
        true
    }
}
