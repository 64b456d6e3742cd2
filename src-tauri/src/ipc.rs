//! What the shell itself tells the page. The rest is in [`skillmark_app::views`].

use serde::Serialize;
use skillmark_app::views::{CoreEvent, ErrorCode, UiError};
use tauri::{AppHandle, Emitter};
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct DesktopStatus {
    /// A tray icon is on screen, so the app can outlive its window.
    pub tray: bool,
}

/// Where the tray, a notification, a drop or a launch asks the window to go.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum Destination {
    Inbox,
    Skill { id: String },
    Folder { path: String },
    Plan { tree: String },
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum DesktopEvent {
    /// A destination waits for `take_destination`.
    Navigate,
    /// Files are being dragged over the window.
    Dragging { over: bool },
    /// Something that the page did not ask for went wrong.
    Failed { error: UiError },
}

impl DesktopEvent {
    pub fn emit(&self, handle: &AppHandle) {
        emit(handle, "desktop", self);
    }
}

pub fn emit_core(handle: &AppHandle, event: &CoreEvent) {
    emit(handle, "core", event);
}

fn emit(handle: &AppHandle, name: &str, payload: &impl Serialize) {
    if let Err(error) = handle.emit(name, payload) {
        tracing::warn!(%error, name, "an event did not reach the window");
    }
}

pub fn io_error(message: String) -> UiError {
    UiError { code: ErrorCode::Io, message, hint: None }
}
