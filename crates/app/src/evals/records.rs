//! The result record that a finished run leaves with its skill.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::{Map, Value, json};
use skillmark_evidence::results::{FOLDER, LATEST_JSON, TASKS};
use skillmark_trials::runner::{Archive, Conclusion};

use crate::authoring::Workbench;
use crate::library::Entry;
use crate::{App, Result, replanning, shown, tr};

const LONGEST_MODEL_NAME: usize = 100;

pub(super) struct Record {
    pub file: String,
    pub full: Value,
    /// For task evals, what `latest.json` says.
    latest: Option<Value>,
}

impl Record {
    pub fn of(archive: &Archive, conclusion: &Conclusion, owed: u32, now: Timestamp) -> Self {
        let (meta, provenance) = (&archive.meta, &archive.meta.provenance);
        let (agent, judge) = (&provenance.agent, &provenance.judge);
        let model = meta.model_resolved.as_ref().or(agent.model.as_ref());
        let counted = archive.counted();
        let reused: Vec<_> = counted.iter().flat_map(|row| &row.trial.reused_from).collect();
        let mut full = json!({
            "kind": meta.kind,
            "run_at": format!("{now:.3}"),
            "host": agent.host,
            "host_version": agent.host_version,
            "backend": agent.backend,
            "model": model,
            "lists_descriptions": agent.lists_descriptions,
            "judge": { "host": judge.host, "model": judge.model },
            "prompts": meta.prompts,
            "run_id": meta.run_id,
            "missing_trials": owed,
            "reused": { "trials": reused.len(), "runs": BTreeSet::from_iter(reused) },
        });
        for (key, value) in &conclusion.record_fields {
            if full.get(key).is_none() {
                full[key] = value.clone();
            }
        }
        full["evaluated"] = json!(provenance.evaluated);
        full["cases"] = json!(conclusion.cases);
        let name =
            [&*meta.kind, &agent.host, model.map_or("default", String::as_str)].map(file_part);
        Self {
            file: format!("{FOLDER}/{}.json", name.join("-")),
            latest: (meta.kind == TASKS).then(|| as_latest(full.clone())),
            full,
        }
    }

    /// The fields that `--json` prints.
    pub fn into_answer(self) -> Map<String, Value> {
        self.latest.unwrap_or(self.full).as_object().cloned().unwrap_or_default()
    }

    fn files(&self) -> impl Iterator<Item = (&str, &Value)> {
        let latest = self.latest.as_ref().map(|latest| (LATEST_JSON, latest));
        [(self.file.as_str(), &self.full)].into_iter().chain(latest)
    }
}

impl App {
    /// Where it went, and why, if that is not the skill's folder.
    pub(super) fn write_record(
        &self,
        id: &str,
        record: &Record,
    ) -> Result<(String, Option<String>)> {
        let entry = self.entry(id)?;
        let note = if self.is_read_only(&entry) {
            tr!("run-kept-read-only")
        } else {
            match self.write_into_skill(&entry, record) {
                Ok(()) => return Ok((shown(&entry.dir.join(&record.file)), None)),
                Err(error) => tr!("run-kept-unwritable", cause = error.message),
            }
        };
        self.data.results.update(|results| {
            let kept = results.records.entry(entry.card.path).or_default();
            kept.extend(record.files().map(|(file, value)| (file.to_owned(), value.clone())));
            Ok(())
        })?;
        self.rescan();
        Ok((shown(&self.data.results.path), Some(note)))
    }

    fn write_into_skill(&self, entry: &Entry, record: &Record) -> Result<()> {
        replanning(|| {
            let mut bench = Workbench::at(&entry.dir);
            for (file, value) in record.files() {
                bench.write_bytes(file, format!("{value:#}\n").into_bytes())?;
            }
            let summary = tr!("run-recorded", file = &record.file, skill = &entry.card.name);
            self.commit(&bench, "result", summary).map(drop)
        })
    }
}

/// The standard calls the host `harness`, and has `cases` as a count.
fn as_latest(mut record: Value) -> Value {
    let listed = |key| record[key].as_array().map(Vec::len);
    let count = listed("per_case").or(listed("cases"));
    record["harness"] = record["host"].clone();
    record["case_hashes"] = std::mem::replace(&mut record["cases"], json!(count));
    record
}

/// A model's name may hold `/`, `:` and brackets.
pub(super) fn file_part(name: &str) -> String {
    let plain = |it: char| if it.is_ascii_alphanumeric() || "._-".contains(it) { it } else { '_' };
    name.chars().map(plain).take(LONGEST_MODEL_NAME).collect()
}
