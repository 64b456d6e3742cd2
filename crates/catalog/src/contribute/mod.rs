//! Sending local edits back to a skill's source: a [`Target`], its [`Edit`]s, then a [`Proposal`].

mod commit;
mod edits;
mod forge;
mod send;
mod shareable;
mod target;

pub use commit::Proposal;
pub use edits::{Edit, edits};
pub use forge::Forge;
pub use send::Sent;
pub use shareable::{Shareable, may_hold_secrets};
pub use target::Target;
