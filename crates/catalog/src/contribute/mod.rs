//! Sending local edits back to a skill's source.
