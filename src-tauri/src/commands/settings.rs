//! Preferences, added folders and signers.

use skillmark_app::views::{Preferences, SettingsPage};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn settings(handle: AppHandle) -> Reply<SettingsPage> {
    with_core(handle, |core| core.settings()).await
}

#[command]
pub async fn set_preferences(
    handle: AppHandle,
    preferences: Preferences,
    seen: Option<Preferences>,
) -> Reply<()> {
    with_core(handle, |core| match seen {
        Some(seen) => core.change_preferences(&seen, &preferences),
        None => core.set_preferences(preferences),
    })
    .await
}

#[command]
pub async fn add_examples(handle: AppHandle) -> Reply<String> {
    with_core(handle, |core| core.add_examples()).await
}

#[command]
pub async fn remove_folder(handle: AppHandle, path: String) -> Reply<()> {
    with_core(handle, move |core| core.remove_folder(&path)).await
}

#[command]
pub async fn remove_signer(handle: AppHandle, fingerprint: String) -> Reply<()> {
    with_core(handle, move |core| core.remove_signer(&fingerprint)).await
}
