//! Comparing two versions of a skill, and reverting to one.

use skillmark_app::authoring::Applied;
use skillmark_app::compare::{
    ComparePage, CompareQuery, CompareRequest, CompareTarget, ComparedOutputs, RevertPreview,
    VersionName,
};
use skillmark_app::evals::{RunConsent, RunEstimate};
use skillmark_app::tr;
use tauri::{AppHandle, Manager, Window, command};

use super::desktop::save_picked;
use super::{Reply, with_core};
use crate::picker;

fn target(id: String) -> CompareTarget {
    CompareTarget { id, node: None }
}

#[command]
pub async fn compare_page(
    handle: AppHandle,
    id: String,
    query: CompareQuery,
) -> Reply<ComparePage> {
    with_core(handle, move |core| core.compare_page(&target(id), &query)).await
}

#[command]
pub async fn compared_outputs(
    handle: AppHandle,
    comparison: String,
    kind: String,
    id: String,
    run: Option<u32>,
) -> Reply<ComparedOutputs> {
    with_core(handle, move |core| core.compared_outputs(&comparison, (&kind, &id), run)).await
}

#[command]
pub async fn estimate_comparison(handle: AppHandle, request: CompareRequest) -> Reply<RunEstimate> {
    with_core(handle, move |core| core.estimate_comparison(&request)).await
}

#[command]
pub async fn start_comparison(
    handle: AppHandle,
    request: CompareRequest,
    consent: RunConsent,
) -> Reply<u32> {
    with_core(handle, move |core| core.start_comparison(&request, &consent)).await
}

#[command]
pub async fn preview_revert(
    handle: AppHandle,
    id: String,
    to: VersionName,
) -> Reply<RevertPreview> {
    with_core(handle, move |core| core.preview_revert(&target(id), &to)).await
}

#[command]
pub async fn revert(
    handle: AppHandle,
    id: String,
    to: VersionName,
    token: String,
) -> Reply<Applied> {
    with_core(handle, move |core| core.revert(&target(id), &to, &token)).await
}

/// The version's name, or `None` if the user cancelled.
#[command]
pub async fn pick_version(window: Window, id: String) -> Reply<Option<String>> {
    with_core(window.app_handle().clone(), move |core| {
        let folder = picker::folder(&window, tr!("picker-version"));
        folder.map(|folder| core.offer_folder(&id, &folder)).transpose()
    })
    .await
}

/// Where it was saved, or `None` if the user cancelled.
#[command]
pub async fn save_comparison(window: Window, comparison: String) -> Reply<Option<String>> {
    with_core(window.app_handle().clone(), move |core| {
        save_picked(&window, &core.comparison_report(&comparison)?)
    })
    .await
}
