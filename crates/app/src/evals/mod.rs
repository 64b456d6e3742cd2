//! Measuring skills with real agents.
