//! What a skill can do, as facts without a verdict.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use skillmark_messages::{Join, tr};
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct Capabilities {
    /// It ships scripts, or runs something as it loads.
    pub runs_commands: bool,
    pub hooks: BTreeSet<AuditHook>,
    /// Run as the skill loads, before the model has read a word.
    pub inline_commands: BTreeSet<String>,
    pub hosts: BTreeSet<String>,
    /// Environment variables that its code reads.
    pub variables: BTreeSet<String>,
    /// Usable without a prompt.
    pub tools: BTreeSet<String>,
    /// Paths in the skill that are links to somewhere outside it.
    pub outside_links: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct AuditHook {
    /// Such as `PreToolUse`.
    pub event: String,
    /// The command, address or prompt.
    pub command: String,
}

impl Capabilities {
    /// Whole sentences, and at least one.
    pub fn summary(&self) -> Vec<String> {
        let events: BTreeSet<_> = self.hooks.iter().map(|hook| hook.event.clone()).collect();
        let lists = [
            ("audit-can-hook", &events),
            ("audit-can-run-on-load", &self.inline_commands),
            ("audit-can-contact", &self.hosts),
            ("audit-can-read", &self.variables),
            ("audit-can-use", &self.tools),
            ("audit-can-leave", &self.outside_links),
        ];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let lists = lists.map(|(key, names)| tr!(key, n = names.len(), list = listed(names)));
        let runs = self.runs_commands.then(|| tr!("audit-can-run"));
        let sentences: Vec<_> = runs.into_iter().chain(lists).collect();
        if sentences.is_empty() { vec![tr!("audit-can-nothing")] } else { sentences }
    }

    /// Phrases that can follow "adds", such as "a hook" and "the host x.example".
    pub fn added_since(&self, earlier: &Self) -> Vec<String> {
        let counts = [
            ("audit-adds-hooks", self.hooks.difference(&earlier.hooks).count()),
            (
                "audit-adds-inline",
                self.inline_commands.difference(&earlier.inline_commands).count(),
            ),
        ];
        let counts = counts.into_iter().filter(|(_, n)| *n > 0);
        let mut phrases: Vec<_> = counts.map(|(key, n)| tr!(key, n = n)).collect();
        if self.runs_commands && !earlier.runs_commands && phrases.is_empty() {
            phrases.push(tr!("audit-adds-code"));
        }
        for (key, now, before) in [
            ("audit-adds-hosts", &self.hosts, &earlier.hosts),
            ("audit-adds-variables", &self.variables, &earlier.variables),
            ("audit-adds-tools", &self.tools, &earlier.tools),
            ("audit-adds-links", &self.outside_links, &earlier.outside_links),
        ] {
            let new = now - before;
            phrases.extend((!new.is_empty()).then(|| tr!(key, n = new.len(), list = listed(&new))));
        }
        phrases
    }
}

fn listed(names: &BTreeSet<String>) -> String {
    const SHOWN: usize = 6;
    let shown: Vec<_> = names.iter().take(SHOWN).map(|name| crate::prose::excerpt(name)).collect();
    tr!("audit-list", list = shown.join_items(), more = names.len() - shown.len())
}
