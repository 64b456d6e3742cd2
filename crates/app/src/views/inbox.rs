use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::NextStep;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Inbox {
    /// Most urgent first; none is empty.
    pub groups: Vec<InboxGroup>,
    pub snoozed: Vec<InboxRow>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct InboxGroup {
    pub cause: Cause,
    pub title: String,
    pub rows: Vec<InboxRow>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Cause {
    /// An audit failure.
    Risk,
    Stale,
    Incomplete,
    WontLoad,
    /// An installed skill that another tool changed.
    Changed,
    /// A project whose generated files are out of step with its sources.
    Drift,
    /// An audit warning.
    Caution,
    /// A newer version that a check found.
    Update,
    /// A level that time alone is about to lower.
    Ageing,
    /// Goldens that wait for approval, void ones included.
    Review,
    Broken,
    Shadowed,
    OpenMiss,
    /// A link, folder or settings file that the scan could not read.
    Unreadable,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct InboxRow {
    /// For snoozing. It changes when the row has something new to say.
    pub key: String,
    pub cause: Cause,
    /// The page that `step` leads to. `None` for a path that is no skill: there is nothing to open.
    pub skill: Option<String>,
    /// The skill's name, or the path.
    pub name: String,
    pub step: NextStep,
    /// Seconds since 1970.
    pub snoozed_until: Option<i64>,
}
