//! Plan files, and the state of an agent's run through one.
