//! Where an agent's long job stands.

use skillmark_app::plans::{
    PlanBoard, PlanDiff, PlanDocument, PlanEntry, PlanLedger, PlanRunId, PlanStatusLine,
    PlanTaskChange, StatusLineRequest, TaskId,
};
use skillmark_app::switching::SwitchOutcome;
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn plan_runs(handle: AppHandle) -> Reply<Vec<PlanEntry>> {
    with_core(handle, |core| Ok(core.plan_runs())).await
}

#[command]
pub async fn plan_board(handle: AppHandle, run: PlanRunId) -> Reply<PlanBoard> {
    with_core(handle, move |core| core.plan_board(&run)).await
}

#[command]
pub async fn plan_document(handle: AppHandle, run: PlanRunId) -> Reply<Option<PlanDocument>> {
    with_core(handle, move |core| core.plan_document(&run)).await
}

#[command]
pub async fn plan_task_diff(handle: AppHandle, run: PlanRunId, task: TaskId) -> Reply<PlanDiff> {
    with_core(handle, move |core| core.plan_task_diff(&run, task)).await
}

#[command]
pub async fn plan_ledger(handle: AppHandle, run: PlanRunId) -> Reply<PlanLedger> {
    with_core(handle, move |core| core.plan_ledger(&run)).await
}

#[command]
pub async fn change_plan_task(
    handle: AppHandle,
    tree: String,
    change: PlanTaskChange,
) -> Reply<()> {
    with_core(handle, move |core| core.change_plan_task(&tree, &change)).await
}

#[command]
pub async fn preview_status_line(handle: AppHandle) -> Reply<PlanStatusLine> {
    with_core(handle, |core| Ok(core.preview_status_line(&StatusLineRequest::default())?.preview))
        .await
}

/// Plans afresh, as Claude Code may have written its settings since the preview.
#[command]
pub async fn add_status_line(handle: AppHandle) -> Reply<SwitchOutcome> {
    with_core(handle, |core| {
        core.apply_status_line(&core.preview_status_line(&StatusLineRequest::default())?)
    })
    .await
}
