//! Skills as a set.

mod near_miss;
mod plugin;
mod report;
mod views;

use std::collections::HashSet;

use skillmark_checks::collection::{find_overlaps, near_miss};
use skillmark_evidence::cases::CaseEditor;
use skillmark_skill::Skill;
use skillmark_skill::agents::LoadState;

use crate::App;
use crate::library::{Library, Placed, Scope, id_of};
pub(crate) use plugin::plugin_line;
pub use report::{CollectionOptions, CollectionReport, ReportedOverlap};
pub use skillmark_checks::collection::{PluginLine, USUAL_THRESHOLD};
pub use views::*;

const MOST_PAIRS: usize = 50;

impl App {
    /// The closest pairs among the skills that load somewhere.
    pub fn overlaps(&self) -> Overlaps {
        let library = Library::watched(self, &Scope::installed());
        let mut skills = library.place();
        let loads = |skill: &&Placed| {
            let mut locations = skill.placement.locations.iter();
            skill.found.stands_alone
                && locations.any(|it| it.in_use && it.state == LoadState::Active)
        };
        // A generated copy loads, and its source is what can be changed.
        let generated = library.generated();
        let loading = skills.iter().filter(loads).map(|skill| &*skill.found.real);
        let meant: HashSet<_> =
            loading.map(|it| generated.get(it).copied().unwrap_or(it)).collect();
        skills.retain(|skill| meant.contains(&*skill.found.real));
        // Skills with one name are copies, not rivals. The user's own speaks for them.
        skills.sort_by_key(|skill| skill.placement.read_only);
        let mut names = HashSet::new();
        skills.retain(|skill| names.insert(skill.name()));

        let found = find_overlaps(skills.iter().map(description), USUAL_THRESHOLD, MOST_PAIRS);
        let pairs = found.pairs.iter().map(|pair| {
            let (a, b) = (&skills[pair.a], &skills[pair.b]);
            OverlapPair { score: pair.score, a: side(a, b), b: side(b, a) }
        });
        Overlaps { pairs: pairs.collect(), omitted: found.omitted }
    }
}

fn description<'a>(skill: &Placed<'a>) -> &'a str {
    skill.assessment.description.as_deref().unwrap_or_default()
}

fn side(skill: &Placed, other: &Placed) -> OverlapSide {
    let query = near_miss(&other.assessment.name, description(other));
    let mut editor = CaseEditor::new(Skill::load(skill.found.dir()));
    let added = near_miss::is_among(&editor, &query);
    let mut attempt = || near_miss::add(&mut editor, skill.placement.read_only, &query);
    OverlapSide {
        id: id_of(&skill.found.real),
        name: skill.name(),
        description: description(skill).to_owned(),
        refusal: if added { None } else { attempt().err().map(|error| error.message) },
        near_miss: query,
        added,
    }
}
