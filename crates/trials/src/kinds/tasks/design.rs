//! From a skill's cases and approved goldens to what can be run on one host.

use std::collections::HashMap;

use skillmark_evidence::Evidence;
use skillmark_evidence::cases::{Expectation, FileRole, PluginSetup, TaskCase};
use skillmark_evidence::contracts::CONTRACTS_JSON;
use skillmark_evidence::goldens::Golden;
use skillmark_evidence::results::{TASKS, case_hashes};
use skillmark_messages::{Join, in_english, tr};
use skillmark_skill::listing::Listing;
use skillmark_skill::names::{GOLDENS, MISSES_MD};
use skillmark_skill::text::{Text, is_binary};
use skillmark_skill::{Skill, paths};

use super::check::{Check, Rule, Statement};
use super::{Case, CaseNotRun, GOLDEN_INPUTS, Tasks, plugin_graders};
use crate::hosts::HostId;
use crate::kinds::paired::fixture::{Fixture, read_inside};

const LIKE_THE_GOLDEN: &str = "The work has the same facts and the same shape as the approved output. \
    Its wording may differ, and it may be in the answer or in a file.";
const LIKE_THE_DESCRIPTION: &str = "The work fits this description of a good result:";

impl Tasks {
    /// `Err` says why no case can be run.
    pub fn design(
        skill: &Skill,
        evidence: &Evidence,
        host: HostId,
        repeat: u32,
    ) -> Result<Self, String> {
        let Evidence { cases, goldens, .. } = evidence;
        let broken = cases.broken.iter();
        let mut designer = Designer {
            skill,
            host,
            answer_files: answer_files(skill, evidence),
            outside_data: Vec::new(),
            notes: broken.map(|it| tr!("in-file", path = &it.file, cause = &it.message)).collect(),
        };
        let (mut runnable, mut not_run) = (Vec::new(), Vec::new());
        let mut add =
            |id: String, case: Result<Case, String>| match case.and_then(|it| it.fit(host)) {
                Ok(case) => runnable.push(case),
                Err(reason) => not_run.push(CaseNotRun { id, reason }),
            };
        for task in cases.usable_tasks().filter(|task| !task.is_scenario) {
            add(task.id.clone(), designer.task(task));
        }
        for golden in goldens.iter().filter(|golden| golden.is_approved()) {
            let id = format!("golden:{}", golden.id);
            add(id.clone(), designer.golden(id, golden));
        }
        let Designer { answer_files, outside_data, notes, .. } = designer;
        if runnable.is_empty() {
            let reasons = not_run.iter().map(CaseNotRun::sentence).chain(notes);
            return Err([vec![tr!("tasks-none")], reasons.collect()].concat().join_sentences());
        }
        let hashes = case_hashes(TASKS, skill, cases, goldens);
        Ok(Self {
            host,
            repeat,
            cases: runnable,
            not_run,
            notes,
            hashes,
            answer_files,
            outside_data,
        })
    }
}

impl CaseNotRun {
    pub fn sentence(&self) -> String {
        tr!("tasks-not-run", id = &self.id, reason = &self.reason)
    }
}

fn answer_files(skill: &Skill, Evidence { cases, goldens, .. }: &Evidence) -> Vec<String> {
    let tasks = cases.tasks.iter();
    let plugin_folders = tasks.clone().filter_map(|task| Some(&task.plugin.as_ref()?.folder));
    let plugin_files = plugin_folders.flat_map(|folder| skill.files_in(folder));
    let plugin_files =
        plugin_files.filter(|it| FileRole::of(&it.path) == Some(FileRole::PluginCase));
    let golden_files =
        goldens.iter().flat_map(|it| it.files.iter().filter(|file| !is_input(it, file)));
    let mut files: Vec<_> =
        (plugin_files.chain(skill.files_in("evals/results")).map(|it| &it.path))
            .chain(tasks.map(|task| &task.file))
            .chain(golden_files)
            .cloned()
            .chain([MISSES_MD, CONTRACTS_JSON].map(str::to_owned))
            .collect();
    files.sort();
    files.dedup();
    files
}

fn is_input(golden: &Golden, file: &str) -> bool {
    golden.inner_path(file).to_lowercase().starts_with("input")
}

struct Designer<'a> {
    skill: &'a Skill,
    host: HostId,
    answer_files: Vec<String>,
    outside_data: Vec<String>,
    notes: Vec<String>,
}

impl Designer<'_> {
    fn task(&mut self, task: &TaskCase) -> Result<Case, String> {
        let (checks, fixtures) = match &task.plugin {
            Some(setup) => match setup.unsupported.first() {
                Some(&"scaffold_script") => return Err(tr!("tasks-scaffold")),
                Some(key) => return Err(tr!("tasks-unsupported", key = *key)),
                None => (plugin_graders::checks(&setup.graders, self.host)?, self.data(setup)?),
            },
            None => (checks_of(task)?, self.fixtures(task)?),
        };
        Ok(Case { id: task.id.clone(), prompt: task.prompt.clone(), fixtures, checks })
    }

    fn fixtures(&mut self, task: &TaskCase) -> Result<Vec<Fixture>, String> {
        let mut fixtures = Vec::new();
        for path in &task.escaping_files {
            self.notes.push(tr!("tasks-fixture-outside", id = &task.id, path = path));
        }
        for path in &task.files {
            let source = self.skill.dir.join(path);
            if !source.exists() || source.is_dir() {
                self.notes.push(tr!("tasks-fixture-missing", id = &task.id, path = path));
            } else if self.answer_files.contains(path) {
                self.notes.push(tr!("tasks-fixture-withheld", id = &task.id, path = path));
            } else if fixtures.iter().all(|it: &Fixture| it.path != *path) {
                fixtures.push(Fixture::read(&self.skill.dir, &source, path)?);
            }
        }
        Ok(fixtures)
    }

    /// A plugin case's `add_dirs`, at their paths from the case's folder.
    fn data(&mut self, setup: &PluginSetup) -> Result<Vec<Fixture>, String> {
        // A plugin's case may read from its plugin, and a skill's own case from the skill.
        let above = setup.folder.split('/').take_while(|name| *name == "..");
        let root = above.fold(self.skill.dir.clone(), |dir, up| dir.join(up));
        let mut fixtures = Vec::new();
        for written in &setup.data_folders {
            let folder = paths::confine(written).filter(|it| !it.is_empty() && it != "graders");
            let folder = folder.ok_or_else(|| tr!("tasks-data-outside", path = written))?;
            let listing = Listing::of(&self.skill.dir.join(&setup.folder).join(&folder));
            if let Some(gap) = listing.gaps.first() {
                return Err(tr!("fixture-unreadable", path = written, cause = &gap.message));
            }
            for file in listing.files {
                fixtures.push(Fixture::read(
                    &root,
                    &file.on_disk,
                    &format!("{folder}/{}", file.path),
                )?);
            }
        }
        if root != self.skill.dir {
            self.outside_data.extend(fixtures.iter().map(Fixture::hash));
        }
        Ok(fixtures)
    }

    /// Its other `input…` files are fixtures.
    fn golden(&self, id: String, golden: &Golden) -> Result<Case, String> {
        let dir = &self.skill.dir;
        let text = |file: &Option<String>| {
            let path = file.as_deref().unwrap_or(GOLDENS);
            let bytes = read_inside(dir, &dir.join(path))
                .map_err(|cause| tr!("fixture-unreadable", path = path, cause = cause))?;
            if is_binary(&bytes) {
                return Err(tr!("tasks-golden-not-text", path = path));
            }
            Ok(Text::decode(bytes).value.trim().to_owned())
        };
        let (prompt, reference) = (text(&golden.input)?, Some(text(&golden.output)?));
        let statement = Statement { text: LIKE_THE_GOLDEN.to_owned(), focus: None, reference };
        // Two runs' checks are matched by their text.
        let check = Check::new(in_english(|| tr!("tasks-like-golden")), Rule::Judged(statement));
        let others = golden.files.iter().filter(|file| golden.input.as_ref() != Some(file));
        let fixtures = others.filter(|file| is_input(golden, file)).map(|file| {
            let inner = golden.inner_path(file);
            Fixture::read(dir, &dir.join(file), inner.strip_prefix(GOLDEN_INPUTS).unwrap_or(inner))
        });
        Ok(Case { id, prompt, fixtures: fixtures.collect::<Result<_, _>>()?, checks: vec![check] })
    }
}

fn checks_of(task: &TaskCase) -> Result<Vec<Check>, String> {
    match &task.expected_output {
        Some(description) if task.expectations.is_empty() => {
            let check =
                Check::of(&Expectation::Judged(format!("{LIKE_THE_DESCRIPTION} {description}")))?;
            Ok(vec![Check { text: description.clone(), ..check }])
        }
        _ => task.expectations.iter().map(Check::of).collect(),
    }
}

impl Case {
    /// Refuses what could only pass or fail for want of a check, and gives each check its own text.
    fn fit(mut self, host: HostId) -> Result<Self, String> {
        if !self.checks.iter().any(|check| check.is_scored) {
            return Err(tr!("tasks-nothing-to-check"));
        }
        if let Some(check) =
            self.checks.iter().find(|it| it.needs_workspace() && !host.abilities().files)
        {
            return Err(tr!("tasks-needs-files", check = &check.text, host = host.label()));
        }
        let mut uses = HashMap::new();
        for check in &mut self.checks {
            let count = uses.entry(check.text.clone()).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                check.text = format!("{} ({count})", check.text);
            }
        }
        Ok(self)
    }
}
