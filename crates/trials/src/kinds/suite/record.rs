//! ACED's fields of a result record, and ours beside them.

use serde_json::{Map, Value, json};

use super::judge::NOTHING;
use super::{Suite, SuiteCase, SuiteShape, SuiteSummary};

pub(super) fn fields(suite: &Suite, summary: &SuiteSummary) -> Map<String, Value> {
    let fields = [
        ("target", json!(summary.target)),
        ("suite", json!(summary.suite)),
        ("pass_rate", json!(summary.pass_rate)),
        ("scoring_model", json!(summary.scoring_model)),
        ("headline", json!(summary.headline())),
        ("scenarios", summary.cases.iter().map(entry).collect()),
        ("outlines", json!(summary.outlines)),
        ("unmeasured", json!(summary.unmeasured)),
        ("scenario_hashes", json!(suite.scenario_hashes)),
    ];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn entry(case: &SuiteCase) -> Value {
    let mut entry = json!({ "name": case.name, "layer": case.layer, "pass": case.pass });
    if let Some(row) = case.row {
        entry["row"] = row.into();
    }
    if case.shape == SuiteShape::Trigger {
        (entry["invoke"], entry["expected"]) = (json!(case.invoke), json!(case.expected));
    }
    if case.shape == SuiteShape::Rubric {
        let dimensions = case
            .dimensions
            .iter()
            .map(|it| json!({ "name": it.name, "score": points(it.score), "max": points(it.max) }));
        entry["dimensions"] = dimensions.collect();
        for (key, value) in
            [("total", case.total), ("max", case.max), ("threshold", case.threshold)]
        {
            entry[key] = value.map_or(Value::Null, points);
        }
    }
    for (key, text) in [("what_worked", &case.what_worked), ("what_failed", &case.what_failed)] {
        entry[key] = if text.trim().is_empty() { NOTHING } else { text.trim() }.into();
    }
    entry
}

/// `3`, not `3.0`, for readers that expect whole points.
fn points(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}
