//! Checking for updates, taking them, and adopting skills.

use skillmark_app::update::{
    AdoptionPreview, UpdateDecision, UpdateOutcome, UpdateReview, UpdateStanding, UpdatesPage,
};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn updates(handle: AppHandle) -> Reply<UpdatesPage> {
    with_core(handle, |core| Ok(core.updates())).await
}

#[command]
pub async fn update_standing(handle: AppHandle, id: String) -> Reply<UpdateStanding> {
    with_core(handle, move |core| core.update_standing(&id)).await
}

#[command]
pub async fn check_updates(handle: AppHandle, id: Option<String>) -> Reply<()> {
    with_core(handle, move |core| core.check_updates_of(id.as_deref())).await
}

#[command]
pub async fn stop_update_check(handle: AppHandle) -> Reply<()> {
    with_core(handle, |core| {
        core.stop_update_check();
        Ok(())
    })
    .await
}

#[command]
pub async fn preview_update(
    handle: AppHandle,
    id: String,
    reset: bool,
) -> Reply<Option<UpdateReview>> {
    with_core(handle, move |core| core.preview_update(&id, reset)).await
}

#[command]
pub async fn apply_update(
    handle: AppHandle,
    id: String,
    reset: bool,
    token: String,
    decision: UpdateDecision,
) -> Reply<UpdateOutcome> {
    with_core(handle, move |core| core.apply_previewed_update(&id, reset, &token, &decision)).await
}

#[command]
pub async fn offer_update(
    handle: AppHandle,
    id: String,
    decision: UpdateDecision,
) -> Reply<String> {
    with_core(handle, move |core| core.offer_previewed_update(&id, &decision)).await
}

#[command]
pub async fn pin_skill(handle: AppHandle, id: String, pinned: bool) -> Reply<UpdateOutcome> {
    with_core(handle, move |core| core.pin_skill(&id, pinned)).await
}

#[command]
pub async fn preview_adoption(
    handle: AppHandle,
    id: String,
    from: Option<String>,
) -> Reply<AdoptionPreview> {
    with_core(handle, move |core| Ok(core.plan_listed_adoption(&id, from.as_deref())?.preview))
        .await
}

#[command]
pub async fn adopt_skill(
    handle: AppHandle,
    id: String,
    from: Option<String>,
) -> Reply<UpdateOutcome> {
    with_core(handle, move |core| {
        core.apply_adoption(&core.plan_listed_adoption(&id, from.as_deref())?)
    })
    .await
}
