//! Turning skills on and off.

use skillmark_app::switching::{AgentSwitch, SwitchOutcome, SwitchPreview, SwitchRequest};
use tauri::{AppHandle, command};

use super::{Reply, check_project, with_core};

#[command]
pub async fn agent_switches(handle: AppHandle) -> Reply<Vec<AgentSwitch>> {
    with_core(handle, |core| Ok(core.agent_switches())).await
}

#[command]
pub async fn preview_switch(handle: AppHandle, request: SwitchRequest) -> Reply<SwitchPreview> {
    with_core(handle, move |core| {
        check_project(core, request.project.as_deref())?;
        core.preview_switch(&request)
    })
    .await
}

#[command]
pub async fn apply_switch(handle: AppHandle, request: SwitchRequest) -> Reply<SwitchOutcome> {
    with_core(handle, move |core| {
        check_project(core, request.project.as_deref())?;
        core.apply_switch(&request)
    })
    .await
}
