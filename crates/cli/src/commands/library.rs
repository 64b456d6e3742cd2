//! `folder`, `mark` and `examples`: what the library holds, and whose it is.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use skillmark_app::views::{AddedFolder, Ownership};
use skillmark_app::{App, Result, tr};

use super::Format;
use crate::terminal::{self, PLAIN, WARN};

#[derive(Subcommand)]
pub enum Folder {
    /// Add a project, or any folder with skills in it
    Add {
        /// The folder
        path: PathBuf,
    },
    /// Stop showing a folder; its files stay
    Remove {
        /// The folder, as `folder list` prints it
        path: String,
    },
    /// List the folders that you added
    List(Format),
}

impl Folder {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Add { path } => terminal::print_line(&app.add_folder(&path)?),
            Self::Remove { path } => {
                app.remove_folder(&path)?;
                terminal::print_line(&tr!("cli-folder-removed", path = path))
            }
            Self::List(format) => {
                let folders = app.settings()?.folders;
                let row = |it: &AddedFolder| {
                    [
                        (PLAIN, it.path.clone()),
                        (WARN, if it.missing { tr!("folder-missing") } else { String::new() }),
                    ]
                };
                format.print(&json!({ "folders": folders }), |page, _| {
                    page.table(0, &folders.iter().map(row).collect::<Vec<_>>());
                    if folders.is_empty() {
                        page.hint(tr!("cli-no-folders-hint"));
                    }
                })
            }
        }
    }
}

#[derive(Args)]
pub struct Mark {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// Whose it is
    owner: Owner,
}

#[derive(Clone, ValueEnum)]
enum Owner {
    /// Show its to-do list, goldens and misses on its card and in the Inbox
    Mine,
    /// Keep those on its own page
    Installed,
    /// Go by plugins and lock files
    Auto,
}

impl Mark {
    pub fn run(self, app: &App) -> Result<()> {
        let (ownership, done) = match self.owner {
            Owner::Mine => (Some(Ownership::Mine), "cli-marked-mine"),
            Owner::Installed => (Some(Ownership::Installed), "cli-marked-installed"),
            Owner::Auto => (None, "cli-marked-auto"),
        };
        app.set_ownership(&app.locate(&self.skill)?, ownership)?;
        terminal::print_line(&tr!(done, skill = self.skill.display().to_string()))
    }
}

#[derive(Args)]
pub struct Examples;

impl Examples {
    pub fn run(self, app: &App) -> Result<()> {
        terminal::print_line(&app.add_examples()?)?;
        terminal::hint(tr!("cli-examples-hint"));
        Ok(())
    }
}
