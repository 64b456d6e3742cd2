//! Keeps the system's start-at-login entry in step with the preference.

use skillmark_app::tr;
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Wry};
use tauri_plugin_autostart::ManagerExt;

use crate::{ipc, launch, navigation};

pub fn plugin() -> TauriPlugin<Wry> {
    tauri_plugin_autostart::Builder::new().arg(launch::HIDDEN).build()
}

pub fn follow_preference(handle: &AppHandle) {
    let entry = handle.autolaunch();
    // Enabling again is no waste: it follows a program that has moved.
    let wanted = crate::core(handle).preferences().start_at_login;
    if let Err(error) = if wanted { entry.enable() } else { entry.disable() } {
        let message = tr!("desktop-autostart-failed", cause = error.to_string());
        navigation::report(handle, ipc::io_error(message));
    }
}
