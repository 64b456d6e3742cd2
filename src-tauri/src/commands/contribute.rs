//! Each command drafts anew, and the choice's token ties it to the draft that the person saw.

use skillmark_app::contribute::{Contributed, Contribution, ContributionChoice, ContributionDraft};
use skillmark_app::sources::repository;
use skillmark_app::{App, Result, tr};
use tauri::{AppHandle, Manager, Window, command};

use super::{Reply, with_core};
use crate::picker;

#[command]
pub async fn preview_contribution(
    handle: AppHandle,
    id: String,
    to: Option<String>,
) -> Reply<Contribution> {
    with_core(handle, move |core| Ok(draft(core, &id, to)?.view)).await
}

#[command]
pub async fn send_contribution(
    handle: AppHandle,
    id: String,
    to: Option<String>,
    choice: ContributionChoice,
) -> Reply<Contributed> {
    with_core(handle, move |core| core.send_contribution(&draft(core, &id, to)?, &choice)).await
}

/// `None` if the user cancelled.
#[command]
pub async fn save_contribution(
    window: Window,
    id: String,
    to: Option<String>,
    choice: ContributionChoice,
) -> Reply<Option<Contributed>> {
    with_core(window.app_handle().clone(), move |core| {
        let draft = draft(core, &id, to)?;
        let name = format!("{}.patch", draft.view.name);
        let file = picker::file_to_save(&window, tr!("picker-patch"), &name);
        file.map(|file| core.save_contribution(&draft, &choice, &file, true)).transpose()
    })
    .await
}

#[command]
pub async fn stop_contributions(handle: AppHandle) -> Reply<()> {
    with_core(handle, |core| {
        core.stop_contributions();
        Ok(())
    })
    .await
}

fn draft(core: &App, id: &str, to: Option<String>) -> Result<ContributionDraft> {
    core.draft_contribution(id, to.as_deref().map(repository).transpose()?)
}
