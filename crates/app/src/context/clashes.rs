//! Which of several skills with one name the agent uses, and why.

use std::collections::BTreeMap;

use skillmark_skill::agents::{CODEX, LoadState, Scope};

use super::sight::{Met, Sight};
use super::{ContextClash, ContextCopy};
use crate::{shown, tr};

pub(super) fn of(sight: &Sight) -> Vec<ContextClash> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for skill in sight.loaded.iter().chain(&sight.outranked) {
        by_name.entry(&skill.name).or_default().push(skill);
    }
    by_name.values().filter(|copies| copies.len() > 1).map(|copies| clash(sight, copies)).collect()
}

/// `copies` opens with one that loads.
fn clash(sight: &Sight, copies: &[&Met]) -> ContextClash {
    let agent = &sight.agent.rules.name;
    let (first, rest) = (copies[0], &copies[1..]);
    let is_outranked = |other: &&Met| {
        other.location.state == LoadState::Shadowed
            || other.location.project != first.location.project
    };
    let has_winner = sight.agent.rules.first_wins && rest.iter().all(is_outranked);
    let (winner, loser) = (first.location.scope, rest[0].location.scope);
    let reason = if has_winner && winner != loser {
        tr!("context-clash-won", agent = agent, winner = word(winner), loser = word(loser))
    } else if has_winner {
        tr!("context-clash-won-by-folder", agent = agent)
    } else if sight.agent.rules.id == CODEX {
        tr!("context-clash-all-listed", agent = agent)
    } else {
        tr!("context-clash-no-rule", agent = agent)
    };
    let copy = |skill: &&Met| ContextCopy { id: skill.id(), path: shown(&skill.location.path) };
    ContextClash {
        name: first.name.clone(),
        winner: has_winner.then(|| copy(&first)),
        others: if has_winner { rest } else { copies }.iter().map(copy).collect(),
        reason,
    }
}

fn word(scope: Scope) -> &'static str {
    match scope {
        Scope::Managed => "managed",
        Scope::Project => "project",
        Scope::User | Scope::Plugin | Scope::Bundled | Scope::Folder => "user",
    }
}
