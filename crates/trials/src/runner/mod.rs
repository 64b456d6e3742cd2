//! Running an experiment's trials, and keeping them.
