//! How often each skill is used.

mod conversations;
mod counts;
mod report;

use skillmark_skill::agents::{Agents, CLAUDE_CODE, CODEX, GEMINI};
use skillmark_usage::{Dialect, Ledger, Reading, Source};

use crate::views::ErrorCode;
use crate::{App, Error, Result, shown, tr};
pub use conversations::{ConversationText, Conversations, PastConversation};
pub use counts::{Usage, UsageCounts};
pub use report::*;

const DIALECTS: [(&str, Dialect); 3] =
    [(CLAUDE_CODE, Dialect::ClaudeCode), (CODEX, Dialect::Codex), (GEMINI, Dialect::Gemini)];

impl App {
    /// What [`Self::read_usage`] has stored. No transcript is read.
    pub fn usage_counts(&self) -> UsageCounts {
        if !self.preferences().read_usage {
            return UsageCounts::default();
        }
        UsageCounts(self.ledger().totals().unwrap_or_else(|error| {
            tracing::warn!(%error, "usage is unknown");
            Default::default()
        }))
    }

    /// Reads what is new in the agents' transcripts, and says whether a count changed.
    ///
    /// It returns soon after `keep_going` turns false; the next call goes on from there.
    pub fn read_usage(&self, keep_going: &dyn Fn() -> bool) -> Result<bool> {
        Ok(self.read_transcripts(keep_going)?.changed)
    }

    fn read_transcripts(&self, keep_going: &dyn Fn() -> bool) -> Result<Reading> {
        // Settings that cannot be read may be ones that forbid this.
        let Ok(settings) = self.data.settings.read() else { return Ok(Reading::default()) };
        if !settings.preferences.read_usage {
            return Ok(Reading { changed: self.forget_usage()?, ..Reading::default() });
        }
        let sources = sources(&self.agents());
        match self.ledger().update(&sources, keep_going) {
            // What was counted before can still be shown.
            Err(_) if self.is_data_unwritable() => Ok(Reading::default()),
            reading => reading.map_err(|error| self.ledger_failed(&error)),
        }
    }

    /// Settings that cannot be read may be ones that forbid it.
    pub(crate) fn may_read_transcripts(&self) -> bool {
        self.data.settings.read().is_ok_and(|it| it.preferences.read_usage)
    }

    /// Deletes the stored counts, and says whether there were any.
    pub(crate) fn forget_usage(&self) -> Result<bool> {
        self.ledger().forget().map_err(|error| self.ledger_failed(&error))
    }

    fn ledger(&self) -> Ledger {
        Ledger::new(self.data.path.join("usage.sqlite"))
    }

    fn ledger_failed(&self, error: &skillmark_usage::Error) -> Error {
        let (path, cause) = (shown(self.ledger().path()), error.to_string());
        Error::new(ErrorCode::Io, tr!("usage-not-stored", path = path, cause = cause))
    }
}

fn sources(agents: &Agents) -> Vec<Source> {
    let source = |&(id, dialect): &(&str, Dialect)| {
        Some(Source { agent: id.to_owned(), dialect, home: agents.get(id)?.home.clone()? })
    };
    DIALECTS.iter().filter_map(source).collect()
}
