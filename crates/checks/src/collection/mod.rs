//! Skills as a set.
