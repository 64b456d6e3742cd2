//! The editor, fixes, copies and misses.

use skillmark_app::authoring::{
    Applied, Created, DraftCheck, FixChoice, FixPreview, LoggedMiss, MissesPage, OpenFile,
    SaveOutcome, SkillHome,
};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn open_file(handle: AppHandle, id: String, path: String) -> Reply<OpenFile> {
    with_core(handle, move |core| core.open_file(&id, &path)).await
}

#[command]
pub async fn check_draft(
    handle: AppHandle,
    id: String,
    path: String,
    text: String,
) -> Reply<DraftCheck> {
    with_core(handle, move |core| core.check_draft(&id, &path, &text)).await
}

#[command]
pub async fn save_file(
    handle: AppHandle,
    id: String,
    path: String,
    text: String,
    base: Option<String>,
) -> Reply<SaveOutcome> {
    with_core(handle, move |core| core.save_file(&id, &path, &text, base.as_deref())).await
}

#[command]
pub async fn add_file(handle: AppHandle, id: String, path: String, text: String) -> Reply<Applied> {
    with_core(handle, move |core| core.add_file(&id, &path, &text)).await
}

#[command]
pub async fn rename_file(
    handle: AppHandle,
    id: String,
    from: String,
    to: String,
) -> Reply<Applied> {
    with_core(handle, move |core| core.rename_file(&id, &from, &to)).await
}

#[command]
pub async fn delete_file(handle: AppHandle, id: String, path: String) -> Reply<Applied> {
    with_core(handle, move |core| core.delete_file(&id, &path)).await
}

#[command]
pub async fn preview_fixes(handle: AppHandle, id: String, choice: FixChoice) -> Reply<FixPreview> {
    with_core(handle, move |core| core.preview_fixes(&id, &choice)).await
}

#[command]
pub async fn apply_fixes(
    handle: AppHandle,
    id: String,
    choice: FixChoice,
    token: String,
) -> Reply<Applied> {
    with_core(handle, move |core| core.apply_fixes(&id, &choice, &token)).await
}

#[command]
pub async fn skill_homes(handle: AppHandle) -> Reply<Vec<SkillHome>> {
    with_core(handle, |core| Ok(core.skill_homes())).await
}

#[command]
pub async fn copy_skill(
    handle: AppHandle,
    id: String,
    home: String,
    name: String,
) -> Reply<Created> {
    with_core(handle, move |core| core.copy_skill(&id, &core.known_home(&home)?, Some(&name))).await
}

#[command]
pub async fn misses(handle: AppHandle, id: String) -> Reply<MissesPage> {
    with_core(handle, move |core| core.misses(&id)).await
}

#[command]
pub async fn start_miss_log(handle: AppHandle, id: String) -> Reply<Applied> {
    with_core(handle, move |core| core.start_miss_log(&id)).await
}

#[command]
pub async fn log_miss(
    handle: AppHandle,
    id: String,
    what: String,
    expected: String,
) -> Reply<LoggedMiss> {
    with_core(handle, move |core| core.log_miss(&id, &what, &expected)).await
}

#[command]
pub async fn close_miss(
    handle: AppHandle,
    id: String,
    miss: String,
    guard: String,
    commit: Option<String>,
) -> Reply<Applied> {
    with_core(handle, move |core| core.close_miss(&id, &miss, &guard, commit.as_deref())).await
}
