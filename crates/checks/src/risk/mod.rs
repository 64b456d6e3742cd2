//! Text that could turn an agent against its user: what it looks like, and whether it is meant.
//!
//! [`detect`] and [`detect_all`] only find shapes. [`Place::of`] then judges each by where it
//! stands, because most of what looks like an attack in real skills is a warning about one.

mod code;
mod detectors;
mod exemptions;
mod flow;
pub mod intent;
pub mod invisible;
mod matcher;
mod place;
mod search;
mod shapes;
mod surroundings;
#[cfg(test)]
mod tests;
mod unread;
mod wording;

pub use code::is_program;
pub use detectors::{Hit, Signal, detect};
pub use exemptions::Exemptions;
pub use place::{Place, is_warned_against};
pub use search::detect_all;
pub use unread::unread;
