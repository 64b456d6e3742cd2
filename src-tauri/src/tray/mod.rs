//! The tray icon: it shows whether the Inbox has rows. Its menu opens them and the live runs.

#[cfg(target_os = "linux")]
mod host;
mod menu;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use menu::Summary;
use skillmark_app::tr;
use tauri::image::Image;
use tauri::tray::{TrayIcon, TrayIconBuilder};
use tauri::{AppHandle, include_image};

const ID: &str = "skillmark";
const CALM: Image = include_image!("../icons/tray.png");
const ATTENTION: Image = include_image!("../icons/tray-attention.png");

/// After a change, this long is left to the window and to the rest of the burst.
const PAUSE: Duration = Duration::from_millis(400);
/// A snooze runs out without any event.
const SNOOZE_CHECK: Duration = Duration::from_mins(10);

pub struct Tray {
    refreshes: SyncSender<()>,
}

impl Tray {
    pub fn refresh(&self) {
        // Either a refresh is already due, or there is no icon.
        let _ = self.refreshes.try_send(());
    }
}

/// Call on the main thread. The icon is made even without a host, as one may start later.
pub fn start(handle: &AppHandle) -> Tray {
    let (refreshes, requests) = mpsc::sync_channel(1);
    // The AppIndicator binding panics if its library is not installed.
    match panic::catch_unwind(AssertUnwindSafe(|| create_icon(handle))) {
        Ok(Ok(icon)) => drop(thread::spawn(move || keep_current(&icon, &requests))),
        Ok(Err(error)) => tracing::warn!(%error, "running without a tray icon"),
        Err(_) => tracing::warn!("running without a tray icon"),
    }
    Tray { refreshes }
}

/// Whether the user can reach the app through the tray at this moment.
pub fn is_visible(handle: &AppHandle) -> bool {
    let has_icon = handle.tray_by_id(ID).is_some();
    #[cfg(target_os = "linux")]
    let has_icon = has_icon && host::is_running();
    has_icon
}

pub fn appears_within(handle: &AppHandle, patience: Duration) -> bool {
    let started = Instant::now();
    while !is_visible(handle) {
        if started.elapsed() > patience {
            return false;
        }
        thread::sleep(PAUSE);
    }
    true
}

fn create_icon(handle: &AppHandle) -> tauri::Result<TrayIcon> {
    TrayIconBuilder::with_id(ID)
        .icon(CALM)
        .tooltip(tr!("desktop-name"))
        .menu(&Summary::default().menu(handle)?)
        .on_menu_event(menu::on_click)
        .build(handle)
}

fn keep_current(icon: &TrayIcon, requests: &Receiver<()>) {
    let mut shown = Summary::default();
    loop {
        let core = crate::core(icon.app_handle());
        match core.inbox().map(|inbox| Summary::of(&inbox).with_runs(&core.live_plan_runs())) {
            // Replacing the menu would close it under the user's pointer.
            Ok(summary) if summary == shown => {}
            Ok(summary) => match display(icon, &summary) {
                Ok(()) => shown = summary,
                Err(error) => tracing::warn!(%error, "the tray could not be updated"),
            },
            Err(error) => tracing::warn!(%error, "the tray could not read the Inbox"),
        }
        if requests.recv_timeout(SNOOZE_CHECK) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
        thread::sleep(PAUSE);
        let _ = requests.try_recv();
    }
}

fn display(icon: &TrayIcon, summary: &Summary) -> tauri::Result<()> {
    icon.set_menu(Some(summary.menu(icon.app_handle())?))?;
    icon.set_icon(Some(if summary.rows == 0 { CALM } else { ATTENTION }))
}
