//! How often each skill is used.
