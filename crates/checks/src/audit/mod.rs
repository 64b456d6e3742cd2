//! What a skill can do, and where it is risky.
