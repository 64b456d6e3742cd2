//! Two skills with one name, in an agent that loads only one of them.

use std::path::PathBuf;

use skillmark_messages::tr;

use super::{LoadState, Placement};

/// A location's bid for a name.
pub(super) struct Claim {
    pub agent: usize,
    pub name: String,
    /// The lowest wins.
    pub rank: usize,
    /// `None` for a claim that holds in every project.
    pub project: Option<PathBuf>,
    pub skill: usize,
    pub location: usize,
}

pub(super) fn settle(mut claims: Vec<Claim>, placements: &mut [Placement]) {
    claims.sort_by(|a, b| (a.agent, &a.name, a.rank).cmp(&(b.agent, &b.name, b.rank)));
    for rivals in claims.chunk_by(|a, b| a.agent == b.agent && a.name == b.name) {
        for claim in rivals {
            let holds_wherever =
                |rival: &&Claim| rival.project.is_none() || rival.project == claim.project;
            let is_other = |rival: &&Claim| rival.skill != claim.skill;
            let path_of = |rival: &Claim| {
                placements[rival.skill].locations[rival.location].path.display().to_string()
            };
            let stronger = || rivals.iter().take_while(|rival| rival.rank < claim.rank);
            // One folder behind two links loads once, and so does not shadow itself.
            let winner = stronger().find(holds_wherever).filter(is_other);
            let in_some_project = || stronger().filter(is_other).find(|_| claim.project.is_none());
            let equal = || {
                rivals.iter().filter(is_other).filter(holds_wherever).find(|r| r.rank == claim.rank)
            };
            let reason = winner
                .map(|winner| tr!("shadowed-by", path = path_of(winner)))
                .or_else(|| {
                    Some(tr!("caveat-shadowed-in-project", path = path_of(in_some_project()?)))
                })
                .or_else(|| Some(tr!("caveat-same-name", path = path_of(equal()?))));

            let placement = &mut placements[claim.skill];
            let location = &mut placement.locations[claim.location];
            location.reason = reason.or(location.reason.take());
            if let Some(winner) = winner {
                location.state = LoadState::Shadowed;
                placement.shadowed_by.extend(location.in_use.then_some(winner.skill));
            }
        }
    }
}
