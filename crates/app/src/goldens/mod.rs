//! Human-only approval: reviewing a golden, sealing it, revoking it, and whose seals to trust.

mod approve;
mod review;
mod trust;

use std::path::PathBuf;

use skillmark_evidence::goldens::{self, Golden};
use skillmark_messages::Join;
use skillmark_skill::Skill;

use crate::{App, Error, Result, tr};
pub use trust::TrustSnapshot;
pub(crate) use trust::read_signers;

/// What coding agents set in the commands that they run.
const AGENT_VARIABLES: [&str; 12] = [
    "CLAUDECODE",
    "AI_AGENT",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_SESSION_ID",
    "CODEX_THREAD_ID",
    "CODEX_SESSION_ID",
    "CODEX_CI",
    "CODEX_VERSION",
    "GEMINI_CLI",
    "OPENCODE",
    "OPENCODE_PID",
    "AGENT",
];

impl App {
    /// Refuses in a process that an agent started. This prevents accidents; it stops no attack.
    pub fn require_human(&self) -> Result<()> {
        match AGENT_VARIABLES.iter().find(|name| self.environment.get(name).is_some()) {
            Some(name) => Err(Error::refused(tr!("agent-started", variable = *name))
                .with_hint(tr!("agent-started-hint"))),
            None => Ok(()),
        }
    }

    /// The bytes that a golden's seal must have signed to be good today.
    pub fn seal_statement(&self, skill: &str, golden: &str) -> Result<String> {
        Ok(self.seal_parts(skill, golden)?.0.text())
    }

    pub fn seal_signature(&self, skill: &str, golden: &str) -> Result<String> {
        self.seal_parts(skill, golden)?.1.ok_or_else(|| Error::refused(tr!("unverified-no-seal")))
    }

    fn seal_parts(
        &self,
        skill: &str,
        golden: &str,
    ) -> Result<(goldens::Statement, Option<String>)> {
        let Subject { skill, golden, .. } = self.subject(skill, golden)?;
        goldens::statement_on_disk(&skill, &golden).map_err(Error::refused)
    }

    fn subject(&self, skill: &str, golden: &str) -> Result<Subject> {
        let entry = self.entry(skill)?;
        let skill = Skill::load(&entry.dir);
        let mut goldens = goldens::read(&skill, &self.trust().trust);
        let Some(index) = goldens.iter().position(|it| it.id == golden) else {
            let ids: Vec<_> = goldens.iter().map(|it| it.id.as_str()).collect();
            let error =
                Error::refused(tr!("golden-unknown", skill = skill.name(), golden = golden));
            return Err(error.with_hint(tr!(
                "golden-unknown-hint",
                count = ids.len(),
                ids = ids.join_items()
            )));
        };
        Ok(Subject {
            golden: goldens.swap_remove(index),
            skill,
            read_only: self.is_read_only(&entry).then(|| entry.why_read_only()),
            folder: entry.card.path.into(),
        })
    }
}

/// One golden as it is on disk now.
struct Subject {
    skill: Skill,
    golden: Golden,
    /// The skill's real folder.
    folder: PathBuf,
    /// Why it cannot be changed.
    read_only: Option<Error>,
}

impl Subject {
    fn require_writable(&self) -> Result<()> {
        self.read_only.clone().map_or(Ok(()), Err)
    }
}
