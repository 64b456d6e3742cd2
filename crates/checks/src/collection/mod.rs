//! Rules over a set of skills: the size of their listing, their overlaps, and their plugin.

mod budget;
mod near_miss;
mod overlap;
mod plugin;
mod words;

pub use budget::{Budget, ListingSize, SizedSkill, Truncation};
pub use near_miss::near_miss;
pub use overlap::{Overlap, OverlapSearch, USUAL_THRESHOLD, find_overlaps, overlaps_between};
pub use plugin::{Duplicates, Helper, PluginFiles, PluginFinding, PluginLine, is_helper};

/// What the rules need of one skill.
#[derive(Debug, Clone, Default)]
pub struct Member {
    pub name: String,
    pub path: String,
    pub description: String,
    pub when_to_use: String,
}
