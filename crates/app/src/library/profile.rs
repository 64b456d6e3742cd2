//! Everything that a card and its Inbox rows are worded from.

use skillmark_checks::audit::Risk;
use skillmark_evidence::freshness::Verdict;
use skillmark_evidence::results::Measurement;
use skillmark_skill::agents::LoadState;

use super::Assessment;
use crate::update::WaitingUpdate;
use crate::usage::Usage;
use crate::views::{AgentLocation, Ownership};

pub struct Profile<'a> {
    /// `None` for an eval suite.
    pub assessment: Option<&'a Assessment>,
    pub locations: &'a [AgentLocation],
    /// Its own, and those of the eval nodes that measure it.
    pub results: Vec<&'a Measurement>,
    pub ownership: Ownership,
    pub source: Option<&'a str>,
    /// Losing a name to an identical copy costs nothing.
    pub loses_to_another: bool,
    /// Worst first, without those that the user accepted.
    pub risks: Vec<&'a Risk>,
    /// What is new, if another tool changed it since the user last saw it.
    pub news: Option<String>,
    /// What its source has, if the last check found something newer.
    pub update: Option<&'a WaitingUpdate>,
    pub usage: Usage,
}

impl<'a> Profile<'a> {
    /// The assessment, if the user is the skill's author: only an author is told what to improve.
    pub fn own(&self) -> Option<&'a Assessment> {
        self.assessment.filter(|_| self.ownership == Ownership::Mine)
    }

    pub fn in_use(&self) -> impl Iterator<Item = &'a AgentLocation> + use<'a> {
        self.locations.iter().filter(|it| it.location.in_use)
    }

    /// The locations in this state, for agents that do not load the skill some other way.
    pub fn stuck(&self, state: LoadState) -> Vec<&'a AgentLocation> {
        let loads = |agent: &Option<String>| {
            self.in_use()
                .any(|it| it.location.agent == *agent && it.location.state == LoadState::Active)
        };
        self.in_use()
            .filter(|it| it.location.state == state && !loads(&it.location.agent))
            .collect()
    }

    pub fn shadowed(&self) -> Vec<&'a AgentLocation> {
        if self.loses_to_another { self.stuck(LoadState::Shadowed) } else { Vec::new() }
    }

    pub fn is_disabled(&self) -> bool {
        let mut read = self.in_use().filter(|it| it.location.agent.is_some()).peekable();
        read.peek().is_some() && read.all(|it| it.location.state == LoadState::Disabled)
    }

    pub fn worst_result(&self) -> Option<&'a Measurement> {
        self.results.iter().copied().rev().max_by_key(|result| result.freshness.verdict)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.worst_result()?.freshness.verdict)
    }
}

/// The agents' names, each once.
pub fn agent_names<'a>(locations: impl IntoIterator<Item = &'a AgentLocation>) -> Vec<String> {
    let mut names = Vec::new();
    for name in locations.into_iter().filter_map(|it| it.agent_name.as_ref()) {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    names
}
