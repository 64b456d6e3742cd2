//! The Library, the Inbox, a skill's page and its approvals.

use skillmark_app::Explanation;
use skillmark_app::views::{
    ApprovalRequest, FileContent, Inbox, LibraryPage, LibraryQuery, Overview, Ownership, Review,
    SkillPage,
};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn overview(handle: AppHandle) -> Reply<Overview> {
    with_core(handle, |core| core.overview()).await
}

#[command]
pub async fn library(handle: AppHandle, query: LibraryQuery) -> Reply<LibraryPage> {
    with_core(handle, move |core| core.library(&query)).await
}

#[command]
pub async fn skill(handle: AppHandle, id: String) -> Reply<SkillPage> {
    with_core(handle, move |core| core.skill(&id)).await
}

#[command]
pub async fn file(handle: AppHandle, id: String, path: String) -> Reply<FileContent> {
    with_core(handle, move |core| core.file(&id, &path)).await
}

#[command]
pub async fn explain(handle: AppHandle, rule: String) -> Reply<Explanation> {
    with_core(handle, move |core| core.explain(&rule)).await
}

#[command]
pub async fn inbox(handle: AppHandle) -> Reply<Inbox> {
    with_core(handle, |core| core.inbox()).await
}

#[command]
pub async fn snooze(handle: AppHandle, key: String, days: u32) -> Reply<()> {
    with_core(handle, move |core| core.snooze(&key, days)).await
}

#[command]
pub async fn review(handle: AppHandle, skill: String, golden: String) -> Reply<Review> {
    with_core(handle, move |core| core.review(&skill, &golden)).await
}

#[command]
pub async fn approve(handle: AppHandle, request: ApprovalRequest) -> Reply<()> {
    with_core(handle, move |core| core.approve(&request)).await
}

#[command]
pub async fn revoke(handle: AppHandle, skill: String, golden: String) -> Reply<()> {
    with_core(handle, move |core| core.revoke(&skill, &golden)).await
}

#[command]
pub async fn set_ownership(
    handle: AppHandle,
    id: String,
    ownership: Option<Ownership>,
) -> Reply<()> {
    with_core(handle, move |core| core.set_ownership(&id, ownership)).await
}

#[command]
pub async fn rescan(handle: AppHandle) {
    crate::core(&handle).rescan();
}
