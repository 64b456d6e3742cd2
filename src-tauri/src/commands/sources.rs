use skillmark_app::sources::{
    CatalogPage, CatalogPreview, CatalogQuery, ExportedSkill, FetchJob, FetchRequest, SourceList,
    SourceView,
};
use skillmark_app::tr;
use skillmark_app::views::FileContent;
use tauri::{AppHandle, Manager, Window, command};
use tauri_plugin_dialog::FilePath;

use super::desktop::picker;
use super::{Reply, blocking, with_core};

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
    blocking(move || Ok(crate::core(&handle).start_fetch(request)?)).await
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
    add_picked(window, |window| picker(window, tr!("picker-source-folder")).blocking_pick_folder())
        .await
}

#[command]
pub async fn pick_source_archive(window: Window) -> Reply<Option<SourceView>> {
    add_picked(window, |window| {
        let picker = picker(window, tr!("picker-source-archive"));
        picker.add_filter(".zip, .skill", &["zip", "skill"]).blocking_pick_file()
    })
    .await
}

/// `None` if the user cancelled.
async fn add_picked(
    window: Window,
    pick: fn(&Window) -> Option<FilePath>,
) -> Reply<Option<SourceView>> {
    with_core(window.app_handle().clone(), move |core| {
        let path = pick(&window).and_then(|picked| picked.into_path().ok());
        path.map(|path| core.add_source(&path.to_string_lossy())).transpose()
    })
    .await
}

/// `None` if the user cancelled. The chooser asks before it gives a file that is there.
#[command]
pub async fn export_skill(window: Window, id: String) -> Reply<Option<ExportedSkill>> {
    with_core(window.app_handle().clone(), move |core| {
        let picker = picker(&window, tr!("picker-export")).set_file_name(core.export_name(&id)?);
        let file = picker.blocking_save_file().and_then(|file| file.into_path().ok());
        file.map(|file| core.export_skill(&id, &file, true)).transpose()
    })
    .await
}
