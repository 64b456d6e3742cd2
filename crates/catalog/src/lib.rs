//! Where skills come from, and how they are installed, updated and sent back.
//!
//! Nothing here writes to a user's folders: each feature returns a change set.

pub mod contribute;
pub mod install;
pub mod sources;
pub mod update;
