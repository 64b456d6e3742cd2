//! Taking a source's new version of an installed skill, and adopting other installers' skills.

pub mod adoption;
pub mod ancestor;
mod copies;
pub mod extras;
pub mod foreign;

pub use copies::{Copies, base_of};
pub use foreign::Adopted;
