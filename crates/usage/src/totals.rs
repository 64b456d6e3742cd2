use std::collections::{HashMap, HashSet};

/// Everything in a ledger, summed up.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Totals {
    /// By agent, then by the name under which the skill was used.
    pub(crate) counts: HashMap<String, HashMap<String, Count>>,
    pub(crate) covered: HashSet<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub uses: u32,
    /// In seconds since 1970.
    pub last_used: Option<i64>,
}

impl Totals {
    pub fn count(&self, agent: &str, name: &str) -> Option<Count> {
        self.counts.get(agent)?.get(name).copied()
    }

    /// Whether the agent has transcripts and they were read, so that no count means no use.
    pub fn covers(&self, agent: &str) -> bool {
        self.covered.contains(agent)
    }
}
