use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn undo(handle: AppHandle, operation: u64) -> Reply<()> {
    with_core(handle, move |core| core.undo_operation(operation)).await
}
