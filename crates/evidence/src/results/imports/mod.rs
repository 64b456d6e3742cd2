//! Results that other tools left. Their totals mix in errors, so every rate is counted again from
//! single runs.

mod plugin_eval;
mod skill_creator;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::Skill;
use ts_rs::TS;

use crate::cases::Cases;
use crate::contrast::{Contrast, PassRate};
use crate::freshness::Freshness;
use crate::{json, time};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ImportedResults {
    /// The newest comes first.
    pub results: Vec<ImportedResult>,
    /// Files that could not be read.
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ImportedResult {
    /// `claude plugin eval` or `skill-creator`.
    pub tool: String,
    pub path: String,
    pub run_at: Option<String>,
    pub model: Option<String>,
    /// The tool stopped before it had run everything.
    pub is_partial: bool,
    #[serde(flatten)]
    pub contrast: Contrast,
    /// An earlier version of the skill. It is no baseline, and in no margin.
    pub old_skill: Option<PassRate>,
    pub per_case: Vec<ImportedCase>,
    /// Always `absent`: these tools record no hashes.
    pub freshness: Freshness,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ImportedCase {
    pub id: String,
    #[serde(flatten)]
    pub contrast: Contrast,
    pub old_skill: Option<PassRate>,
}

/// Whether each run passed; `None` for one that was not measured.
type Runs = Vec<Option<bool>>;

impl ImportedResults {
    pub fn read(skill: &Skill, cases: &Cases) -> Self {
        let mut found = Self::default();
        plugin_eval::read(skill, cases, &mut found);
        skill_creator::read(skill, &mut found);
        found.results.sort_by_key(|it| Reverse(it.run_at.as_deref().and_then(time::parse)));
        found
    }

    /// `None` if it is not there, or is broken and now among the problems.
    fn json(&mut self, file: &Path) -> Option<Value> {
        file.symlink_metadata().ok()?;
        json::read(file).map_err(|cause| self.complain(file, cause)).ok()
    }

    fn complain(&mut self, file: &Path, cause: String) {
        self.problems.push(tr!("in-file", path = file.display().to_string(), cause = cause));
    }
}

impl ImportedResult {
    fn new(tool: &str, path: &Path, per_case: Vec<ImportedCase>) -> Self {
        let mut contrast = Contrast::over(per_case.iter().map(|case| case.contrast));
        if contrast.margin.is_none() {
            let with: Vec<_> = per_case.iter().map(|case| case.contrast.with_skill).collect();
            contrast.with_skill = PassRate::mean(&with);
        }
        let old: Vec<_> = per_case.iter().filter_map(|case| case.old_skill).collect();
        Self {
            tool: tool.to_owned(),
            path: path.display().to_string(),
            run_at: None,
            model: None,
            is_partial: false,
            contrast,
            old_skill: (!old.is_empty()).then(|| PassRate::mean(&old)),
            per_case,
            freshness: Freshness::absent(tr!("import-no-hashes", tool = tool)),
        }
    }
}

impl ImportedCase {
    fn new(id: String, with: Runs, without: Runs, old: Runs) -> Self {
        Self {
            id,
            contrast: Contrast::of(PassRate::count(with), PassRate::count(without)),
            old_skill: (!old.is_empty()).then(|| PassRate::count(old)),
        }
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `None` without a check, or with one that has no verdict.
fn all_passed<'a>(checks: impl IntoIterator<Item = &'a Value>) -> Option<bool> {
    let verdicts: Option<Vec<_>> =
        checks.into_iter().map(|check| check["passed"].as_bool()).collect();
    verdicts?.into_iter().reduce(|all, passed| all && passed)
}

fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut folders: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}
