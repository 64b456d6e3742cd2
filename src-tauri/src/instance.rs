//! One running app for each data folder.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use tauri::Wry;
use tauri::plugin::TauriPlugin;

use crate::launch::{self, Request};

/// Makes a second launch pass its arguments to the first and exit.
pub fn plugin(identifier: &str, data_folder: &Path) -> TauriPlugin<Wry> {
    let mut folder_hash = DefaultHasher::new();
    data_folder.hash(&mut folder_hash);
    tauri_plugin_single_instance::Builder::new()
        .dbus_id(format!("{identifier}.home{:016x}", folder_hash.finish()))
        .callback(|handle, arguments, working_folder| {
            if let Ok(Request::Launch(mut launch)) = launch::parse(arguments.into_iter().skip(1)) {
                launch.folder = launch.folder.map(|folder| Path::new(&working_folder).join(folder));
                launch.perform(handle);
            }
        })
        .build()
}

/// Stops a second launch that cannot reach the first, as without D-Bus. `None` if one runs.
pub fn lock(data_folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(data_folder)?;
    let file = File::create(data_folder.join("desktop.lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
