//! The flags that many commands share.

use clap::Args;
use serde::Serialize;
use skillmark_app::Result;

use crate::terminal::{self, Page};

#[derive(Args)]
pub struct Format {
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

impl Format {
    pub fn print<T: Serialize>(
        &self,
        answer: &T,
        as_text: impl FnOnce(&mut Page, &T),
    ) -> Result<()> {
        if self.json {
            return terminal::print_json(answer);
        }
        let mut page = Page::default();
        as_text(&mut page, answer);
        page.print()
    }

    /// For an answer that is one line of text.
    pub fn say<T: Serialize>(&self, answer: &T, line: String) -> Result<()> {
        self.print(answer, |page, _| page.line(0, &line))
    }
}

/// For a command that previews a change.
#[derive(Args)]
pub struct Asking {
    /// Only show what would change
    #[arg(long)]
    pub dry_run: bool,
    /// Do not ask first
    #[arg(long, short)]
    pub yes: bool,
    #[command(flatten)]
    pub format: Format,
}

impl Asking {
    /// A question can be put, and `--yes` has not said that nobody is there to answer.
    pub fn can_ask(&self) -> bool {
        !self.yes && !self.dry_run && !self.format.json && terminal::is_interactive()
    }

    /// Refuses without `--yes`, or a yes from a person.
    pub fn confirm(&self, question: &str) -> Result<()> {
        if self.yes { Ok(()) } else { terminal::confirm(question, self.can_ask()) }
    }
}
