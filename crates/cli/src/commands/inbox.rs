use clap::Args;
use skillmark_app::views::{self, InboxRow};
use skillmark_app::{App, Error, Result, tr};

use super::Format;
use crate::terminal::{self, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Inbox {
    #[command(flatten)]
    format: Format,
}

impl Inbox {
    pub fn run(self, app: &App) -> Result<()> {
        self.format.print(&app.scan_inbox(), as_text)
    }
}

fn as_text(page: &mut Page, inbox: &views::Inbox) {
    if inbox.groups.is_empty() {
        page.line(0, &tr!("step-nothing"));
    }
    let snoozed = (!inbox.snoozed.is_empty()).then(|| (tr!("cli-snoozed"), &inbox.snoozed));
    for (title, rows) in
        inbox.groups.iter().map(|group| (group.title.clone(), &group.rows)).chain(snoozed)
    {
        let row = |row: &InboxRow| {
            [(SOFT, row.key.clone()), (PLAIN, row.name.clone()), (PLAIN, row.step.text.clone())]
        };
        page.section(&title, rows.iter().map(row));
    }
    if !inbox.groups.is_empty() {
        page.hint(tr!("cli-inbox-hint"));
    }
}

#[derive(Args)]
pub struct Snooze {
    /// The row's key, as `inbox` prints it
    key: String,
    /// For how long; 0 brings the row back
    #[arg(long, default_value_t = 7)]
    days: u32,
}

impl Snooze {
    pub fn run(self, app: &App) -> Result<()> {
        let inbox = app.scan_inbox();
        let mut rows = inbox.groups.iter().flat_map(|group| &group.rows).chain(&inbox.snoozed);
        if !rows.any(|row| row.key == self.key) {
            return Err(Error::invalid(tr!("cli-no-such-row", key = self.key)));
        }
        app.snooze(&self.key, self.days)?;
        terminal::print_line(&tr!("cli-snoozed-for", days = self.days))
    }
}
