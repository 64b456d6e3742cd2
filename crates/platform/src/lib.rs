//! What Linux, macOS and Windows do differently, behind functions that mean the same on each.

pub mod files;
pub mod folders;
pub mod links;
pub mod modes;
pub mod names;
pub mod processes;
pub mod shell;
