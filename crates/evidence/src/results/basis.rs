//! What a skill's own record rests on, its subject and its cases, and whether they still hold.

use std::collections::{HashMap, HashSet};
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::names::{MISSES_MD, is_evidence, is_subject};
use skillmark_skill::{Skill, hash, subpath};

use super::{BEHAVIOUR, FOLDER, GAIN, PROBE, TASKS, TRIGGERS};
use crate::cases::{Cases, FileRole, TaskCase};
use crate::freshness::{
    Change, Freshness, Input, InputKind, Moved, Tolerance, read_inputs, some_of,
};
use crate::goldens::Golden;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseHash {
    pub id: String,
    pub sha256: String,
}

/// The `evaluated` list for a measurement of the skill as it is now.
pub fn subject_inputs(skill: &Skill) -> io::Result<Vec<Input>> {
    let folders = std::iter::once("").chain(skill.folders.iter().map(String::as_str));
    let folders = folders.filter(|path| is_subject(path));
    let files = skill.files.iter().filter(|file| is_subject(&file.path));
    folders
        .map(|path| Input::of_subject_folder(&skill.dir, path))
        .chain(files.map(|file| Input::of_file(&skill.dir, &file.path)))
        .collect()
}

/// The cases that a measurement of this kind runs, as they are now.
pub fn case_hashes(kind: &str, skill: &Skill, cases: &Cases, goldens: &[Golden]) -> Vec<CaseHash> {
    let with_files = |id: String, mut parts: Vec<String>, files: &[String]| {
        for named in files {
            let inside = skill.files_in(named).iter().map(|file| &file.path);
            for path in std::iter::once(named).chain(inside) {
                let hash = hash::file(&skill.dir.join(path)).map(|hash| hash.sha256_lf);
                parts.extend([path.clone(), hash.unwrap_or_default()]);
            }
        }
        CaseHash { id, sha256: hash::parts(parts) }
    };
    let task = |case: &TaskCase| with_files(case.id.clone(), case.definition(), &case.files);
    match kind {
        GAIN => crate::contracts::hashes(skill),
        TASKS => {
            let approved = goldens.iter().filter(|golden| golden.is_approved());
            let tasks = cases.usable_tasks().filter(|case| !case.is_scenario).map(task);
            tasks
                .chain(approved.map(|g| with_files(format!("golden:{}", g.id), vec![], &g.files)))
                .collect()
        }
        BEHAVIOUR => cases.usable_tasks().filter(|case| case.is_scenario).map(task).collect(),
        TRIGGERS | PROBE => cases
            .usable_triggers()
            .map(|case| with_files(case.query.clone(), vec![case.should_trigger.to_string()], &[]))
            .collect(),
        _ => Vec::new(),
    }
}

pub(super) fn freshness(
    record: &Value,
    kind: &str,
    skill: &Skill,
    cases: &Cases,
    goldens: &[Golden],
) -> Freshness {
    let inputs = match read_inputs(record) {
        Ok(inputs) => inputs,
        Err(reason) => return Freshness::absent(reason),
    };
    if !inputs.iter().any(|input| input.path == skill.main_file) {
        return Freshness::absent(tr!("absent-no-subject", path = &skill.main_file));
    }

    let mut notes = Vec::new();
    let (mut subject, mut moved_cases) = (Vec::new(), Vec::new());
    for input in inputs.iter().filter(|input| can_move(&input.path)) {
        let moved = input.compare(&skill.dir, Tolerance::Subject, &mut notes);
        if is_evidence(&input.path) { &mut moved_cases } else { &mut subject }.extend(moved);
    }
    let (added, uncovered) = unlisted_files(skill, &inputs, &subject);
    subject.extend(added.iter().map(|path| Moved::new(path, Change::Added)));
    if !uncovered.is_empty() {
        notes.push(tr!("note-uncovered", files = some_of(&uncovered)));
    }
    if let Some(ran) = recorded_cases(record) {
        let now = case_hashes(kind, skill, cases, goldens);
        moved_cases.extend(cases_that_moved(kind, &ran, &now, cases));
    }
    Freshness::judge(subject, moved_cases, notes)
}

/// A deleted case leaves the other scores standing. One that may lie in a broken file is unknown.
fn cases_that_moved(
    kind: &str,
    ran: &HashMap<String, String>,
    now: &[CaseHash],
    cases: &Cases,
) -> Vec<Moved> {
    let moved = |case: &CaseHash| match ran.get(&case.id) {
        None => Some(Moved::new(&case.id, Change::CaseAdded)),
        Some(hash) => (*hash != case.sha256).then(|| Moved::new(&case.id, Change::CaseChanged)),
    };
    let some_are_gone = now.iter().filter(|case| ran.contains_key(&case.id)).count() < ran.len();
    let may_hold_them = |file: &str| {
        matches!(kind, TRIGGERS | PROBE) || FileRole::of(file) != Some(FileRole::Triggers)
    };
    let broken = cases.broken.iter().filter(|broken| some_are_gone && may_hold_them(&broken.file));
    let unreadable = broken.map(|broken| Moved::new(&broken.file, Change::Unreadable));
    now.iter().filter_map(moved).chain(unreadable).collect()
}

/// Logging a miss or writing a result changes no verdict, whatever a record lists.
fn can_move(path: &str) -> bool {
    let is_log = path == MISSES_MD || std::path::Path::new(path).starts_with(FOLDER);
    is_subject(path) || (is_evidence(path) && path.contains('/') && !is_log)
}

/// Subject files without an entry: those added since, and those that an unchanged folder entry
/// shows were there and went unhashed.
fn unlisted_files<'a>(
    skill: &'a Skill,
    inputs: &[Input],
    moved: &[Moved],
) -> (Vec<&'a str>, Vec<&'a str>) {
    let kinds: HashMap<_, _> =
        inputs.iter().map(|input| (input.path.as_str(), input.kind)).collect();
    let moved: HashSet<_> = moved.iter().map(|moved| moved.path.as_str()).collect();
    let files = skill.files.iter().map(|file| file.path.as_str());
    files.filter(|path| is_subject(path) && !kinds.contains_key(path)).partition(|path| {
        let folder = subpath::folder(path);
        let has_moved = moved.contains(if folder.is_empty() { "." } else { folder });
        has_moved || kinds.get(folder) != Some(&InputKind::Directory)
    })
}

/// `None` for a record with no case hashes, which is judged on `evaluated` alone.
fn recorded_cases(record: &Value) -> Option<HashMap<String, String>> {
    let listed = record["case_hashes"].as_array().or(record["cases"].as_array())?;
    let hashed = listed.iter().filter_map(|case| {
        let id = case["id"].as_str().map_or_else(|| case["id"].to_string(), str::to_owned);
        Some((id, case["sha256"].as_str()?.to_ascii_lowercase()))
    });
    Some(hashed.collect::<HashMap<_, _>>()).filter(|hashes| !hashes.is_empty())
}
