mod switch;
mod usage;

use clap::Subcommand;
use skillmark_app::switching::SwitchPosition;
use skillmark_app::{App, Result};

use crate::Outcome;
pub use switch::settings_edit;

#[derive(Subcommand)]
pub enum Command {
    /// Count each skill's uses in your agents' transcripts
    Usage(usage::Usage),
    /// Turn skills on, by each agent's own switch
    Enable(switch::Switch),
    /// Turn skills off, by each agent's own switch; their files stay
    Disable(switch::Switch),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Usage(command) => command.run(app).map(|()| Outcome::Met),
            Self::Enable(command) => command.run(app, SwitchPosition::On),
            Self::Disable(command) => command.run(app, SwitchPosition::Off),
        }
    }
}
