//! Updating installed skills.
