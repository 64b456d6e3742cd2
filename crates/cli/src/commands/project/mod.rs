//! `skillmark project`: one set of skills, agents and rules, rendered for every tool.

mod args;
mod change;
mod check;

use std::path::PathBuf;

use clap::Subcommand;
use skillmark_app::projects::Request;
use skillmark_app::{App, Result};

use super::Format;
use super::resolving::ResolveArgs;
use crate::Outcome;
use args::{Choices, Items, Place};
use change::Change;

#[derive(Subcommand)]
pub enum Project {
    /// Set a repository up from a preset: a manifest, and editable sources in .ai-hub/
    Init {
        #[command(flatten)]
        place: Place,
        #[command(flatten)]
        choices: Choices,
        #[command(flatten)]
        change: Change,
    },
    /// Publish more skills, agents or rules, or render for more tools
    Add {
        #[command(flatten)]
        items: Items,
        #[command(flatten)]
        change: Change,
    },
    /// Stop publishing some; edited sources stay, unless forced
    Remove {
        #[command(flatten)]
        items: Items,
        #[command(flatten)]
        change: Change,
    },
    /// Bring in a newer catalog, merging it into the sources that you edited
    Upgrade {
        #[command(flatten)]
        place: Place,
        #[command(flatten)]
        resolve: ResolveArgs,
        #[command(flatten)]
        change: Change,
    },
    /// Write every tool's files from the sources
    Sync {
        #[command(flatten)]
        place: Place,
        /// Write nothing, and fail if anything is out of step, as `project check` does
        #[arg(long)]
        check: bool,
        /// Replace this file though it was edited by hand; may be repeated
        #[arg(long, value_name = "FILE", conflicts_with = "check")]
        overwrite: Vec<PathBuf>,
        #[command(flatten)]
        change: Change,
    },
    /// Fail if the manifest, the lock or any generated file is out of step
    Check {
        #[command(flatten)]
        place: Place,
        /// A folder or git source laid out as a catalog; by default, the project's own
        #[arg(long, value_name = "SOURCE")]
        catalog: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// Take hand edits of generated files back to their sources, and sync
    Carry {
        /// Generated files or folders; by default, all that were edited
        files: Vec<PathBuf>,
        /// The project; by default, the one that you are in
        #[arg(long, value_name = "DIR")]
        project: Option<PathBuf>,
        #[command(flatten)]
        change: Change,
    },
}

impl Project {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let inside = |root: &PathBuf, files: &[PathBuf]| {
            files.iter().map(|file| app.path_in_project(root, file)).collect::<Result<Vec<_>>>()
        };
        match self {
            Self::Init { place, choices, change } => {
                let root = place.named().unwrap_or(".".as_ref()).to_owned();
                change.run(app, root, &Request::SetUp { choices: choices.set_up()? })
            }
            Self::Add { items, change } => {
                let request = Request::Add { items: items.items()? };
                change.run(app, app.find_project(items.project.as_deref())?, &request)
            }
            Self::Remove { items, change } => {
                let request = Request::Remove { items: items.items()? };
                change.run(app, app.find_project(items.project.as_deref())?, &request)
            }
            Self::Upgrade { place, resolve, change } => {
                change.upgrade(app, app.find_project(place.named())?, &resolve)
            }
            Self::Sync { place, check: true, change, .. } => {
                check::run(app, &place, change.catalog.as_deref(), &change.asking.format)
            }
            Self::Sync { place, overwrite, change, .. } => {
                let root = app.find_project(place.named())?;
                let overwrite = inside(&root, &overwrite)?;
                change.run(app, root, &Request::Sync { overwrite })
            }
            Self::Check { place, catalog, format } => {
                check::run(app, &place, catalog.as_deref(), &format)
            }
            Self::Carry { files, project, change } => {
                let root = app.find_project(project.as_deref())?;
                let paths = inside(&root, &files)?;
                change.run(app, root, &Request::Carry { paths })
            }
        }
    }
}
