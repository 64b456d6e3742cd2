//! The kinds of measurement.

pub mod behaviour;
pub mod gain;
pub mod paired;
pub mod probe;
pub mod suite;
pub mod tasks;
pub mod triggers;
