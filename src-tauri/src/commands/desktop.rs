//! Commands that use the desktop. Paths come from a native picker or an id, never from the page.

use std::fmt::Display;
use std::path::PathBuf;

use skillmark_app::evals::report::{Report, ReportFormat};
use skillmark_app::evals::trials::hosts::HostId;
use skillmark_app::views::{ErrorCode, UiError};
use skillmark_app::{inert_line, tr};
use tauri::{AppHandle, Manager, Url, Window, command};

use super::{Reply, blocking, with_core};
use crate::ipc::{self, DesktopStatus, Destination};
use crate::{navigation, picker, text_editor, tray};

/// The added folder's id, or `None` if the user cancelled.
#[command]
pub async fn pick_folder(window: Window) -> Reply<Option<String>> {
    with_core(window.app_handle().clone(), move |core| {
        let folder = picker::folder(&window, tr!("picker-folder"));
        folder.map(|folder| core.add_folder(&folder)).transpose()
    })
    .await
}

/// The number of keys accepted, or `None` if the user cancelled.
#[command]
pub async fn pick_signers(window: Window) -> Reply<Option<u32>> {
    with_core(window.app_handle().clone(), move |core| {
        let file = picker::file(&window, tr!("picker-signers"), &[]);
        file.map(|file| core.accept_signers(&file)).transpose()
    })
    .await
}

#[command]
pub async fn pick_host_program(window: Window, host: HostId) -> Reply<()> {
    with_core(window.app_handle().clone(), move |core| {
        let program = picker::file(&window, tr!("picker-host", host = host.label()), &[]);
        program.map_or(Ok(()), |program| core.set_host_program(host, Some(&program)))
    })
    .await
}

/// Where it was saved, or `None` if the user cancelled.
#[command]
pub async fn save_report(
    window: Window,
    run: String,
    format: ReportFormat,
) -> Reply<Option<String>> {
    with_core(window.app_handle().clone(), move |core| {
        save_picked(&window, &core.run_report(&run, format)?)
    })
    .await
}

pub(super) fn save_picked(
    window: &Window,
    report: &Report,
) -> skillmark_app::Result<Option<String>> {
    let file = picker::file_to_save(window, tr!("picker-report"), &report.file_name);
    file.map(|file| report.save(&file).map(|()| file.display().to_string())).transpose()
}

#[command]
pub async fn reveal(handle: AppHandle, id: String) -> Reply<()> {
    let folder = with_core(handle, move |core| core.folder_of(&id)).await?;
    blocking(move || {
        let mut shown = tauri_plugin_opener::reveal_item_in_dir(&folder);
        // Not every file manager answers on D-Bus. On macOS, opening a folder could run it.
        if cfg!(target_os = "linux") && shown.is_err() {
            shown = tauri_plugin_opener::open_path(&folder, None::<&str>);
        }
        shown.map_err(|error| cannot_open(folder.display(), error))
    })
    .await
}

#[command]
pub async fn open_in_editor(handle: AppHandle, id: String, path: String) -> Reply<()> {
    edit(with_core(handle, move |core| core.path_of_text_file(&id, &path)).await?).await
}

#[command]
pub async fn open_log(handle: AppHandle) -> Reply<()> {
    edit(with_core(handle, |core| core.log_file()).await?).await
}

async fn edit(file: PathBuf) -> Reply<()> {
    blocking(move || text_editor::open(&file).map_err(|error| cannot_open(file.display(), error)))
        .await
}

#[command]
pub async fn open_link(url: String) -> Reply<()> {
    let url = web_address(&url)?;
    blocking(move || {
        tauri_plugin_opener::open_url(&url, None::<&str>).map_err(|error| cannot_open(&url, error))
    })
    .await
}

#[command]
pub async fn desktop_status(handle: AppHandle) -> Reply<DesktopStatus> {
    blocking(move || Ok(DesktopStatus { tray: tray::is_visible(&handle) })).await
}

#[command]
pub async fn take_destination(handle: AppHandle) -> Option<Destination> {
    navigation::take_destination(&handle)
}

fn web_address(text: &str) -> Reply<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| UiError {
        code: ErrorCode::Refused,
        message: tr!("desktop-link-refused"),
        hint: None,
    })
}

fn cannot_open(target: impl Display, cause: impl Display) -> UiError {
    let target = inert_line(&target.to_string());
    ipc::io_error(tr!("desktop-cannot-open", target = target, cause = cause.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_web_addresses_are_opened() {
        assert_eq!(
            web_address("HTTPS://example.com/a b").unwrap().as_str(),
            "https://example.com/a%20b"
        );
        for link in ["file:///tmp/run.sh", "javascript:alert(1)", "ssh://host", "--help", "/tmp"] {
            assert_eq!(web_address(link).unwrap_err().code, ErrorCode::Refused, "{link}");
        }
    }
}
