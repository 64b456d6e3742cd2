//! SkillGauntlet's own archives, under a skill's `.skillgauntlet/runs`. They are only ever read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use skillmark_skill::paths;
use skillmark_skill::text::Text;
use skillmark_trials::runner::{Archive, RunConditions, RunOutcome};
use skillmark_trials::{Failure, FailureCause, Side, Slot};

use super::history::subfolders;
use super::{RunInfo, RunPage, RunState, TrialRow};
use crate::library::Entry;
use crate::reports::percent;
use crate::{Error, Result, shown, tr};

const RUNS: &str = ".skillgauntlet/runs";

pub(super) fn runs(entry: &Entry) -> Vec<RunInfo> {
    folders(entry).iter().filter_map(|folder| read(entry, folder)).map(|page| page.run).collect()
}

pub(super) fn page(entry: &Entry, name: &str) -> Result<RunPage> {
    let folder = folders(entry).into_iter().find(|folder| paths::file_name(folder) == name);
    let page = folder.and_then(|folder| read(entry, &folder));
    page.ok_or_else(|| Error::not_found(tr!("run-unknown", run = name)))
}

/// An imported run's id is its skill's id and its folder's name.
pub(super) fn split_id(id: &str) -> Option<(&str, &str)> {
    id.split_once(':')
}

/// Its trials were made in another way, so none of ours may join them.
pub(super) fn refuse(folder: &Path) -> Result<()> {
    if json(folder, "meta.json").is_some_and(|meta| meta.get("designSha256").is_none()) {
        let error = Error::refused(tr!("run-imported", path = shown(folder)));
        return Err(error.with_hint(tr!("run-imported-hint")));
    }
    Ok(())
}

fn folders(entry: &Entry) -> Vec<PathBuf> {
    subfolders(&entry.dir.join(RUNS))
}

fn json(folder: &Path, name: &str) -> Option<Value> {
    serde_json::from_str(&Text::read(&folder.join(name)).ok()?.value).ok()
}

fn read(entry: &Entry, folder: &Path) -> Option<RunPage> {
    let (meta, summary) = (json(folder, "meta.json")?, json(folder, "summary.json"));
    let text = |key: &str| meta[key].as_str().map(str::to_owned);
    let trials = trials(Archive::read_lines(folder).ok()?);
    let valid = trials.iter().filter(|trial| trial.counts).count() as u32;
    let lacking = summary.as_ref().map_or(&meta["incompleteTrials"], |it| &it["incomplete"]);
    let lacking = lacking.as_u64().and_then(|it| u32::try_from(it).ok()).unwrap_or(0);
    let is_probe = summary.as_ref().is_some_and(|summary| summary["probe"] == true);
    let run = RunInfo {
        id: format!("{}:{}", entry.id(), paths::file_name(folder)),
        skill: entry.id().to_owned(),
        name: entry.card.name.clone(),
        kind: if is_probe { "probe" } else { "triggers" }.to_owned(),
        state: match &summary {
            Some(_) if lacking > 0 => RunState::Incomplete,
            Some(_) => RunState::Finished,
            None if text("stoppedReason").is_some() => RunState::Stopped,
            None => RunState::Interrupted,
        },
        folder: shown(folder),
        agent: RunConditions {
            host: text("host").unwrap_or_default(),
            host_version: text("claudeCodeVersion"),
            model: text("model"),
            backend: text("backend").unwrap_or_default(),
            ..RunConditions::default()
        },
        model_resolved: text("modelResolved"),
        started_at: text("startedAt"),
        planned: valid.saturating_add(lacking),
        errors: trials.iter().filter(|trial| trial.failure.is_some()).count() as u32,
        outcome: summary.as_ref().and_then(outcome),
        reason: text("stoppedReason"),
        is_imported: true,
        valid,
        ..RunInfo::default()
    };
    Some(RunPage { run, summary: None, trials })
}

fn outcome(summary: &Value) -> Option<RunOutcome> {
    let rate = |key: &str| summary[key].as_f64().filter(|it| (0.0..=1.0).contains(it)).map(percent);
    let headline = tr!("run-imported-rates", recall = rate("recall")?, fpr = rate("fpr")?);
    Some(RunOutcome { headline: Some(headline), ..RunOutcome::default() })
}

fn trials(rows: Vec<Map<String, Value>>) -> Vec<TrialRow> {
    let mut trials: Vec<_> = rows.into_iter().zip(1..).map(trial).collect();
    let valid = trials.iter().enumerate().filter(|(_, trial)| trial.failure.is_none());
    let latest: HashMap<_, _> = valid.map(|(index, trial)| (trial.slot.clone(), index)).collect();
    latest.into_values().for_each(|index| trials[index].counts = true);
    trials
}

fn trial((row, number): (Map<String, Value>, u32)) -> TrialRow {
    let text = |key: &str| row.get(key).and_then(Value::as_str).unwrap_or_default();
    let count = |key: &str| row.get(key).and_then(Value::as_u64).unwrap_or(0);
    let cause = match text("verdict") {
        "timeout" => Some(FailureCause::Timeout),
        "error" => Some(FailureCause::Other),
        _ => None,
    };
    let side = if text("side") == "without-skill" { Side::Without } else { Side::With };
    TrialRow {
        slot: Slot { case: text("queryId").to_owned(), side, run: count("run") as u32 },
        failure: cause.map(|cause| Failure::new(cause, text("error").to_owned(), String::new())),
        duration_ms: count("latencyMs"),
        counts: false,
        tokens: None,
        reused_from: None,
        judgement: row,
        number,
    }
}
