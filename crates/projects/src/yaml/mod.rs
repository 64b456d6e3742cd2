//! The YAML that people write by hand: checking its shape, and changing it without losing comments.

pub mod edit;
pub mod emit;
mod shape;

pub use shape::{Field, Shape};
