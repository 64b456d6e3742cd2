//! Turning skills on and off, each by its agent's own switch.

mod views;

pub use skillmark_skill::agents::{Limit, SwitchPosition};
pub use views::*;
