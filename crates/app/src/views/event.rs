use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ScanProgress;
use crate::plans::PlanNotice;

/// A fact about the product, from the watcher or from an action.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum CoreEvent {
    ScanProgressed {
        scan: ScanProgress,
    },
    /// Cards, pages or Inbox rows have changed.
    LibraryChanged,
    /// More bodies can be searched, so a search may have more hits.
    SearchExtended,
    SettingsChanged,
    /// A job has started, finished a trial, ended or been dismissed.
    RunsChanged,
    /// A source was added, fetched or removed, or a fetch has started or ended.
    SourcesChanged,
    /// An added project's run, its plan or its archive has changed.
    PlansChanged,
    /// A task has become blocked, or a run has finished. Sent once for each.
    PlanNoticed {
        notice: PlanNotice,
    },
    /// Results have stopped being current. Sent once for each such change.
    WentStale {
        alert: Alert,
    },
    /// Installed skills have gained a risk. Sent once for each.
    GainedRisk {
        alert: Alert,
    },
    /// Time alone has lowered skills' levels. Sent once for each.
    LevelDropped {
        alert: Alert,
    },
}

/// A notification's words. They are plain text: escape them for a server that reads markup.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Alert {
    pub title: String,
    pub body: String,
    /// The page to open. `None` for a summary, which opens the Inbox.
    pub skill: Option<String>,
}

/// An error as the window gets it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct UiError {
    pub code: ErrorCode,
    pub message: String,
    /// What to do next.
    pub hint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ErrorCode {
    NotFound,
    /// The request or a file that it names is not usable.
    Invalid,
    /// It is understood, and not allowed.
    Refused,
    /// A file changed while the person was looking at it.
    Changed,
    WrongPassphrase,
    Io,
}
