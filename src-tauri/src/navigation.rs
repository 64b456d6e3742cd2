//! Sends the window somewhere from outside the page.
//!
//! The window may not exist yet, so what it should show waits here until the page asks.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use skillmark_app::views::UiError;
use tauri::{AppHandle, Manager};

use crate::ipc::{DesktopEvent, Destination};
use crate::window;

#[derive(Default)]
pub struct Pending(Mutex<Waiting>);

#[derive(Default)]
struct Waiting {
    destination: Option<Destination>,
    failures: Vec<UiError>,
}

impl Pending {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn go_to(handle: &AppHandle, destination: Destination) {
    handle.state::<Pending>().lock().destination = Some(destination);
    DesktopEvent::Navigate.emit(handle);
    window::show(handle);
}

/// Adds each folder and shows the last that could be added. Reads the disk.
pub fn add_and_show(handle: &AppHandle, folders: &[PathBuf]) {
    for folder in folders {
        match crate::core(handle).add_folder(folder) {
            Ok(path) => go_to(handle, Destination::Folder { path }),
            Err(error) => {
                report(handle, error.into());
                window::show(handle);
            }
        }
    }
}

/// Shows `error` in the window, now or when it next opens.
pub fn report(handle: &AppHandle, error: UiError) {
    tracing::warn!("{}", error.message);
    handle.state::<Pending>().lock().failures.push(error);
    DesktopEvent::Navigate.emit(handle);
}

/// A page that asks is also listening, so this is when failures are delivered.
pub fn take_destination(handle: &AppHandle) -> Option<Destination> {
    let Waiting { destination, failures } = std::mem::take(&mut *handle.state::<Pending>().lock());
    for error in failures {
        DesktopEvent::Failed { error }.emit(handle);
    }
    destination
}
