//! `conversations`: making an eval of a past use.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::usage::{ConversationText, Conversations, PastConversation};
use skillmark_app::{App, Result, tr};

use super::Format;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Past {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// Show this one's request and answer
    id: Option<String>,
    /// Make an eval and an unapproved golden of it
    #[arg(long, requires = "id")]
    add: bool,
    #[command(flatten)]
    format: Format,
}

impl Past {
    pub fn run(self, app: &App) -> Result<()> {
        let skill = app.locate(&self.skill)?;
        match self.id {
            None => self.format.print(&app.conversations(&skill)?, list_conversations),
            Some(id) if self.add => {
                let saved = app.add_from_conversation(&skill, &id)?;
                self.format
                    .say(&saved, tr!("cli-case-saved", id = &saved.id, file = &saved.file))?;
                terminal::hint(tr!("cli-session-hint", id = saved.id));
                Ok(())
            }
            Some(id) => self.format.print(&app.conversation(&skill, &id)?, show),
        }
    }
}

fn list_conversations(page: &mut Page, past: &Conversations) {
    if past.conversations.is_empty() {
        page.line(
            0,
            &tr!(if past.enabled { "cli-conversations-none" } else { "conversations-off" }),
        );
    }
    let row = |it: &PastConversation| {
        let date = it.at.map(|at| at.strftime("%F").to_string()).unwrap_or_default();
        [(BOLD, it.id.clone()), (SOFT, date), (SOFT, it.agent.clone()), (PLAIN, it.opening.clone())]
    };
    page.table(0, &past.conversations.iter().map(row).collect::<Vec<_>>());
}

fn show(page: &mut Page, text: &ConversationText) {
    for (key, text) in
        [("cli-conversation-request", &text.request), ("cli-conversation-answer", &text.answer)]
    {
        page.heading(&tr!(key));
        page.quote("  ", PLAIN, text);
    }
}
