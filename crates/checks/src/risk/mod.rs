//! Text that could turn an agent against its user: what it looks like, and whether it is meant.
//!
//! [`detect`] only finds shapes. [`Place::of`] then judges each by where it stands, because most
//! of what looks like an attack in real skills is a warning about one.

mod detectors;
mod exemptions;
mod place;
mod surroundings;
#[cfg(test)]
mod tests;
mod wording;

pub use detectors::{Hit, Signal, detect};
pub use exemptions::Exemptions;
pub use place::{Place, is_warned_against};
