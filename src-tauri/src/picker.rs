//! The system's own file choosers. Each blocks, and gives `None` if the user cancelled.

use std::path::PathBuf;

use tauri::{Manager, Window, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

pub fn folder(window: &Window, title: String) -> Option<PathBuf> {
    dialog(window, title).blocking_pick_folder()?.into_path().ok()
}

/// With no `extensions`, any file.
pub fn file(window: &Window, title: String, extensions: &[&str]) -> Option<PathBuf> {
    let mut dialog = dialog(window, title);
    if !extensions.is_empty() {
        dialog = dialog.add_filter(format!(".{}", extensions.join(", .")), extensions);
    }
    dialog.blocking_pick_file()?.into_path().ok()
}

/// It asks before it gives a file that is there.
pub fn file_to_save(window: &Window, title: String, name: &str) -> Option<PathBuf> {
    dialog(window, title).set_file_name(name).blocking_save_file()?.into_path().ok()
}

fn dialog(window: &Window, title: String) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file().set_parent(window).set_title(title);
    // GTK would start in "Recent", where no folder can be chosen.
    match window.path().home_dir() {
        Ok(home) => dialog.set_directory(home),
        Err(_) => dialog,
    }
}
