//! Mending a skill that fails the behavioural gate.
