//! Running evals, and reading what they found.

use skillmark_app::evals::imports::ImportedResults;
use skillmark_app::evals::trials::hosts::HostId;
use skillmark_app::evals::{
    HostsPage, RunConsent, RunEstimate, RunInfo, RunJob, RunLimits, RunPage, RunRequest, TrialPage,
};
use skillmark_app::forms::CaseSaved;
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn hosts(handle: AppHandle) -> Reply<HostsPage> {
    with_core(handle, |core| core.hosts()).await
}

#[command]
pub async fn forget_host_program(handle: AppHandle, host: HostId) -> Reply<()> {
    with_core(handle, move |core| core.set_host_program(host, None)).await
}

#[command]
pub async fn set_api_endpoint(handle: AppHandle, url: Option<String>) -> Reply<()> {
    with_core(handle, move |core| core.set_api_endpoint(url)).await
}

#[command]
pub async fn estimate_run(handle: AppHandle, request: RunRequest) -> Reply<RunEstimate> {
    with_core(handle, move |core| core.estimate_run(&request)).await
}

#[command]
pub async fn start_run(handle: AppHandle, request: RunRequest, consent: RunConsent) -> Reply<u32> {
    with_core(handle, move |core| core.start_run(&request, &consent)).await
}

#[command]
pub async fn estimate_resume(
    handle: AppHandle,
    run: String,
    limits: RunLimits,
) -> Reply<RunEstimate> {
    with_core(handle, move |core| core.estimate_resume(&run, limits)).await
}

#[command]
pub async fn resume_run(
    handle: AppHandle,
    run: String,
    limits: RunLimits,
    consent: RunConsent,
) -> Reply<u32> {
    with_core(handle, move |core| core.resume_run(&run, limits, &consent)).await
}

#[command]
pub async fn run_jobs(handle: AppHandle) -> Reply<Vec<RunJob>> {
    with_core(handle, |core| Ok(core.run_jobs())).await
}

#[command]
pub async fn stop_job(handle: AppHandle, id: u32) -> Reply<()> {
    with_core(handle, move |core| core.stop_job(id)).await
}

#[command]
pub async fn dismiss_job(handle: AppHandle, id: u32) -> Reply<()> {
    with_core(handle, move |core| core.dismiss_job(id)).await
}

#[command]
pub async fn runs(handle: AppHandle, id: String) -> Reply<Vec<RunInfo>> {
    with_core(handle, move |core| core.runs(Some(&id))).await
}

#[command]
pub async fn run_page(handle: AppHandle, run: String) -> Reply<RunPage> {
    with_core(handle, move |core| core.run_page(&run)).await
}

#[command]
pub async fn trial(handle: AppHandle, run: String, number: u32) -> Reply<TrialPage> {
    with_core(handle, move |core| core.trial(&run, number)).await
}

#[command]
pub async fn propose_golden(handle: AppHandle, run: String, number: u32) -> Reply<CaseSaved> {
    with_core(handle, move |core| core.propose_golden(&run, number)).await
}

#[command]
pub async fn imported_results(handle: AppHandle, id: String) -> Reply<ImportedResults> {
    with_core(handle, move |core| core.imported_results(&id)).await
}
