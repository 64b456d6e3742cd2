//! What each agent really sees.
