//! Does the agent do the skill's cases better with it than without?
