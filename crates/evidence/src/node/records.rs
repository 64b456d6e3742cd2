//! The result records of one repository.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillmark_skill::listing::Listing;
use skillmark_skill::{Problem, paths};

use crate::{json, results, time};

pub const RESULTS_FOLDER: &str = ".agents/aced/results";

#[derive(Debug, Clone, Default)]
pub struct Records {
    /// The results folder and those below it. Empty when there is none.
    pub folders: Vec<PathBuf>,
    /// Sorted by root-relative path.
    records: Vec<(String, Value)>,
    /// Files that could not be read, by root-relative path. Whose they were is unknown.
    pub skipped: Vec<Problem>,
}

impl Records {
    pub fn read(root: &Path) -> Self {
        let folder = root.join(RESULTS_FOLDER);
        let mut found = Self::default();
        if !folder.is_dir() {
            return found;
        }
        let listing = Listing::of(&folder);
        let from_root = |path: &str| format!("{RESULTS_FOLDER}/{path}");
        for file in listing.files.iter().filter(|file| file.path.ends_with(".json")) {
            let path = from_root(&file.path);
            match json::read(&file.on_disk) {
                Ok(record) => found.records.push((path, record)),
                Err(cause) => found.skipped.push(Problem::new(path, cause)),
            }
        }
        let gaps = listing.gaps.into_iter();
        found.skipped.extend(gaps.map(|gap| Problem::new(from_root(&gap.path), gap.message)));
        found.folders = listing.folders.iter().map(|below| folder.join(below)).collect();
        found.folders.push(folder);
        found
    }

    /// The newest record about `subject`, with its path. On a tie the first path wins.
    pub(super) fn newest(&self, subject: &str) -> Option<&(String, Value)> {
        self.newest_where(subject, |_| true)
    }

    /// The pass rate of the run before `record`. Rates under other hosts or models do not compare.
    pub fn rate_before(&self, subject: &str, record: &Value) -> Option<f64> {
        let is_alike = |other: &Value| {
            let conditions = ["suite", "host", "model", "scoring_model"];
            by_time(other, record).is_lt() && conditions.iter().all(|key| other[key] == record[key])
        };
        let rate = self.newest_where(subject, is_alike)?.1["pass_rate"].as_f64();
        rate.filter(|rate| (0.0..=1.0).contains(rate))
    }

    fn newest_where(
        &self,
        subject: &str,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Option<&(String, Value)> {
        let is_about = |(_, record): &&(String, Value)| {
            let target = record["target"].as_str().and_then(paths::confine);
            target.is_some_and(|path| path == subject) && is_wanted(record)
        };
        let newer =
            |held: &(String, Value), next: &(String, Value)| by_time(&next.1, &held.1).is_gt();
        self.records
            .iter()
            .filter(is_about)
            .reduce(|held, next| if newer(held, next) { next } else { held })
    }
}

/// By instant, or as text when one does not parse. A missing time is the oldest.
fn by_time(a: &Value, b: &Value) -> Ordering {
    let (a, b) = (results::run_at(a), results::run_at(b));
    match (a.as_deref().and_then(time::parse), b.as_deref().and_then(time::parse)) {
        (Some(a), Some(b)) => a.cmp(&b),
        _ => a.cmp(&b),
    }
}
