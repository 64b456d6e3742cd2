use std::path::PathBuf;

use clap::Args;
use skillmark_app::views::{
    ApprovalRequest, DiffKind, FileChange, FileContent, FileRole, KeyState, Review, ReviewFile,
};
use skillmark_app::{App, Error, Result, tr};

use super::words;
use crate::terminal::{self, PLAIN, Page, WARN};

#[derive(Args)]
pub struct Approve {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// The name of a folder in its goldens/
    golden: String,
    /// Why this is the right answer; asked for when left out
    #[arg(long)]
    note: Option<String>,
}

impl Approve {
    pub fn run(self, app: &App) -> Result<()> {
        let skill = app.locate(&self.skill)?;
        app.require_human()?;
        if !terminal::is_interactive() {
            return Err(Error::refused(tr!("cli-approve-no-terminal"))
                .with_hint(tr!("cli-approve-no-terminal-hint")));
        }
        let review = app.review(&skill, &self.golden)?;
        if let Some(refusal) = review.refusal {
            return Err(Error::refused(refusal));
        }
        show(&review, &app.folder_of(&skill)?.join("goldens").join(&self.golden))?;

        let name = terminal::ask(&tr!("cli-approve-ask-name"))?;
        if name.is_empty() {
            return Err(Error::refused(tr!("approve-needs-name")));
        }
        let note = self.note.map_or_else(|| terminal::ask(&tr!("cli-approve-ask-note")), Ok)?;
        let passphrase = passphrase(review.key)?;
        let golden = self.golden.clone();
        app.approve(&ApprovalRequest {
            skill,
            golden,
            token: review.token,
            name,
            note,
            passphrase,
        })?;
        terminal::print_line(&tr!("cli-approved", skill = review.skill_name, golden = self.golden))
    }
}

fn show(review: &Review, folder: &std::path::Path) -> Result<()> {
    let mut page = Page::default();
    page.heading(&tr!("cli-approve-title", skill = &review.skill_name, golden = &review.golden.id));
    page.line(0, &tr!("cli-approve-intro"));
    for ReviewFile { path, role, content, change } in &review.files {
        let title = match role {
            FileRole::Input => "cli-approve-input",
            FileRole::Output => "cli-approve-output",
            FileRole::Other => "cli-approve-other",
        };
        page.heading(&tr!(title, file = path));
        match content.text() {
            Some(text) => page.quote("│ ", PLAIN, text),
            None => page.row(
                0,
                &[(
                    WARN,
                    &tr!("cli-approve-not-text", path = folder.join(path).display().to_string()),
                )],
            ),
        }
        if let FileContent::Binary { sha256, .. } = content {
            page.line(0, &format!("sha256 {sha256}"));
        }
        change.iter().for_each(|change| show_change(&mut page, change));
    }
    review.removed.iter().for_each(|file| page.heading(&tr!("cli-approve-removed", file = file)));
    page.blank();
    page.print()
}

fn show_change(page: &mut Page, change: &FileChange) {
    page.row(
        0,
        &[(
            WARN,
            &if *change == FileChange::Added {
                tr!("cli-approve-added")
            } else {
                tr!("cli-approve-changed")
            },
        )],
    );
    let FileChange::Lines { lines } = change else { return };
    let changed = lines.iter().filter(|line| line.kind != DiffKind::Same);
    changed.for_each(|line| words::diff_line(page, line));
}

fn passphrase(key: KeyState) -> Result<String> {
    match key {
        KeyState::Unprotected => Ok(String::new()),
        KeyState::Protected => terminal::ask_secret(&tr!("cli-ask-passphrase")),
        KeyState::None => {
            terminal::print_line(&tr!("cli-new-key"))?;
            let passphrase = terminal::ask_secret(&tr!("cli-ask-new-passphrase"))?;
            if !passphrase.is_empty()
                && terminal::ask_secret(&tr!("cli-ask-passphrase-again"))? != passphrase
            {
                return Err(Error::refused(tr!("cli-passphrases-differ")));
            }
            Ok(passphrase)
        }
    }
}
