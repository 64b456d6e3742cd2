//! `init`: the files of evidence that a skill still lacks.

use std::path::Path;

use skillmark_evidence::cases::{Cases, EVALS_JSON, TRIGGERS_JSON, TaskCase};
use skillmark_evidence::json;
use skillmark_evidence::misses::EMPTY_LOG;
use skillmark_skill::Skill;
use skillmark_skill::names::MISSES_MD;
use skillmark_usage::Exchange;

use super::{Initialised, session, templates};
use crate::authoring::Workbench;
use crate::{App, Result, tr};

const GOLDENS_KEEP: &str = "goldens/.gitkeep";

impl App {
    /// With a `transcript`, its request and answer become a task and an unapproved golden.
    pub fn init_skill(&self, id: &str, transcript: Option<&Path>) -> Result<Initialised> {
        let mut bench = self.workbench(id)?;
        let exchange = transcript.map(session::read).transpose()?;
        let before = bench.skill().clone();
        let task = add_missing(&mut bench, exchange.as_ref())?;

        let files = bench.skill().files.iter().map(|file| file.path.clone());
        let created = files.filter(|path| before.file(path).is_none()).collect();
        let extended = task.as_ref().map(|it| it.file.clone()).filter(|it| exists(&before, it));
        let mut kept = Vec::from(places(&before));
        kept.retain(|path| exists(&before, path) && Some(path) != extended.as_ref());
        kept.dedup();
        let applied = self.commit(&bench, "init", tr!("start-init", name = before.name()))?;
        Ok(Initialised { created, kept, extended, case: task.map(|task| task.id), applied })
    }
}

/// Returns the task that was made of `exchange`.
pub(super) fn add_missing(
    bench: &mut Workbench,
    exchange: Option<&Exchange>,
) -> Result<Option<TaskCase>> {
    let task = exchange.map(|exchange| session::add(bench, exchange)).transpose()?;
    let first_texts = [
        json::to_file(&templates::evals(&bench.skill().name())),
        json::to_file(&templates::triggers()),
        Vec::new(),
        EMPTY_LOG.into(),
    ];
    for (path, bytes) in places(bench.skill()).iter().zip(first_texts) {
        if !exists(bench.skill(), path) {
            bench.create(path, bytes)?;
        }
    }
    Ok(task)
}

/// Tasks, queries, goldens and misses. Cases that are kept in another file are not missing.
fn places(skill: &Skill) -> [String; 4] {
    let cases = Cases::read(skill);
    let tasks = cases.tasks.iter().map(|it| it.file.as_str()).find(|it| exists(skill, it));
    let queries = cases.triggers.iter().map(|it| it.file.as_str()).find(|it| exists(skill, it));
    [tasks.unwrap_or(EVALS_JSON), queries.unwrap_or(TRIGGERS_JSON), GOLDENS_KEEP, MISSES_MD]
        .map(str::to_owned)
}

fn exists(skill: &Skill, path: &str) -> bool {
    skill.read_text(path).is_some()
}
