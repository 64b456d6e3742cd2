//! Where skills come from, and how they are installed, updated and sent back.
//!
//! Nothing here writes to a user's folders: each feature returns a change set.

pub mod contribute;
mod error;
pub mod install;
pub mod merge;
pub mod sources;
pub mod update;

pub use error::{Error, ErrorKind, Result};
