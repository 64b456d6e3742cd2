//! What each agent sees, and skills that overlap.

use skillmark_app::collection::{NearMissAdded, Overlaps};
use skillmark_app::context::{ContextHeadline, ContextQuery, ContextReport};
use tauri::{AppHandle, command};

use super::{Reply, check_project, with_core};

#[command]
pub async fn context(handle: AppHandle, query: ContextQuery) -> Reply<ContextReport> {
    with_core(handle, move |core| {
        check_project(core, query.project.as_deref())?;
        core.context(&query)
    })
    .await
}

#[command]
pub async fn context_headline(handle: AppHandle) -> Reply<Option<ContextHeadline>> {
    with_core(handle, |core| Ok(core.context_headline())).await
}

#[command]
pub async fn overlaps(handle: AppHandle) -> Reply<Overlaps> {
    with_core(handle, |core| Ok(core.overlaps())).await
}

#[command]
pub async fn add_near_miss(handle: AppHandle, id: String, other: String) -> Reply<NearMissAdded> {
    with_core(handle, move |core| core.add_near_miss(&id, &other)).await
}
