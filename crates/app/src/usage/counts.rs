//! How often one skill was used, from the totals that were stored.

use serde::{Deserialize, Serialize};
use skillmark_usage::Totals;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum Usage {
    /// There are no transcripts to tell, or reading them is switched off.
    #[default]
    Unknown,
    Counted {
        uses: u32,
        /// In seconds since 1970.
        last_used: Option<i64>,
    },
}

/// The uses of every skill, as they were last read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct UsageCounts(pub(super) Totals);

impl UsageCounts {
    /// `names` are those that one skill goes by: its listed name and its folder's.
    pub fn of(&self, agent: &str, names: &[impl AsRef<str>]) -> Usage {
        self.across([agent], names)
    }

    /// The sum for several agents. It is zero only if every one of them has transcripts.
    pub fn across(
        &self,
        agents: impl IntoIterator<Item = impl AsRef<str>>,
        names: &[impl AsRef<str>],
    ) -> Usage {
        let agents: Vec<_> = agents.into_iter().collect();
        let (agents, names) = (distinct(&agents), distinct(names));
        let (mut uses, mut last_used) = (0, None);
        for agent in &agents {
            for count in names.iter().filter_map(|name| self.0.count(agent, name)) {
                uses += count.uses;
                last_used = last_used.max(count.last_used);
            }
        }
        let is_covered = !agents.is_empty() && agents.iter().all(|agent| self.0.covers(agent));
        if uses > 0 || is_covered { Usage::Counted { uses, last_used } } else { Usage::Unknown }
    }

    /// Whether the agent has transcripts, and they have been read.
    pub fn covers(&self, agent: &str) -> bool {
        self.0.covers(agent)
    }
}

fn distinct(words: &[impl AsRef<str>]) -> Vec<&str> {
    let mut words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
    words.sort_unstable();
    words.dedup();
    words
}
