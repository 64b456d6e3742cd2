//! Having a model draft cases, and accepting them.

use skillmark_app::evals::draft_job::DraftJob;
use skillmark_app::evals::drafts::{DraftEstimate, DraftRequest, Proposal, ProposalAccepted};
use tauri::{AppHandle, command};

use super::{Reply, blocking, with_core};
use crate::{core, drafting};

#[command]
pub async fn estimate_drafts(handle: AppHandle, request: DraftRequest) -> Reply<DraftEstimate> {
    with_core(handle, move |core| core.estimate_drafts(&request)).await
}

#[command]
pub async fn start_drafting(handle: AppHandle, request: DraftRequest) -> Reply<()> {
    Ok(drafting(&handle).start(core(&handle), request)?)
}

#[command]
pub async fn draft_job(handle: AppHandle) -> Option<DraftJob> {
    drafting(&handle).job()
}

#[command]
pub async fn stop_drafting(handle: AppHandle) -> Reply<()> {
    blocking(move || {
        drafting(&handle).stop();
        Ok(())
    })
    .await
}

#[command]
pub async fn dismiss_drafting(handle: AppHandle) {
    drafting(&handle).dismiss();
}

#[command]
pub async fn proposal(handle: AppHandle, id: String) -> Reply<Proposal> {
    with_core(handle, move |core| core.proposal(&id)).await
}

#[command]
pub async fn accept_proposal(
    handle: AppHandle,
    id: String,
    numbers: Vec<u32>,
) -> Reply<ProposalAccepted> {
    with_core(handle, move |core| core.accept_proposal(&id, Some(&numbers))).await
}

#[command]
pub async fn discard_proposal(handle: AppHandle, id: String, numbers: Vec<u32>) -> Reply<Vec<u32>> {
    with_core(handle, move |core| core.discard_proposal(&id, Some(&numbers))).await
}
