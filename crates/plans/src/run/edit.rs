//! Changes to a run, in memory.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::{Fields, PlanStatus, Run, id_of};
use crate::{Error, Result, TaskId, touches};

pub struct NewRun {
    pub topic: String,
    pub channel: String,
    pub plan: Option<String>,
    pub record: Option<String>,
}

pub enum RunEdit {
    Task(TaskId, Box<TaskPatch>),
    /// Questions and their answers. Earlier answers to other questions stay.
    Preflight(Vec<(&'static str, String)>),
    FinalReview,
    Pause(String),
    Resume,
}

/// `None` leaves a field as it is.
#[derive(Debug, Clone, Default)]
pub struct TaskPatch {
    pub name: Option<String>,
    pub status: Option<PlanStatus>,
    pub base: Option<String>,
    /// The base, if the task has none after this patch.
    pub default_base: Option<String>,
    pub commit: Option<String>,
    pub tier: Option<u8>,
    pub model: Option<String>,
    pub effort: Option<String>,
    pub flips: Option<bool>,
    pub reviewed: Option<bool>,
    pub needs: Option<Vec<String>>,
    pub offers: Option<Vec<String>>,
    pub touches: Option<Vec<String>>,
}

impl Run {
    pub fn new(NewRun { topic, channel, plan, record }: NewRun, now: Timestamp) -> Self {
        let mut fields = Fields::new();
        set(&mut fields, "schema", Some(1));
        set(&mut fields, "topic", Some(topic));
        set(&mut fields, "channel", Some(channel));
        set(&mut fields, "started", Some(stamp(now)));
        set(&mut fields, "plan", plan);
        set(&mut fields, "record", record);
        fields.insert("tasks".into(), json!([]));
        set(&mut fields, "updated", Some(stamp(now)));
        Self(fields)
    }

    pub fn edit(&mut self, edit: &RunEdit, now: Timestamp) -> Result<()> {
        match edit {
            RunEdit::Task(id, patch) => return self.patch_task(*id, patch),
            RunEdit::Preflight(answers) => {
                let earlier = self.0.get("preflight").and_then(Value::as_object);
                let mut all = earlier.cloned().unwrap_or_default();
                all.extend(answers.iter().map(|(key, answer)| (key.to_string(), json!(answer))));
                set(&mut self.0, "preflight", Some(all));
            }
            RunEdit::FinalReview => set(&mut self.0, "final_review", Some(stamp(now))),
            RunEdit::Pause(reason) => set(&mut self.0, "paused", Some(reason.as_str())),
            RunEdit::Resume => drop(self.0.shift_remove("paused")),
        }
        Ok(())
    }

    /// A run without `updated` belongs to scripts that would never move it on, and a stale one
    /// would show as idle time and cut the ledger short.
    pub(crate) fn note_write(&mut self, now: Timestamp) {
        if let Some(updated) = self.0.get_mut("updated") {
            *updated = stamp(now).into();
        }
    }

    fn patch_task(&mut self, id: TaskId, patch: &TaskPatch) -> Result<()> {
        if patch.name.is_none() && self.rows().iter().all(|row| id_of(row) != Some(id)) {
            let error = Error::bad_argument(tr!("plan-task-unknown", task = id));
            return Err(error.with_hint(tr!("plan-task-unknown-hint")));
        }
        if patch.flips == Some(true) {
            self.clear_flips();
        }
        patch.apply(self.row(id));
        Ok(())
    }

    pub(super) fn clear_flips(&mut self) {
        for row in self.rows().iter_mut().filter_map(Value::as_object_mut) {
            row.shift_remove("flips");
        }
    }

    pub(super) fn rows(&mut self) -> &mut Vec<Value> {
        let tasks = self.0.entry("tasks").or_insert(Value::Null);
        if !tasks.is_array() {
            *tasks = json!([]);
        }
        tasks.as_array_mut().expect("it is a list by now")
    }

    /// It is made, in its place, if it is new.
    pub(super) fn row(&mut self, id: TaskId) -> &mut Fields {
        let rows = self.rows();
        rows.sort_by_key(id_of);
        let index = rows.partition_point(|row| id_of(row) < Some(id));
        if rows.get(index).and_then(id_of) != Some(id) {
            rows.insert(index, json!({ "id": id, "status": PlanStatus::Todo }));
        }
        rows[index].as_object_mut().expect("a row with an id is an object")
    }
}

impl TaskPatch {
    pub(super) fn apply(&self, row: &mut Fields) {
        let has_base = row.get("base").and_then(Value::as_str).is_some_and(|it| !it.is_empty());
        let default_base = self.default_base.as_deref().filter(|_| !has_base);
        set(row, "status", self.status.map(PlanStatus::word));
        set(row, "name", self.name.as_deref());
        set(row, "base", self.base.as_deref().or(default_base));
        set(row, "commit", self.commit.as_deref());
        set(row, "tier", self.tier);
        set(row, "model", self.model.as_deref());
        set(row, "effort", self.effort.as_deref());
        set(row, "flips", self.flips);
        set(row, "reviewed", self.reviewed);
        set(row, "needs", sorted(&self.needs, str::to_owned));
        set(row, "offers", sorted(&self.offers, str::to_owned));
        set(row, "touches", sorted(&self.touches, touches::normalise));
    }
}

/// `false` and an empty list are written by leaving the key out.
pub(super) fn set(fields: &mut Fields, key: &str, value: Option<impl Into<Value>>) {
    let Some(value) = value.map(Into::into) else { return };
    if value == false || value.as_array().is_some_and(Vec::is_empty) {
        fields.shift_remove(key);
    } else {
        fields.insert(key.to_owned(), value);
    }
}

fn sorted(list: &Option<Vec<String>>, spell: fn(&str) -> String) -> Option<Vec<String>> {
    let items = list.as_ref()?.iter().map(|item| spell(item)).filter(|item| !item.is_empty());
    Some(items.collect::<BTreeSet<_>>().into_iter().collect())
}

fn stamp(time: Timestamp) -> String {
    format!("{time:.0}")
}
