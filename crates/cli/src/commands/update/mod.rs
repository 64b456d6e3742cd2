//! Following a skill's source: updating, pinning, and adopting other installers' skills.

mod adopt;
mod pin;
mod take;
mod text;

use clap::Subcommand;
use skillmark_app::{App, Result};

use crate::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Review new versions of skills, and merge them with your edits
    Update(take::Update),
    /// Keep skills at the version that they have
    Pin(pin::Pin),
    /// Let pinned skills be updated again
    Unpin(pin::Pin),
    /// Take over skills that another installer put here
    Adopt(adopt::Adopt),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Update(command) => command.run(app),
            Self::Pin(command) => command.run(app, true),
            Self::Unpin(command) => command.run(app, false),
            Self::Adopt(command) => command.run(app),
        }
    }
}
