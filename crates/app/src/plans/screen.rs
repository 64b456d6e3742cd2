//! The runs of the added projects, as the window and the tray ask for them.

use std::path::{Path, PathBuf};

use skillmark_plans::{Plan, PlanReadiness, PlanStatus, RunEdit, Store, TaskId, TaskPatch};
use skillmark_skill::paths;

use super::catalogue::{FoundRun, all_entries, live_entries};
use super::views::*;
use super::workplace::checked;
use super::{PlanLedger, Workplace, revisions};
use crate::{App, Error, Result, disk, shown, tr};

impl App {
    /// Wherever an added project can keep a run.
    pub(crate) fn plan_stores(&self) -> Vec<Store> {
        let folders = self.data.settings.read_or_default().folders;
        let mut stores: Vec<_> =
            folders.iter().flat_map(|it| Store::around(Path::new(it))).collect();
        stores.sort_by(|one, other| one.tree.cmp(&other.tree));
        stores.dedup();
        stores
    }

    pub fn plan_runs(&self) -> Vec<PlanEntry> {
        all_entries(&self.plan_stores())
    }

    pub fn live_plan_runs(&self) -> Vec<PlanEntry> {
        live_entries(&self.plan_stores())
    }

    pub fn plan_board(&self, id: &PlanRunId) -> Result<PlanBoard> {
        let run = self.found_run(id)?.run;
        Ok(PlanBoard {
            progress: PlanProgress::of(&run),
            tasks: run.tasks(),
            readiness: PlanReadiness::of(&run),
            preflight: run.preflight().map(|(key, answer)| (key.into(), answer.into())).collect(),
            plan: run.plan_in_use().map(str::to_owned),
            record: run.record().map(str::to_owned),
        })
    }

    /// The run's plan as it is now. `None` if the run names none.
    pub fn plan_document(&self, id: &PlanRunId) -> Result<Option<PlanDocument>> {
        let FoundRun { store, run, .. } = self.found_run(id)?;
        let Some(named) = run.plan_in_use() else { return Ok(None) };
        let read = |named: &str| {
            let file = file_of_project(&store, named)?;
            disk::read_text(&file)
        };
        let text = read(named)?;
        let read_spec = |spec: &str| read(spec).map(|it| it.value).map_err(|it| it.message);
        let report = checked(&Plan::parse(&text), Path::new(named), read_spec);
        Ok(Some(PlanDocument { path: named.to_owned(), text: text.value, report }))
    }

    pub fn plan_task_diff(&self, id: &PlanRunId, task: TaskId) -> Result<PlanDiff> {
        let found = self.found_run(id)?;
        revisions::diff_of(&found.task(task)?, &found.store.tree, &self.environment)
    }

    pub fn plan_ledger(&self, id: &PlanRunId) -> Result<PlanLedger> {
        Ok(self.ledger_of_run(&self.found_run(id)?))
    }

    pub fn change_plan_task(&self, tree: &str, change: &PlanTaskChange) -> Result<()> {
        let store = self.known_store(tree)?;
        // Without a run of its own, the folder would stand for another worktree's.
        store.read()?;
        let status = change.status.filter(|status| *status != PlanStatus::Unknown);
        let patch = TaskPatch { status, reviewed: change.reviewed, ..TaskPatch::default() };
        let workplace = Workplace::new(&store.tree, self.environment.clone());
        Ok(workplace.edit(RunEdit::Task(change.task, patch.into())).map(drop)?)
    }

    fn found_run(&self, id: &PlanRunId) -> Result<FoundRun> {
        Ok(FoundRun::read(self.known_store(&id.tree)?, id.archive.as_deref())?)
    }

    fn known_store(&self, tree: &str) -> Result<Store> {
        let known = self.plan_stores().into_iter().find(|store| shown(&store.tree) == tree);
        known.ok_or_else(|| Error::refused(tr!("plan-tree-unknown")))
    }
}

/// A file that a run names. The run may be a stranger's, so it must lie in one of the project's
/// worktrees. Any will do: a plan that was never committed stays behind when its run moves.
pub(super) fn file_of_project(store: &Store, named: &str) -> Result<PathBuf> {
    let trees: Vec<_> = Store::around(&store.tree).into_iter().map(|it| it.tree).collect();
    let file = trees.iter().find_map(|tree| paths::real(&tree.join(named)).ok());
    let file = file.ok_or_else(|| Error::not_found(tr!("path-missing", path = named)))?;
    if !trees.iter().any(|tree| file.starts_with(tree)) {
        return Err(Error::refused(tr!("plan-outside", path = named)));
    }
    Ok(file)
}
