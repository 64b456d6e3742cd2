//! The programs and endpoints that run a trial.
