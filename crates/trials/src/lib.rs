//! Measuring with real agents.
//!
//! A [`Lab`] runs one [`Trial`] on a host and returns what it observed. An [`Experiment`] says which
//! trials are owed, judges each, and concludes. The `runner` joins the two and keeps the archive.
//! Models only give signals: every number and verdict is computed here.

mod asking;
pub mod compare;
mod experiment;
pub mod harden;
pub mod hosts;
pub mod kinds;
mod literals;
mod observation;
pub mod prompts;
pub mod runner;
mod trial;

pub use experiment::*;
pub use observation::*;
pub use trial::*;
