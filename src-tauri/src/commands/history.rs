//! Past changes, and undoing one.

use skillmark_app::views::{ChangedFile, HistoryPage};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn history(handle: AppHandle) -> Reply<HistoryPage> {
    with_core(handle, |core| core.history_page()).await
}

#[command]
pub async fn change_diff(handle: AppHandle, operation: u64) -> Reply<Vec<ChangedFile>> {
    with_core(handle, move |core| core.change_diff(operation)).await
}

#[command]
pub async fn undo(handle: AppHandle, operation: u64) -> Reply<()> {
    with_core(handle, move |core| core.undo_operation(operation)).await
}
