//! Where coding agents keep skills, and whether they load them.

mod location;

pub use location::{LoadState, Location, Scope};
