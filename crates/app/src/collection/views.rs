use serde::Serialize;
use ts_rs::TS;

/// The installed skills whose descriptions compete for the same requests.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Overlaps {
    /// The most alike first.
    pub pairs: Vec<OverlapPair>,
    /// There are at least this many more.
    pub omitted: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct OverlapPair {
    /// The share of their words that the two have in common, up to 1.
    pub score: f64,
    pub a: OverlapSide,
    pub b: OverlapSide,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct OverlapSide {
    pub id: String,
    pub name: String,
    pub description: String,
    /// A request for the other skill, which should not fire this one.
    pub near_miss: String,
    /// This skill's triggers already have it.
    pub added: bool,
    /// Why it cannot be added, such as a plugin's cache.
    pub refusal: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct NearMissAdded {
    /// Its number in the history, for undo.
    pub operation: u64,
    pub summary: String,
    pub file: String,
    pub query: String,
}
