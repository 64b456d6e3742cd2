//! The one window. Closing destroys it, which frees the web view's memory; showing builds another.

use std::sync::{Mutex, PoisonError};
use std::thread;

use tauri::plugin::TauriPlugin;
use tauri::webview::{NewWindowResponse, PageLoadEvent};
use tauri::{AppHandle, DragDropEvent, Manager, Url, WebviewWindow, WebviewWindowBuilder};
use tauri::{Window, WindowEvent, Wry};
use tauri_plugin_window_state::StateFlags;

use crate::ipc::DesktopEvent;
use crate::navigation;

pub fn state_plugin() -> TauriPlugin<Wry> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build()
}

/// Raises the window, or opens it.
pub fn show(handle: &AppHandle) {
    static OPENING: Mutex<()> = Mutex::new(());
    let handle = handle.clone();
    // On Windows, building a window inside an event handler deadlocks.
    thread::spawn(move || {
        let _one_at_a_time = OPENING.lock().unwrap_or_else(PoisonError::into_inner);
        match handle.get_webview_window(&handle.config().app.windows[0].label) {
            Some(window) => raise(&window),
            None => open(&handle).unwrap_or_else(|error| {
                tracing::error!(%error, "the window could not be opened");
                handle.exit(2);
            }),
        }
    });
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    let WindowEvent::DragDrop(event) = event else { return };
    let handle = window.app_handle().clone();
    match event {
        DragDropEvent::Enter { paths, .. } => {
            DesktopEvent::Dragging { over: !paths.is_empty() }.emit(&handle);
        }
        DragDropEvent::Leave => DesktopEvent::Dragging { over: false }.emit(&handle),
        DragDropEvent::Drop { paths, .. } => {
            DesktopEvent::Dragging { over: false }.emit(&handle);
            let paths = paths.clone();
            thread::spawn(move || navigation::add_and_show(&handle, &paths));
        }
        _ => {}
    }
}

fn open(handle: &AppHandle) -> tauri::Result<()> {
    let mut window = WebviewWindowBuilder::from_config(handle, &handle.config().app.windows[0])?;
    // Tauri gives up unless the web view's folder exists, even if nothing is to be kept there.
    let storage = handle.path().app_local_data_dir()?;
    if std::fs::create_dir_all(&storage).is_err() {
        let existing = storage.ancestors().find(|folder| folder.exists()).unwrap_or(&storage);
        window = window.data_directory(existing.to_owned());
    }
    window
        .on_navigation(is_own_page)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        // Shown any earlier, it would flash white before a dark theme.
        .on_page_load(|window, page| {
            if page.event() == PageLoadEvent::Finished {
                raise(&window);
            }
        })
        .build()
        .map(drop)
}

fn raise(window: &WebviewWindow) {
    let minimized = window.is_minimized().unwrap_or(false);
    let shown = if minimized { window.unminimize() } else { window.show() };
    if let Err(error) = shown.and_then(|()| window.set_focus()) {
        tracing::warn!(%error, "the window could not be raised");
    }
}

fn is_own_page(url: &Url) -> bool {
    let own = if cfg!(windows) { ("http", "tauri.localhost") } else { ("tauri", "localhost") };
    (url.scheme(), url.authority()) == own
}

#[cfg(all(test, not(windows)))]
mod tests {
    use super::*;

    #[test]
    fn only_the_bundled_page_may_be_loaded() {
        let allowed = |url: &str| is_own_page(&url.parse().unwrap());
        assert!(allowed("tauri://localhost") && allowed("tauri://localhost/index.html#inbox"));
        for url in ["http://localhost", "tauri://localhost.test", "file:///tmp", "data:text/html,x"]
        {
            assert!(!allowed(url), "{url}");
        }
    }
}
