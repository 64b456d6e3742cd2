//! What the front ends send and receive. The window's TypeScript types are generated from these.

mod changed;
mod event;
mod history;
mod inbox;
mod library;
mod review;
mod settings;
mod skill;

pub use changed::*;
pub use event::*;
pub use history::*;
pub use inbox::*;
pub use library::*;
pub use review::*;
pub use settings::*;
pub use skill::*;
