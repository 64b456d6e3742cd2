//! Installing, removing and reconciling: a preview, then its token.

use skillmark_app::install::{
    InstallConsent, InstallOutcome, InstallPreview, InstallRequest, InstallStanding,
    InstallTargets, ReconcilePreview, RemovePreview, RemoveRequest,
};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn install_targets(handle: AppHandle) -> Reply<InstallTargets> {
    with_core(handle, |core| Ok(core.install_targets())).await
}

#[command]
pub async fn install_standing(handle: AppHandle, id: String) -> Reply<InstallStanding> {
    with_core(handle, move |core| core.install_standing(&id)).await
}

#[command]
pub async fn preview_install(handle: AppHandle, request: InstallRequest) -> Reply<InstallPreview> {
    with_core(handle, move |core| core.preview_install(&request)).await
}

#[command]
pub async fn apply_install(
    handle: AppHandle,
    request: InstallRequest,
    token: String,
    consent: InstallConsent,
) -> Reply<InstallOutcome> {
    with_core(handle, move |core| core.install(&request, &token, consent)).await
}

#[command]
pub async fn preview_removal(handle: AppHandle, request: RemoveRequest) -> Reply<RemovePreview> {
    with_core(handle, move |core| core.preview_removal(&request)).await
}

#[command]
pub async fn apply_removal(
    handle: AppHandle,
    request: RemoveRequest,
    token: String,
    consent: InstallConsent,
) -> Reply<InstallOutcome> {
    with_core(handle, move |core| core.remove(&request, &token, consent)).await
}

#[command]
pub async fn preview_reconciling(
    handle: AppHandle,
    id: String,
    skipped: Vec<String>,
) -> Reply<ReconcilePreview> {
    with_core(handle, move |core| core.preview_reconciling(&id, &skipped)).await
}

#[command]
pub async fn apply_reconciling(
    handle: AppHandle,
    id: String,
    skipped: Vec<String>,
    token: String,
    consent: InstallConsent,
) -> Reply<InstallOutcome> {
    with_core(handle, move |core| core.reconcile(&id, &skipped, &token, consent)).await
}
