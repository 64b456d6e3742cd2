//! Misses in a Freedom ledger: JSON lines, one for each time that a skill ran.

use std::collections::HashSet;

use jiff::Timestamp;
use serde_json::Value;

use super::write::one_line;
use super::{MissLog, NewMiss};
use crate::json::text_field;
use crate::time;

const CORRECTIONS: [&str; 3] = ["redirect", "correction", "rescue"];
const ERRORS_QUOTED: usize = 2;
const LONGEST_TEXT: usize = 300;

/// Takes each run once, across ledgers and across imports.
pub struct LedgerImport {
    known: HashSet<String>,
    pub misses: Vec<NewMiss>,
    /// Lines that are not JSON objects with an id.
    pub bad_lines: usize,
}

impl LedgerImport {
    pub fn new(log: &MissLog) -> Self {
        let known = log.entries.iter().map(|miss| miss.source.clone()).collect();
        Self { known, misses: Vec::new(), bad_lines: 0 }
    }

    pub fn read(&mut self, ledger: &str, skill: &str, now: Timestamp) {
        for line in ledger.lines().filter(|line| !line.trim().is_empty()) {
            let run: Value = serde_json::from_str(line).unwrap_or_default();
            let Some(id) = text_field(&run, "id").or(run["id"].as_number().map(|n| n.to_string()))
            else {
                self.bad_lines += 1;
                continue;
            };
            let source = one_line(&format!("freedom-ledger {id}"));
            let is_ours = text_field(&run, "skill").is_none_or(|name| name == skill);
            if let Some(what) = what_went_wrong(&run).filter(|_| is_ours)
                && self.known.insert(source.clone())
            {
                // A miss that is dated ahead would never age.
                let date = run["started"].as_str().and_then(time::parse).unwrap_or(now).min(now);
                self.misses.push(NewMiss { date, what, source, ..NewMiss::default() });
            }
        }
    }
}

fn what_went_wrong(run: &Value) -> Option<String> {
    let items = |key| run[key].as_array().into_iter().flatten();
    let failure = (word(run, "outcome") == "failed").then(|| {
        let error = |it: &Value| it.as_str().map(str::to_owned).or(text_field(it, "message"));
        let errors: Vec<_> = items("errors").filter_map(error).take(ERRORS_QUOTED).collect();
        labelled("failed", Some(errors.join("; ")))
    });
    let corrections = items("interventions").filter_map(|step| {
        let kind = CORRECTIONS.into_iter().find(|kind| *kind == word(step, "kind"))?;
        Some(labelled(kind, text_field(step, "note").or(text_field(step, "what"))))
    });
    let parts: Vec<_> = failure.into_iter().chain(corrections).collect();
    (!parts.is_empty()).then(|| one_line(&parts.join("; ")).chars().take(LONGEST_TEXT).collect())
}

fn word(object: &Value, key: &str) -> String {
    text_field(object, key).unwrap_or_default().to_lowercase()
}

fn labelled(label: &str, text: Option<String>) -> String {
    text.filter(|it| !it.is_empty()).map_or(label.to_owned(), |text| format!("{label}: {text}"))
}
