//! Whether a result still describes the files on disk.

mod inputs;

use serde::{Deserialize, Serialize};
use skillmark_messages::{Join, tr};
use ts_rs::TS;

pub use inputs::{Input, InputKind};
pub(crate) use inputs::{Tolerance, read_inputs};

/// Ordered from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Verdict {
    /// Everything the result rests on is unchanged.
    Current,
    /// There is no result, or it is not tied to these files.
    Absent,
    /// The scores stand, but no longer cover every case.
    Incomplete,
    /// No score can be trusted.
    Stale,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Freshness {
    pub verdict: Verdict,
    /// One line.
    pub reason: String,
    /// The inputs behind a `stale` or `incomplete` verdict.
    pub moved: Vec<Moved>,
    /// What qualifies the verdict, such as files that the result does not cover.
    pub notes: Vec<String>,
}

/// An input that is no longer what was measured.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Moved {
    /// A relative path, or a case's id.
    pub path: String,
    pub change: Change,
    /// `change` in words.
    pub why: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Change {
    Edited,
    /// A folder whose list of names differs.
    Relisted,
    Added,
    Missing,
    Unreadable,
    CaseAdded,
    CaseChanged,
}

impl Verdict {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Current => "current",
            Self::Absent => "absent",
            Self::Incomplete => "incomplete",
            Self::Stale => "stale",
        }
    }

    pub fn label(self) -> String {
        tr!(&format!("verdict-{}", self.as_str()))
    }
}

impl Freshness {
    /// The one decision, for every kind of record: a moved subject outweighs moved cases.
    pub(crate) fn judge(subject: Vec<Moved>, cases: Vec<Moved>, notes: Vec<String>) -> Self {
        let (verdict, moved) = match (subject.is_empty(), cases.is_empty()) {
            (false, _) => (Verdict::Stale, subject),
            (true, false) => (Verdict::Incomplete, cases),
            (true, true) => (Verdict::Current, Vec::new()),
        };
        Self { verdict, reason: reason(&moved), moved, notes }
    }

    pub fn absent(reason: String) -> Self {
        Self { verdict: Verdict::Absent, reason, moved: Vec::new(), notes: Vec::new() }
    }
}

/// Names the first input that moved. A folder only echoes its files, so a file is preferred.
fn reason(moved: &[Moved]) -> String {
    let files: Vec<_> = moved.iter().filter(|moved| moved.change != Change::Relisted).collect();
    let Some(first) = files.first().copied().or(moved.first()) else { return tr!("fresh-current") };
    let key = match first.change {
        Change::Edited | Change::Relisted => "fresh-edited",
        Change::Added => "fresh-added",
        Change::Missing => "fresh-missing",
        Change::Unreadable => "fresh-unreadable",
        Change::CaseAdded => "fresh-case-added",
        Change::CaseChanged => "fresh-case-changed",
    };
    let sentence = tr!(key, path = &first.path);
    tr!("fresh-with-others", first = sentence, others = files.len().saturating_sub(1))
}

impl Moved {
    pub(crate) fn new(path: &str, change: Change) -> Self {
        let why = match change {
            Change::Edited | Change::Relisted => tr!("moved-content"),
            Change::Added => tr!("moved-added"),
            Change::Missing => tr!("moved-missing"),
            Change::Unreadable => tr!("moved-unreadable"),
            Change::CaseAdded => tr!("moved-case-added"),
            Change::CaseChanged => tr!("moved-case-changed"),
        };
        Self { path: if path.is_empty() { "." } else { path }.to_owned(), change, why }
    }
}

/// The first few of `names`, for a sentence.
pub(crate) fn some_of(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<_> = names.iter().take(SHOWN).map(AsRef::as_ref).collect();
    tr!("some-of", names = shown.join_items(), others = names.len() - shown.len())
}
