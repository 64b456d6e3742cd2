//! One running app for each data folder.

use std::fs::{File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use skillmark_app::create_private_folder;
use tauri::Wry;
use tauri::plugin::TauriPlugin;

use crate::launch::{self, Request};

/// The app that holds the lock may still be starting, or about to end.
const PATIENCE: Duration = Duration::from_secs(10);
#[cfg(target_os = "linux")]
const PAUSE: Duration = Duration::from_millis(100);

pub struct Instance {
    data_folder: PathBuf,
    bus_id: String,
}

pub enum Claim {
    /// Go on starting, and hold the lock until the end.
    Start(File),
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    HandedOver,
    /// Another app runs, and cannot be reached: there is no D-Bus, or it is on another session's.
    Unreachable,
}

impl Instance {
    pub fn new(identifier: &str, data_folder: &Path) -> Self {
        let mut folder_hash = DefaultHasher::new();
        data_folder.hash(&mut folder_hash);
        let bus_id = format!("{identifier}.home{:016x}", folder_hash.finish());
        Self { data_folder: data_folder.to_owned(), bus_id }
    }

    /// Call before Tauri starts: a process that exits while the toolkit starts its threads can crash.
    pub fn claim(&self) -> io::Result<Claim> {
        create_private_folder(&self.data_folder)?;
        let lock = File::create(self.data_folder.join("desktop.lock"))?;
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            match lock.try_lock() {
                Err(TryLockError::Error(error)) => return Err(error),
                #[cfg(target_os = "linux")]
                Err(TryLockError::WouldBlock) => match zbus::blocking::Connection::session() {
                    Ok(bus) if self.hand_over(&bus).is_ok() => return Ok(Claim::HandedOver),
                    Ok(_) => std::thread::sleep(PAUSE),
                    Err(_) => break,
                },
                // Also without the lock on other systems, where the plugin hands over.
                _ => return Ok(Claim::Start(lock)),
            }
        }
        Ok(Claim::Unreachable)
    }

    /// Receives the arguments of later launches.
    pub fn plugin(&self) -> TauriPlugin<Wry> {
        tauri_plugin_single_instance::Builder::new()
            .dbus_id(&self.bus_id)
            .callback(|handle, arguments, caller_folder| {
                if let Ok(Request::Launch(mut launch)) = launch::parse(arguments.iter().skip(1)) {
                    launch.folder = launch.folder.map(|path| Path::new(&caller_folder).join(path));
                    launch.perform(handle);
                }
            })
            .build()
    }

    /// The call that the plugin would make, had Tauri started.
    #[cfg(target_os = "linux")]
    fn hand_over(&self, bus: &zbus::blocking::Connection) -> zbus::Result<()> {
        let name = format!("{}.SingleInstance", self.bus_id);
        let path = format!("/{}", name.replace('.', "/"));
        let arguments: Vec<_> =
            std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
        let folder = std::env::current_dir().unwrap_or_default();
        let body = (arguments, folder.to_string_lossy());
        let interface = Some("org.SingleInstance.DBus");
        bus.call_method(Some(name), path, interface, "ExecuteCallback", &body).map(drop)
    }
}
