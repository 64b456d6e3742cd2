//! One editable set of skills, agents and rules in a repository, rendered for every tool.
