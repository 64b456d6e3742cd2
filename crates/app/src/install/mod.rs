//! Installing and removing skills.
