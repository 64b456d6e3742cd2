use serde::Serialize;
use ts_rs::TS;

use super::FileAction;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct HistoryPage {
    /// Newest first.
    pub changes: Vec<PastChange>,
    pub problems: Vec<String>,
    /// A change and its backups are kept for this many days…
    pub kept_days: u32,
    /// …and this many of the newest for good.
    pub kept_changes: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PastChange {
    pub id: u64,
    /// Seconds since 1970.
    pub time: i64,
    pub summary: String,
    pub files: Vec<(String, FileAction)>,
    pub undone_by: Option<u64>,
    /// Why it can never be undone. A later edit stops an undo too, but shows only on trying.
    pub final_because: Option<String>,
}
