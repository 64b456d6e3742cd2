//! Where coding agents keep skills, and whether they load them.

mod clashes;
mod config;
mod handle;
mod location;
mod locks;
mod placement;
mod plugins;
mod project;
mod readers;
mod roots;
mod settings_files;
mod switches;
mod table;
mod traits;

pub use config::{ConfigFiles, strings, text};
pub use handle::Handle;
pub use location::{Limit, LoadState, Location, Scope};
pub use locks::{Origin, skills_lock_folder, skills_lock_path};
pub use placement::Placement;
pub use plugins::Plugin;
pub use readers::Readers;
pub use roots::{Agents, InstalledAgent};
pub use switches::{Setting, SwitchKind, SwitchPosition, Switches};
pub use table::Agent;
pub use traits::Traits;

pub const CLAUDE_CODE: &str = "claude-code";
pub const CODEX: &str = "codex";
pub const GEMINI: &str = "gemini";
