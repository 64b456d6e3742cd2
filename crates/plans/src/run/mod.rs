//! The state of a run. It stays a JSON document, so that other tools' keys outlive our edits.

mod edit;
mod import;
mod task;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Map, Value};
use skillmark_messages::tr;

pub use edit::{NewRun, RunEdit, TaskPatch};
pub use import::{Imported, Renamed};
pub use task::{PlanStatus, PlanTask};

use crate::TaskId;

type Fields = Map<String, Value>;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Run(Fields);

impl Run {
    /// Fails with the cause. Only what no command could work around is refused.
    pub fn parse(text: &str) -> Result<Self, String> {
        let Value::Object(fields) = serde_json::from_str(text).map_err(|it| it.to_string())? else {
            return Err(tr!("plan-corrupt-not-object"));
        };
        let rows = match fields.get("tasks") {
            None | Some(Value::Null) => &[][..],
            Some(Value::Array(rows)) => rows,
            Some(_) => return Err(tr!("plan-corrupt-tasks")),
        };
        match rows.iter().position(|row| id_of(row).is_none()) {
            Some(index) => Err(tr!("plan-corrupt-task", position = index + 1)),
            None => Ok(Self(fields)),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        format!("{:#}\n", Value::Object(self.0.clone()))
    }

    pub fn topic(&self) -> &str {
        self.text("topic").unwrap_or_default()
    }

    pub fn channel(&self) -> &str {
        self.text("channel").unwrap_or_default()
    }

    pub fn plan(&self) -> Option<&str> {
        self.text("plan")
    }

    /// The plan that was named at the start, or else the one imported last.
    pub fn plan_in_use(&self) -> Option<&str> {
        self.plan().or(self.text("imported_from"))
    }

    pub fn record(&self) -> Option<&str> {
        self.text("record")
    }

    /// The reason for a pause.
    pub fn paused(&self) -> Option<&str> {
        self.text("paused")
    }

    pub fn started(&self) -> Option<Timestamp> {
        self.time("started")
    }

    pub fn updated(&self) -> Option<Timestamp> {
        self.time("updated")
    }

    pub fn final_review(&self) -> Option<Timestamp> {
        self.time("final_review")
    }

    /// The questions and their answers, in the file's order.
    pub fn preflight(&self) -> impl Iterator<Item = (&str, &str)> {
        let answers = self.0.get("preflight").and_then(Value::as_object).into_iter().flatten();
        answers.filter_map(|(question, answer)| Some((question.as_str(), answer.as_str()?)))
    }

    pub fn answer(&self, question: &str) -> Option<&str> {
        self.preflight().find(|(it, _)| *it == question).map(|(_, answer)| answer)
    }

    /// Sorted by id.
    pub fn tasks(&self) -> Vec<PlanTask> {
        let rows = self.0.get("tasks").and_then(Value::as_array).into_iter().flatten();
        let mut tasks: Vec<_> = rows.filter_map(PlanTask::of).collect();
        tasks.sort_by_key(|task| task.id);
        tasks
    }

    pub fn is_finished(&self) -> bool {
        let tasks = self.tasks();
        !tasks.is_empty() && tasks.iter().all(|task| task.status == PlanStatus::Done)
    }

    /// Whether both are states of one run.
    pub fn is_same_run(&self, other: &Self) -> bool {
        ["started", "topic"].iter().all(|key| self.text(key) == other.text(key))
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str().filter(|text| !text.is_empty())
    }

    fn time(&self, key: &str) -> Option<Timestamp> {
        self.text(key)?.parse().ok()
    }
}

fn id_of(row: &Value) -> Option<TaskId> {
    whole(&row["id"])
}

/// Some writers spell 2 as `2.0`.
fn whole(number: &Value) -> Option<u64> {
    let float = number.as_f64().filter(|it| it.fract() == 0.0 && *it >= 0.0);
    number.as_u64().or(float.map(|it| it as u64))
}
