//! Setting a project up, changing what it publishes, upgrading and syncing: preview, then apply.

use std::path::{Path, PathBuf};

use skillmark_messages::Join;
use skillmark_projects::{Catalog, Folder, Item, MANIFEST, Options, Plan, PlannedFile, Request};
use skillmark_skill::paths;

use super::catalogs::CatalogVersion;
use super::past::PastFiles;
use super::{ProjectAsk, ProjectPreview, open};
use crate::authoring::Applied;
use crate::{App, Error, Result, diff, disk, shown, tr};

pub struct ProjectTask {
    pub root: PathBuf,
    /// A folder or a git source, in place of the one that the project records.
    pub catalog: Option<String>,
    pub force: bool,
    /// Sync in the same change.
    pub then_sync: bool,
}

pub struct ProjectPlan {
    pub preview: ProjectPreview,
    plan: Plan,
}

impl App {
    /// Fetches a git catalog where the request needs it.
    pub fn plan_project(&self, task: &ProjectTask, request: &Request) -> Result<ProjectPlan> {
        let version = match request {
            Request::Upgrade { .. } => CatalogVersion::Latest,
            Request::SetUp { .. } if task.catalog.is_some() => CatalogVersion::Latest,
            Request::SetUp { .. } | Request::Add { .. } => CatalogVersion::Recorded,
            _ => CatalogVersion::Held,
        };
        self.plan_with_catalog(version, task, request)
    }

    /// As [`Self::plan_project`], from what that has fetched.
    pub fn plan_project_again(&self, task: &ProjectTask, request: &Request) -> Result<ProjectPlan> {
        let is_upgrade = matches!(request, Request::Upgrade { .. });
        self.plan_with_catalog(
            if is_upgrade { CatalogVersion::Pinned } else { CatalogVersion::Held },
            task,
            request,
        )
    }

    pub fn apply_project_plan(&self, plan: &ProjectPlan) -> Result<Applied> {
        let ProjectPreview { action, summary, report, .. } = &plan.preview;
        if let Some(problem) = report.problems.first().filter(|_| report.is_invalid) {
            return Err(Error::invalid(problem.sentence()));
        }
        if !report.open.is_empty() {
            let error = Error::refused(tr!("projects-conflicts-open", count = report.open.len()));
            return Err(error.with_hint(tr!("projects-conflicts-open-hint")));
        }
        let set = plan.plan.change_set(&format!("project-{action}"), summary.clone())?;
        Ok(Applied { operation: self.apply_if_needed(&set)?, summary: summary.clone() })
    }

    /// For the window, which always syncs as well, and leaves fetching to the Catalog screen.
    pub fn preview_project(&self, ask: &ProjectAsk) -> Result<ProjectPreview> {
        Ok(self.plan_for_window(ask)?.preview)
    }

    /// `token` is that of the preview that the person said yes to.
    pub fn apply_project(&self, ask: &ProjectAsk, token: &str) -> Result<Applied> {
        let plan = self.plan_for_window(ask)?;
        if plan.preview.token != token {
            let error = Error::changed(tr!("projects-changed-since"));
            return Err(error.with_hint(tr!("change-file-changed-hint")));
        }
        self.apply_project_plan(&plan)
    }

    fn plan_for_window(&self, ask: &ProjectAsk) -> Result<ProjectPlan> {
        let catalog = ask.catalog.as_deref().map(|it| self.known_catalog(it)).transpose()?;
        let root = self.known_project(&ask.project)?;
        self.plan_project_again(
            &ProjectTask { root, catalog, force: false, then_sync: true },
            &ask.request,
        )
    }

    fn plan_with_catalog(
        &self,
        version: CatalogVersion,
        task: &ProjectTask,
        request: &Request,
    ) -> Result<ProjectPlan> {
        let root = disk::real_folder(&task.root)?;
        let folder = open(&root)?;
        let catalog = self.catalog_for(&folder, version, task, request)?;
        let past = PastFiles { store: self.changes.store(), root: &root };
        let options = Options {
            catalog: catalog.as_ref(),
            force: task.force,
            then_sync: task.then_sync,
            past: &past,
        };
        let plan = Plan::of(folder, request, &options);
        let changed = |PlannedFile { path, before, after }| {
            diff::file(path, before.as_deref(), after.as_deref())
        };
        let preview = ProjectPreview {
            project: shown(&root),
            action: request.word().to_owned(),
            summary: summary(&root, request),
            report: plan.report.clone(),
            files: plan.files().into_iter().map(changed).collect(),
            token: plan.token(),
        };
        Ok(ProjectPlan { preview, plan })
    }

    fn catalog_for(
        &self,
        folder: &Folder,
        version: CatalogVersion,
        task: &ProjectTask,
        request: &Request,
    ) -> Result<Option<Catalog>> {
        if let Some(text) = &task.catalog {
            return self.named_catalog(&folder.root, text, version).map(Some);
        }
        match request {
            Request::SetUp { .. } => {
                let is_new = task.force || !folder.has(MANIFEST);
                Ok(self.own_catalog(folder, version)?.or_else(|| is_new.then(Catalog::built_in)))
            }
            Request::Add { .. } | Request::Upgrade { .. } => self.own_catalog(folder, version),
            // These can do without, and then say what was not checked.
            _ => Ok(self.own_catalog(folder, version).unwrap_or_default()),
        }
    }
}

fn summary(root: &Path, request: &Request) -> String {
    let name = |item: &Item| match item {
        Item::Source { id, .. } => id.clone(),
        Item::Target { target } => target.layout().name.to_owned(),
    };
    let items = match request {
        Request::Add { items } | Request::Remove { items } => items.iter().map(name).collect(),
        _ => Vec::new(),
    };
    tr!(
        "projects-summary",
        action = request.word(),
        project = paths::file_name(root),
        items = items.join_items()
    )
}
