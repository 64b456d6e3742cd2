//! Hardening a skill, and deciding on the edit that survived.

use skillmark_app::authoring::Applied;
use skillmark_app::evals::{RunConsent, RunEstimate};
use skillmark_app::harden::{HardenInfo, HardenPage, HardenRequest};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn estimate_harden(handle: AppHandle, request: HardenRequest) -> Reply<RunEstimate> {
    with_core(handle, move |core| core.estimate_harden(&request)).await
}

#[command]
pub async fn start_harden(
    handle: AppHandle,
    request: HardenRequest,
    consent: RunConsent,
) -> Reply<u32> {
    with_core(handle, move |core| core.start_harden(&request, &consent)).await
}

#[command]
pub async fn hardenings(handle: AppHandle, id: String) -> Reply<Vec<HardenInfo>> {
    with_core(handle, move |core| core.hardenings(Some(&id))).await
}

#[command]
pub async fn hardening(handle: AppHandle, hardening: String) -> Reply<HardenPage> {
    with_core(handle, move |core| core.hardening(&hardening)).await
}

#[command]
pub async fn accept_hardening(handle: AppHandle, hardening: String) -> Reply<Applied> {
    with_core(handle, move |core| core.accept_hardening(&hardening)).await
}

#[command]
pub async fn discard_hardening(handle: AppHandle, hardening: String) -> Reply<()> {
    with_core(handle, move |core| core.discard_hardening(&hardening)).await
}

#[command]
pub async fn commit_hardening(handle: AppHandle, hardening: String) -> Reply<String> {
    with_core(handle, move |core| core.commit_hardening(&hardening)).await
}
