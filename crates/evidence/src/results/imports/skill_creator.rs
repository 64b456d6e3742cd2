//! `<skill>-workspace/iteration-N/`, from skill-creator.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;
use skillmark_skill::{Skill, paths};

use super::{ImportedCase, ImportedResult, ImportedResults, Runs, all_passed, folders_in, list};
use crate::json::text_field;

const TOOL: &str = "skill-creator";
/// What its script writes when nobody fills the model in.
const NO_MODEL: &str = "<model-name>";

pub fn read(skill: &Skill, found: &mut ImportedResults) {
    let iterations = workspaces(skill).into_iter().flat_map(|workspace| folders_in(&workspace));
    for iteration in iterations.filter(|it| paths::file_name(it).starts_with("iteration-")) {
        let benchmark = found.json(&iteration.join("benchmark.json")).unwrap_or_default();
        let mut tally = Tally::of_folders(&iteration, found);
        if tally.0.is_empty() {
            tally = Tally::of_benchmark(&benchmark);
        }
        if tally.0.is_empty() {
            continue;
        }
        let case = |(id, [with, without, old]): (String, [Runs; 3])| {
            ImportedCase::new(id, with, without, old)
        };
        let metadata = &benchmark["metadata"];
        found.results.push(ImportedResult {
            run_at: text_field(metadata, "timestamp").or_else(|| modified(&iteration)),
            model: text_field(metadata, "executor_model").filter(|model| model != NO_MODEL),
            ..ImportedResult::new(TOOL, &iteration, tally.0.into_iter().map(case).collect())
        });
    }
}

/// Beside the skill, and beside the folder that it is a link to.
fn workspaces(skill: &Skill) -> Vec<PathBuf> {
    let beside = |dir: &PathBuf| {
        [skill.name(), paths::file_name(dir)].map(|name| {
            let name = format!("{}-workspace", name.replace(['/', '\\'], "-"));
            paths::real(&dir.with_file_name(name)).ok()
        })
    };
    let real = paths::real(&skill.dir).ok();
    let mut folders: Vec<_> = real.iter().chain([&skill.dir]).flat_map(beside).flatten().collect();
    folders.sort();
    folders.dedup();
    folders
}

fn modified(folder: &Path) -> Option<String> {
    let time = Timestamp::try_from(folder.metadata().ok()?.modified().ok()?).ok()?;
    Some(format!("{time:.0}"))
}

/// Each case's runs with the skill, without it, and with its old version.
#[derive(Default)]
struct Tally(BTreeMap<String, [Runs; 3]>);

impl Tally {
    fn of_folders(iteration: &Path, found: &mut ImportedResults) -> Self {
        let mut tally = Self::default();
        for case in folders_in(iteration) {
            for side in folders_in(&case) {
                let mut runs = folders_in(&side);
                runs.retain(|run| paths::file_name(run).starts_with("run-"));
                if runs.is_empty() {
                    runs.push(side.clone());
                }
                for run in runs {
                    let grading = found.json(&run.join("grading.json")).unwrap_or_default();
                    tally.add(
                        paths::file_name(&case),
                        &paths::file_name(&side),
                        passed(&grading, "summary"),
                    );
                }
            }
        }
        tally
    }

    fn of_benchmark(benchmark: &Value) -> Self {
        let mut tally = Self::default();
        for run in list(&benchmark["runs"]) {
            let id = text_field(run, "eval_id").unwrap_or_else(|| run["eval_id"].to_string());
            tally.add(id, run["configuration"].as_str().unwrap_or_default(), passed(run, "result"));
        }
        tally
    }

    fn add(&mut self, case: String, configuration: &str, passed: Option<bool>) {
        let side = match configuration {
            "with_skill" | "new_skill" => 0,
            "without_skill" => 1,
            "old_skill" => 2,
            _ => return,
        };
        self.0.entry(case).or_default()[side].push(passed);
    }
}

/// The tool's own `pass_rate` is a share of assertions, and it writes a total of 0 for a lost run.
fn passed(run: &Value, totals: &str) -> Option<bool> {
    match list(&run["expectations"]) {
        [] => {
            let total = run[totals]["total"].as_u64().filter(|total| *total > 0)?;
            Some(run[totals]["passed"].as_u64()? == total)
        }
        expectations => all_passed(expectations),
    }
}
