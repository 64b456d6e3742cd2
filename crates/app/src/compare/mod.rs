//! Two versions of a skill, side by side.
