//! The past conversations in which a skill was used.

use jiff::Timestamp;
use serde::Serialize;
use skillmark_skill::paths;
use skillmark_usage::{Exchange, Source};
use ts_rs::TS;

use crate::context::prefixed;
use crate::library::Entry;
use crate::{App, Error, Result, tr};

const NEWEST: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Conversations {
    /// False while reading transcripts is switched off.
    pub enabled: bool,
    /// Newest first.
    pub conversations: Vec<PastConversation>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PastConversation {
    pub id: String,
    pub agent: String,
    pub agent_name: String,
    #[ts(type = "string | null")]
    pub at: Option<Timestamp>,
    /// The start of the request's first line.
    pub opening: String,
}

/// The turn in which the skill was used.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ConversationText {
    pub request: String,
    pub answer: String,
}

impl App {
    /// Reads what is new in the transcripts first.
    pub fn conversations(&self, id: &str) -> Result<Conversations> {
        let names = names(&self.entry(id)?);
        let Some(sources) = self.allowed_sources() else {
            return Ok(Conversations { enabled: false, conversations: Vec::new() });
        };
        if self.read_usage(&|| true)? {
            self.rescan();
        }
        let found = self.ledger().conversations(&sources, &names, NEWEST);
        let agents = self.agents();
        let found = found.map_err(|error| self.ledger_failed(&error))?.into_iter();
        let conversations = found.map(|it| PastConversation {
            agent_name: agents.get(&it.agent).map_or(&it.agent, |known| &known.rules.name).clone(),
            at: it.at.and_then(|second| Timestamp::from_second(second).ok()),
            id: it.id,
            agent: it.agent,
            opening: it.opening,
        });
        Ok(Conversations { enabled: true, conversations: conversations.collect() })
    }

    pub fn conversation(&self, id: &str, conversation: &str) -> Result<ConversationText> {
        let Exchange { request, answer } = self.exchange(id, conversation)?;
        Ok(ConversationText { request, answer })
    }

    pub(crate) fn exchange(&self, id: &str, conversation: &str) -> Result<Exchange> {
        let names = names(&self.entry(id)?);
        let sources =
            self.allowed_sources().ok_or_else(|| Error::refused(tr!("conversations-off")))?;
        let exchange = self.ledger().exchange(&sources, &names, conversation);
        exchange.map_err(|error| self.ledger_failed(&error))?.ok_or_else(|| {
            Error::not_found(tr!("conversation-unknown", id = conversation))
                .with_hint(tr!("conversation-unknown-hint"))
        })
    }

    fn allowed_sources(&self) -> Option<Vec<Source>> {
        self.may_read_transcripts().then(|| super::sources(&self.agents()))
    }
}

/// Some agents call a skill by its folder, and a link need not be named as its target is.
fn names(entry: &Entry) -> Vec<String> {
    let folders =
        entry.locations.iter().map(|it| it.location.path.as_path()).chain([entry.dir.as_path()]);
    let folders = folders.map(|it| prefixed(entry.card.plugin.as_deref(), paths::file_name(it)));
    folders.chain([entry.card.name.clone()]).collect()
}
