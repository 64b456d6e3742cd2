//! Codewhale reads skills from a home folder, so it gets a scratch one. This has never met the real
//! program.

use std::io;
use std::path::PathBuf;

use async_trait::async_trait;
use skillmark_messages::tr;

use super::{Agent, Launch, Setup, model_flag};
use crate::hosts::Workspace;
use crate::hosts::process::Invocation;
use crate::hosts::programs::QUESTION_LIMIT;
use crate::{Failure, FailureCause, Trial};

const KEY: &str = "DEEPSEEK_API_KEY";

pub struct Codewhale {
    model: Option<String>,
}

impl Codewhale {
    pub fn open(setup: &mut Setup) -> Result<Self, Failure> {
        if setup.variable(KEY).is_none() {
            let message = tr!("host-no-key", variable = KEY);
            return Err(Failure::new(
                FailureCause::NoLogin,
                message,
                tr!("host-key-advice", variable = KEY),
            ));
        }
        setup.conditions.backend = "codewhale:api.deepseek.com".to_owned();
        Ok(Self { model: setup.conditions.model.clone() })
    }
}

#[async_trait]
impl Agent for Codewhale {
    fn skills_folder(&self, workspace: &Workspace) -> PathBuf {
        workspace.home().join(".agents/skills")
    }

    fn adapt(&self, text: &str) -> String {
        super::without_inline_commands(text)
    }

    async fn launch(
        &self,
        _: &Trial,
        workspace: &Workspace,
        mut base: Invocation,
    ) -> io::Result<Launch> {
        workspace.move_home(&mut base.variables);
        // A version without telemetry refuses the setting.
        let _ = base.asking(["config", "set", "telemetry", "false"]).capture(QUESTION_LIMIT).await;
        let prompt = std::mem::take(&mut base.input);
        base.args(["exec", "--allowed-tools", "load_skill", "--output-format", "stream-json"]);
        base.args(model_flag(self.model.as_deref())).args(["--", &prompt]);
        Ok(Launch { trial: base, listing: None, notes: Vec::new() })
    }
}
