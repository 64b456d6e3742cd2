//! Sources, their catalog, and exporting a skill.

use std::path::PathBuf;

use skillmark_app::sources::{
    CatalogPage, CatalogPreview, CatalogQuery, ExportedSkill, FetchJob, FetchRequest, SourceList,
    SourceView,
};
use skillmark_app::tr;
use skillmark_app::views::FileContent;
use tauri::{AppHandle, Manager, Window, command};

use super::{Reply, with_core};
use crate::picker;

#[command]
pub async fn sources(handle: AppHandle) -> Reply<SourceList> {
    with_core(handle, |core| core.sources()).await
}

#[command]
pub async fn catalog(handle: AppHandle, query: CatalogQuery) -> Reply<CatalogPage> {
    with_core(handle, move |core| core.catalog(&query)).await
}

#[command]
pub async fn catalog_preview(handle: AppHandle, id: String) -> Reply<CatalogPreview> {
    with_core(handle, move |core| core.catalog_preview(&id)).await
}

#[command]
pub async fn catalog_file(handle: AppHandle, id: String, path: String) -> Reply<FileContent> {
    with_core(handle, move |core| core.catalog_file(&id, &path)).await
}

#[command]
pub async fn fetch_jobs(handle: AppHandle) -> Reply<Vec<FetchJob>> {
    with_core(handle, |core| Ok(core.fetch_jobs())).await
}

#[command]
pub async fn start_fetch(handle: AppHandle, request: FetchRequest) -> Reply<()> {
    with_core(handle, move |core| core.start_fetch(request)).await
}

#[command]
pub async fn stop_fetch(handle: AppHandle, id: u32) -> Reply<()> {
    with_core(handle, move |core| {
        core.stop_fetch(id);
        Ok(())
    })
    .await
}

#[command]
pub async fn remove_source(handle: AppHandle, address: String) -> Reply<SourceView> {
    with_core(handle, move |core| core.remove_source(&address)).await
}

#[command]
pub async fn pick_source_folder(window: Window) -> Reply<Option<SourceView>> {
    add_picked(window, |window| picker::folder(window, tr!("picker-source-folder"))).await
}

#[command]
pub async fn pick_source_archive(window: Window) -> Reply<Option<SourceView>> {
    add_picked(window, |window| {
        picker::file(window, tr!("picker-source-archive"), &["zip", "skill"])
    })
    .await
}

/// `None` if the user cancelled.
async fn add_picked(
    window: Window,
    pick: fn(&Window) -> Option<PathBuf>,
) -> Reply<Option<SourceView>> {
    with_core(window.app_handle().clone(), move |core| {
        pick(&window).map(|path| core.add_source(&path.to_string_lossy())).transpose()
    })
    .await
}

/// `None` if the user cancelled.
#[command]
pub async fn export_skill(window: Window, id: String) -> Reply<Option<ExportedSkill>> {
    with_core(window.app_handle().clone(), move |core| {
        let file = picker::file_to_save(&window, tr!("picker-export"), &core.export_name(&id)?);
        file.map(|file| core.export_skill(&id, &file, true)).transpose()
    })
    .await
}
