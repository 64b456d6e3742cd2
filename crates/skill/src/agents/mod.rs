//! Where coding agents keep skills, and whether they load them.

mod clashes;
mod config;
mod location;
mod locks;
mod placement;
mod plugins;
mod readers;
mod roots;
mod switches;
mod table;
mod traits;

pub use config::ConfigFiles;
pub use location::{LoadState, Location, Scope};
pub use locks::Origin;
pub use placement::Placement;
pub use plugins::Plugin;
pub use readers::Readers;
pub use roots::{Agents, InstalledAgent};
pub use table::Agent;
pub use traits::Traits;

const CLAUDE_CODE: &str = "claude-code";
const CODEX: &str = "codex";
