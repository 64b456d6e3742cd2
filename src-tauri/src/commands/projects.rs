//! Projects that render one set of skills for every tool.

use skillmark_app::authoring::Applied;
use skillmark_app::projects::{
    ProjectAsk, ProjectChoices, ProjectPage, ProjectPreview, ProjectSummary,
};
use skillmark_app::views::ChangedFile;
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn projects(handle: AppHandle) -> Reply<Vec<ProjectSummary>> {
    with_core(handle, |core| core.projects()).await
}

#[command]
pub async fn project_page(handle: AppHandle, id: String) -> Reply<Option<ProjectPage>> {
    with_core(handle, move |core| core.project_page(&id)).await
}

#[command]
pub async fn project_choices(
    handle: AppHandle,
    id: String,
    catalog: String,
) -> Reply<ProjectChoices> {
    with_core(handle, move |core| core.project_choices(&id, &catalog)).await
}

#[command]
pub async fn generated_diff(handle: AppHandle, id: String, path: String) -> Reply<ChangedFile> {
    with_core(handle, move |core| core.generated_diff(&id, &path)).await
}

#[command]
pub async fn preview_project(handle: AppHandle, ask: ProjectAsk) -> Reply<ProjectPreview> {
    with_core(handle, move |core| core.preview_project(&ask)).await
}

#[command]
pub async fn apply_project(handle: AppHandle, ask: ProjectAsk, token: String) -> Reply<Applied> {
    with_core(handle, move |core| core.apply_project(&ask, &token)).await
}
