//! Checks on `plan`'s arguments. Scripts pass empty values freely, and those change nothing.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use skillmark_app::plans::{PlanStatus, TaskId, digits};
use skillmark_app::tr;
use skillmark_messages::Join;

type Checked<T> = Result<T, String>;

pub fn text(value: &str) -> Checked<String> {
    if value.starts_with("--") {
        return Err(tr!("plan-value-flag"));
    }
    if value.contains(char::is_control) {
        return Err(tr!("plan-value-control"));
    }
    Ok(value.to_owned())
}

pub fn filled(value: &str) -> Checked<String> {
    if value.trim().is_empty() { Err(tr!("plan-value-empty")) } else { text(value) }
}

pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| text(&path.to_string_lossy()).map(|_| path))
}

pub fn task_id(value: &str) -> Checked<TaskId> {
    // Beyond this, programs that read JSON numbers as doubles would round it.
    const LARGEST: TaskId = 1 << 53;
    digits(value).filter(|id| (1..LARGEST).contains(id)).ok_or_else(|| tr!("plan-value-id"))
}

pub fn status(value: &str) -> Checked<String> {
    one_of(value, &PlanStatus::SETTABLE.map(PlanStatus::word))
}

pub fn tier(value: &str) -> Checked<String> {
    one_of(value, &["0", "1", "2", "3"])
}

pub fn effort(value: &str) -> Checked<String> {
    one_of(value, &["low", "medium", "high"])
}

fn one_of(value: &str, choices: &[&str]) -> Checked<String> {
    if value.is_empty() || choices.contains(&value) {
        return Ok(value.to_owned());
    }
    Err(tr!("plan-value-choice", choices = choices.join_items()))
}

pub fn given(value: Option<String>) -> Option<String> {
    value.filter(|it| !it.is_empty())
}

/// Split at spaces, or at `|` alone if there is one, so that a path can hold a space.
pub fn list(value: Option<String>) -> Option<Vec<String>> {
    let value = value?;
    let separator = if value.contains('|') { '|' } else { ' ' };
    Some(value.split(separator).map(|item| item.trim().to_owned()).collect())
}
