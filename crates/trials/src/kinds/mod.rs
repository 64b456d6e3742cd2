//! The kinds of measurement.

pub mod gain;
pub mod paired;
pub mod probe;
pub mod tasks;
pub mod triggers;
