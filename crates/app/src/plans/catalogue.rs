//! The runs that some stores hold, live and closed.

use skillmark_plans::{Error, PlanTask, Result, Run, Store, TaskId};
use skillmark_skill::paths;

use super::{PlanDiff, PlanEntry, PlanProgress, PlanRunId, Workplace, revisions};
use crate::{shown, tr};

/// A run that has been read, and where from.
pub struct FoundRun {
    pub(super) store: Store,
    pub(super) archive: Option<String>,
    pub(super) run: Run,
}

impl FoundRun {
    pub(super) fn read(store: Store, archive: Option<&str>) -> Result<Self> {
        let run = match archive {
            None => store.read()?,
            Some(name) if store.archived().iter().any(|it| it == name) => {
                store.read_archived(name)?
            }
            Some(name) => return Err(archive_unknown(name)),
        };
        Ok(Self { store, archive: archive.map(str::to_owned), run })
    }

    pub(super) fn task(&self, id: TaskId) -> Result<PlanTask> {
        let task = self.run.tasks().into_iter().find(|task| task.id == id);
        task.ok_or_else(|| Error::bad_argument(tr!("plan-task-unknown", task = id)))
    }
}

impl Workplace {
    /// This folder's runs, and those of its repository's other worktrees.
    pub fn runs(&self) -> Vec<PlanEntry> {
        all_entries(&Store::around(&self.folder))
    }

    /// The closed run with this file name, or else the live one.
    pub fn find(&self, archive: Option<&str>) -> Result<FoundRun> {
        let Some(name) = archive else {
            let store = Store::find(&self.folder).ok_or_else(|| Error::no_run(&self.folder))?;
            return FoundRun::read(store, None);
        };
        let name = format!("{}.json", name.strip_suffix(".json").unwrap_or(name));
        let store =
            Store::around(&self.folder).into_iter().find(|it| it.archived().contains(&name));
        FoundRun::read(store.ok_or_else(|| archive_unknown(&name))?, Some(&name))
    }

    /// The live run, or else the closed one that started last.
    pub fn find_latest(&self) -> Result<FoundRun> {
        if Store::find(&self.folder).is_some() {
            return self.find(None);
        }
        self.find(self.runs().into_iter().find_map(|entry| entry.id.archive).as_deref())
    }

    pub fn diff(&self, found: &FoundRun, task: TaskId) -> Result<PlanDiff> {
        let diff = revisions::diff_of(&found.task(task)?, &found.store.tree, &self.environment);
        Ok(diff?)
    }
}

pub(super) fn live_entries(stores: &[Store]) -> Vec<PlanEntry> {
    stores.iter().filter(|it| it.is_live()).map(|it| entry(it, None, it.read())).collect()
}

/// The live runs, then the closed ones from the latest start.
pub(super) fn all_entries(stores: &[Store]) -> Vec<PlanEntry> {
    let mut closed = Vec::new();
    for store in stores {
        let names = store.archived().into_iter();
        closed.extend(names.map(|name| entry(store, Some(&name), store.read_archived(&name))));
    }
    closed.sort_by_key(|it| std::cmp::Reverse(it.progress.as_ref().and_then(|it| it.started)));
    [live_entries(stores), closed].concat()
}

fn entry(store: &Store, archive: Option<&str>, run: Result<Run>) -> PlanEntry {
    PlanEntry {
        id: PlanRunId { tree: shown(&store.tree), archive: archive.map(str::to_owned) },
        project: paths::file_name(&store.tree),
        progress: run.as_ref().ok().map(PlanProgress::of),
        problem: run.err().map(|error| crate::Error::from(error).into()),
    }
}

fn archive_unknown(name: &str) -> Error {
    Error::bad_argument(tr!("plan-archive-unknown", name = name))
        .with_hint(tr!("plan-archive-unknown-hint"))
}
