//! Sources of skills, and searching them.
