//! `new` and `init`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use skillmark_app::starting::Initialised;
use skillmark_app::{App, Result, tr};

use super::Format;
use super::conversations::Past;
use super::forms::warn_of_task;
use crate::terminal::{self, GOOD, PLAIN, Page, SOFT};

#[derive(Subcommand)]
pub enum Command {
    /// Start a skill
    New(New),
    /// Give a skill its files for evals, goldens and misses
    Init(Init),
    /// List conversations that used a skill, to make an eval of one
    Conversations(Past),
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::New(command) => command.run(app),
            Self::Init(command) => command.run(app),
            Self::Conversations(command) => command.run(app),
        }
    }
}

#[derive(Args)]
pub struct New {
    /// Lower-case letters, digits and hyphens
    name: String,
    /// What it does, and when an agent should use it
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    /// The folder to make it in
    #[arg(long, value_name = "DIR", default_value = ".")]
    dir: PathBuf,
    /// Also make an eval and a golden from this transcript
    #[arg(long, value_name = "FILE")]
    from_session: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl New {
    fn run(self, app: &App) -> Result<()> {
        let description = self.description.unwrap_or_default();
        let advice = app.check_new_skill(&self.dir, &self.name, &description).advice;
        let new =
            app.new_skill(&self.dir, &self.name, &description, self.from_session.as_deref())?;
        self.format.print(&new, |page, new| {
            page.line(0, &tr!("cli-new-made", path = &new.skill.path));
            new.skill.files.iter().for_each(|file| page.line(2, file));
        })?;
        advice.into_iter().for_each(terminal::warn);
        terminal::hint(tr!("cli-new-hint"));
        Ok(())
    }
}

#[derive(Args)]
pub struct Init {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// Also make an eval and a golden from this transcript
    #[arg(long, value_name = "FILE")]
    from_session: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Init {
    fn run(self, app: &App) -> Result<()> {
        let skill = app.locate(&self.skill)?;
        let done = app.init_skill(&skill, self.from_session.as_deref())?;
        self.format.print(&done, list_files)?;
        done.case.iter().for_each(|id| terminal::hint(tr!("cli-session-hint", id = id)));
        done.case.iter().try_for_each(|id| warn_of_task(app, &skill, id))
    }
}

fn list_files(page: &mut Page, done: &Initialised) {
    let row = |style, key| move |file: &String| [(style, tr!(key)), (PLAIN, file.clone())];
    let rows = done.created.iter().map(row(GOOD, "cli-init-created"));
    let rows = rows.chain(done.extended.iter().map(row(GOOD, "cli-init-extended")));
    page.table(
        0,
        &rows.chain(done.kept.iter().map(row(SOFT, "cli-init-kept"))).collect::<Vec<_>>(),
    );
}
