//! What has happened to the added projects' runs since they were last looked at.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use skillmark_plans::{PlanStatus, Repository, Run, Store};
use skillmark_skill::paths;

use super::screen::file_of_project;
use super::{PlanNotice, PlanProgress};
use crate::views::CoreEvent;
use crate::{App, shown, tr};

const MOST_TASKS_NAMED: usize = 5;

#[derive(Default)]
pub(crate) struct Lookout {
    /// By tree.
    seen: BTreeMap<PathBuf, Sight>,
    /// The files and folders whose change, or whose entries' change, calls for another look.
    interests: BTreeSet<PathBuf>,
}

#[derive(PartialEq)]
struct Sight {
    /// While the file is damaged, the state before that.
    run: Option<Run>,
    problem: Option<String>,
    archived: Vec<String>,
    plan_written: Option<SystemTime>,
}

impl Lookout {
    /// The first look at a tree tells of nothing that happened there before.
    pub fn look(&mut self, app: &App) -> Vec<CoreEvent> {
        self.interests.clear();
        let (mut now, mut notices) = (BTreeMap::new(), Vec::new());
        for store in app.plan_stores() {
            let sight = self.sight_of(&store);
            notices.extend(self.news(&store, &sight));
            now.insert(store.tree, sight);
        }
        let has_changed = now != self.seen;
        self.seen = now;
        let notices = notices.into_iter().map(|notice| CoreEvent::PlanNoticed { notice });
        has_changed.then_some(CoreEvent::PlansChanged).into_iter().chain(notices).collect()
    }

    /// Each interest is watched through the folder above it, so that its creation is seen too.
    pub fn folders(&self) -> BTreeSet<PathBuf> {
        let around = self.interests.iter().flat_map(|path| path.ancestors().take(2));
        around.filter(|path| path.is_dir()).map(Path::to_owned).collect()
    }

    pub fn cares_about(&self, path: &Path) -> bool {
        path.ancestors().take(2).any(|path| self.interests.contains(path))
    }

    fn sight_of(&mut self, store: &Store) -> Sight {
        let (run, problem) = match store.is_live().then(|| store.read()) {
            Some(Err(error)) => {
                (self.seen.get(&store.tree).and_then(|it| it.run.clone()), Some(error.message))
            }
            read => (read.and_then(Result::ok), None),
        };
        let named = run.as_ref().and_then(Run::plan_in_use);
        let plan = named.and_then(|named| file_of_project(store, named).ok());
        let plan_written = plan.as_ref().and_then(|plan| plan.metadata().ok()?.modified().ok());
        let awaited = named.and_then(paths::confine).map(|named| store.tree.join(named));
        self.interests.extend([store.folder(), store.archive_folder()]);
        self.interests.extend(plan.or(awaited));
        self.interests.extend(Repository::around(&store.tree).map(|it| it.register()));
        Sight { run, problem, archived: store.archived(), plan_written }
    }

    fn news(&self, store: &Store, sight: &Sight) -> Vec<PlanNotice> {
        let earlier = self.seen.get(&store.tree);
        // A run may be finished and closed between two looks.
        let names = sight.archived.iter();
        let closed = names.filter(|name| earlier.is_some_and(|it| !it.archived.contains(name)));
        let closed: Vec<_> = closed.flat_map(|name| store.read_archived(name)).collect();
        let mut notices = Vec::new();
        for run in closed.iter().chain(&sight.run) {
            // It may have moved here from another tree.
            let known = earlier.into_iter().chain(self.seen.values()).flat_map(|it| &it.run);
            let before = known.into_iter().find(|it| it.is_same_run(run));
            let is_live = sight.run.as_ref() == Some(run);
            if before.is_some() || (earlier.is_some() && is_live) {
                notices.extend(blocked(store, before, run).filter(|_| is_live));
                notices.extend(finished(store, before, run));
            }
        }
        notices
    }
}

fn blocked(store: &Store, before: Option<&Run>, run: &Run) -> Option<PlanNotice> {
    let blocked = |run: &Run| run.tasks().into_iter().filter(|it| it.status == PlanStatus::Blocked);
    let known: BTreeSet<_> = before.into_iter().flat_map(blocked).map(|task| task.id).collect();
    let new: Vec<_> = blocked(run).filter(|task| !known.contains(&task.id)).collect();
    let named = new.iter().take(MOST_TASKS_NAMED);
    let lines = named.map(|task| tr!("plan-alert-task", task = task.id, name = &task.name));
    (!new.is_empty()).then(|| PlanNotice {
        title: tr!("plan-alert-blocked", count = new.len(), topic = run.topic()),
        body: lines.collect::<Vec<_>>().join("\n"),
        is_finish: false,
        tree: shown(&store.tree),
    })
}

fn finished(store: &Store, before: Option<&Run>, run: &Run) -> Option<PlanNotice> {
    let PlanProgress { total, unreviewed, .. } = PlanProgress::of(run);
    let project = paths::file_name(&store.tree);
    (run.is_finished() && !before.is_some_and(Run::is_finished)).then(|| PlanNotice {
        title: tr!("plan-alert-finished", topic = run.topic()),
        body: tr!("plan-alert-finished-body", total = total, project = project, debt = unreviewed),
        is_finish: true,
        tree: shown(&store.tree),
    })
}
