//! Audits, accepted findings, and what another tool changed.

use skillmark_app::audit::AuditPage;
use skillmark_app::views::SkillChanges;
use tauri::{AppHandle, command};

use super::{Reply, check_project, with_core};

#[command]
pub async fn audit(handle: AppHandle, id: String) -> Reply<AuditPage> {
    with_core(handle, move |core| core.audit_page(&id)).await
}

/// With no project, it is kept in the user's own settings.
#[command]
pub async fn accept_finding(
    handle: AppHandle,
    id: String,
    key: String,
    reason: String,
    project: Option<String>,
) -> Reply<()> {
    with_core(handle, move |core| {
        check_project(core, project.as_deref())?;
        match project {
            Some(project) => core.accept_finding_in_project(&id, &key, &reason, project.as_ref()),
            None => core.accept_finding(&id, &key, &reason),
        }
    })
    .await
}

#[command]
pub async fn withdraw_acceptance(handle: AppHandle, id: String, key: String) -> Reply<()> {
    with_core(handle, move |core| core.withdraw_acceptance(&id, &key)).await
}

#[command]
pub async fn skill_changes(handle: AppHandle, id: String) -> Reply<Option<SkillChanges>> {
    with_core(handle, move |core| core.skill_changes(&id)).await
}

#[command]
pub async fn mark_seen(handle: AppHandle, id: String, token: String) -> Reply<()> {
    with_core(handle, move |core| core.mark_seen(&id, &token)).await
}
