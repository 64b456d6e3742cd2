//! Result records: what a measurement found, under which conditions, and what it rests on.

mod basis;
pub mod imports;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::{Translations, tr};
use skillmark_skill::{Skill, paths, subpath};
use ts_rs::TS;

use crate::cases::Cases;
use crate::freshness::{Freshness, Verdict};
use crate::goldens::Golden;
use crate::json::{self, BrokenFile, text_field};
use crate::node::SuiteStanding;
use crate::time;
pub use basis::{CaseHash, case_hashes, subject_inputs};

pub const FOLDER: &str = "evals/results";
/// The kind of record that `latest.json` is derived from.
pub const TASKS: &str = "tasks";
pub const BEHAVIOUR: &str = "behaviour";
pub const TRIGGERS: &str = "triggers";
pub const PROBE: &str = "probe";
pub const GAIN: &str = "gain";
const KINDS: [&str; 5] = [TASKS, TRIGGERS, GAIN, PROBE, BEHAVIOUR];
/// The field of a record that has its English `headline` in the other languages.
pub const HEADLINE_TRANSLATIONS: &str = "headline_i18n";
pub const LATEST_JSON: &str = "evals/results/latest.json";

/// One skill's records that lie outside its folder, by the path that each would have in it.
pub type KeptRecords = BTreeMap<String, Value>;

/// A record as it reads, with its verdict. What the record does not state is `None`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Measurement {
    /// The record's file, relative to the skill or, for a suite, to the repository.
    pub file: String,
    /// `tasks`, `triggers`, `suite`, …
    pub kind: String,
    pub host: Option<String>,
    pub model: Option<String>,
    /// As written; see [`crate::time::parse`].
    pub run_at: Option<String>,
    /// From 0 to 1, with the skill.
    pub pass_rate: Option<f64>,
    /// From 0 to 1, without the skill.
    pub baseline_rate: Option<f64>,
    /// What it found in one line, for kinds that have no pass rate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub headline: Option<String>,
    /// Whether it passed, for a kind that is a gate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub passes_gate: Option<bool>,
    /// Runs on each side.
    pub runs: Option<u32>,
    /// Invented for an example, not measured.
    pub sample: bool,
    pub freshness: Freshness,
    /// For an eval node's record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub suite: Option<SuiteStanding>,
}

/// The records in a skill's `evals/results/`.
#[derive(Debug, Clone, Default)]
pub struct Results {
    /// `latest.json`, which the level rules read. `None` when there is no such file.
    pub latest: Option<Result<Measurement, BrokenFile>>,
    /// The newest record of each kind.
    pub newest: Vec<Measurement>,
    /// Records that could not be read, `latest.json` included.
    pub broken: Vec<BrokenFile>,
}

impl Results {
    /// `kept` is by each skill's real folder. Of two records with one name, the newer counts.
    pub fn read(
        skill: &Skill,
        cases: &Cases,
        goldens: &[Golden],
        kept: &BTreeMap<String, KeptRecords>,
    ) -> Self {
        let mut results = Self::default();
        let mut records = Vec::new();
        for file in record_files(skill) {
            match read_record(skill, file) {
                Ok(record) => records.push(Record { file, value: record, is_kept: false }),
                Err(broken) => {
                    if file == LATEST_JSON {
                        results.latest = Some(Err(broken.clone()));
                    }
                    results.broken.push(broken);
                }
            }
        }
        let real = (!kept.is_empty()).then(|| paths::real(&skill.dir).ok()).flatten();
        let kept = real.and_then(|real| kept.get(real.to_str()?)).into_iter().flatten();
        records.extend(kept.map(|(file, it)| Record { file, value: it.clone(), is_kept: true }));
        // On a tie, the full record wins over the `latest.json` that was derived from it.
        records.sort_by_cached_key(|it| {
            let instant = run_at(&it.value).and_then(|at| time::parse(&at));
            (Reverse(instant), it.file == LATEST_JSON, it.file)
        });

        let measure = |kind: &str, Record { file, value, is_kept }: &Record| {
            let mut freshness = basis::freshness(value, kind, skill, cases, goldens);
            freshness.notes.extend(is_kept.then(|| tr!("note-kept-record")));
            Measurement::new(file, kind, value, freshness)
        };
        let latest = records.iter().find(|record| record.file == LATEST_JSON);
        results.latest = latest.map(|it| Ok(measure(TASKS, it))).or(results.latest);
        let mut newest = BTreeMap::new();
        for record in &records {
            let Some(kind) = kind_of(record.file, &record.value) else { continue };
            newest.entry(kind).or_insert_with_key(|kind| match &results.latest {
                Some(Ok(latest)) if record.file == LATEST_JSON => latest.clone(),
                _ => measure(kind, record),
            });
        }
        results.newest = newest.into_values().collect();
        results
    }

    /// The worst verdict among the newest records. `None` when nothing was measured.
    pub fn verdict(&self) -> Option<Verdict> {
        self.newest.iter().map(|result| result.freshness.verdict).max()
    }
}

struct Record<'a> {
    file: &'a str,
    value: Value,
    is_kept: bool,
}

fn record_files(skill: &Skill) -> Vec<&str> {
    let listed = skill.files_in(FOLDER).iter().map(|file| file.path.as_str());
    let unlisted = skill.gaps.iter().map(|gap| gap.path.as_str());
    let is_record = |path: &&str| subpath::folder(path) == FOLDER && path.ends_with(".json");
    let mut files: Vec<_> = listed.chain(unlisted).filter(is_record).collect();
    files.sort();
    files.dedup();
    files
}

fn read_record(skill: &Skill, file: &str) -> Result<Value, BrokenFile> {
    let record = json::parse(file, skill.read_text(file).unwrap_or(Ok("")))?;
    if record.is_object() || kind_of(file, &record).is_none() {
        return Ok(record);
    }
    Err(BrokenFile::new(file, tr!("not-a-json-object")))
}

/// `None` for some other tool's file that happens to lie among the records.
fn kind_of(file: &str, record: &Value) -> Option<String> {
    if file == LATEST_JSON {
        return Some(TASKS.to_owned());
    }
    let named = file.get(FOLDER.len() + 1..)?.split(['-', '.']).next()?;
    let declared = text_field(record, "kind");
    let is_ours = KINDS.contains(&named) || record.get("evaluated").is_some();
    is_ours.then(|| declared.unwrap_or_else(|| named.to_owned()))
}

pub(crate) fn run_at(record: &Value) -> Option<String> {
    text_field(record, "run_at").or_else(|| text_field(record, "timestamp"))
}

pub fn headline_translations(record: &Value) -> Translations {
    Translations::deserialize(&record[HEADLINE_TRANSLATIONS]).unwrap_or_default()
}

impl Measurement {
    pub(crate) fn new(file: &str, kind: &str, record: &Value, freshness: Freshness) -> Self {
        let either = |first, second| text_field(record, first).or(text_field(record, second));
        let rate = |side: &Value| side["pass_rate"].as_f64().filter(|r| (0.0..=1.0).contains(r));
        Self {
            file: file.to_owned(),
            kind: kind.to_owned(),
            host: either("host", "harness"),
            model: either("model", "scoring_model"),
            run_at: run_at(record),
            pass_rate: rate(&record["with_skill"])
                .or_else(|| rate(record).filter(|_| file != LATEST_JSON)),
            baseline_rate: rate(&record["without_skill"]),
            headline: text_field(record, "headline")
                .map(|text| headline_translations(record).or(&text).to_owned()),
            passes_gate: record["gate"]["pass"].as_bool(),
            runs: runs(record).and_then(|runs| u32::try_from(runs).ok()).filter(|&runs| runs > 0),
            sample: record["sample"] == true,
            freshness,
            suite: None,
        }
    }
}

fn runs(record: &Value) -> Option<u64> {
    let counted = || {
        let cases = record["per_case"].as_array().filter(|cases| !cases.is_empty())?;
        let mut runs = cases.iter().map(|case| case["with_skill"]["runs"].as_u64());
        runs.try_fold(0u64, |sum, runs| sum.checked_add(runs?))
    };
    let planned = || {
        let listed = record["cases"].as_array().map(|cases| cases.len() as u64);
        listed.or(record["cases"].as_u64())?.checked_mul(record["repeat"].as_u64()?)
    };
    counted().or_else(planned)
}
