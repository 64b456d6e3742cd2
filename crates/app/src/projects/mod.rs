//! A project's one set of skills, agents and rules.
