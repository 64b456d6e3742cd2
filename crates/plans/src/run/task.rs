use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{TaskId, touches};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum PlanStatus {
    Todo,
    Active,
    Review,
    Done,
    Blocked,
    /// A word that another tool wrote. Such a task is never offered as ready.
    Unknown,
}

impl PlanStatus {
    pub const SETTABLE: [Self; 5] =
        [Self::Todo, Self::Active, Self::Review, Self::Done, Self::Blocked];

    pub fn named(word: &str) -> Option<Self> {
        Self::SETTABLE.into_iter().find(|status| status.word() == word)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Todo => "todo",
            Self::Active => "active",
            Self::Review => "review",
            Self::Done => "done",
            Self::Blocked => "blocked",
            Self::Unknown => "unknown",
        }
    }

    /// Someone has its files in hand.
    pub fn is_in_flight(self) -> bool {
        matches!(self, Self::Active | Self::Review)
    }
}

/// One row of a run, as far as it can be understood.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanTask {
    pub id: TaskId,
    pub status: PlanStatus,
    pub name: String,
    pub base: Option<String>,
    pub commit: Option<String>,
    pub tier: Option<u64>,
    pub model: Option<String>,
    pub effort: Option<String>,
    pub flips: bool,
    pub reviewed: bool,
    /// It is done, deserves a review and has had none.
    pub owes_review: bool,
    pub needs: Vec<String>,
    pub offers: Vec<String>,
    pub touches: Vec<String>,
}

impl PlanTask {
    pub(super) fn of(row: &Value) -> Option<Self> {
        let text = |key: &str| row[key].as_str().filter(|it| !it.is_empty()).map(str::to_owned);
        let list = |key: &str| row[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        let status = PlanStatus::named(row["status"].as_str().unwrap_or("todo"));
        let status = status.unwrap_or(PlanStatus::Unknown);
        let (tier, reviewed) = (super::whole(&row["tier"]), row["reviewed"] == true);
        Some(Self {
            id: super::id_of(row)?,
            status,
            name: text("name").unwrap_or_default(),
            base: text("base"),
            commit: text("commit"),
            tier,
            model: text("model"),
            effort: text("effort"),
            flips: row["flips"] == true,
            reviewed,
            owes_review: status == PlanStatus::Done && tier >= Some(1) && !reviewed,
            needs: list("needs").map(str::to_owned).collect(),
            offers: list("offers").map(str::to_owned).collect(),
            touches: list("touches").map(touches::normalise).filter(|it| !it.is_empty()).collect(),
        })
    }
}
