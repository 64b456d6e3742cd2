//! Bringing an installed skill up to its source.
