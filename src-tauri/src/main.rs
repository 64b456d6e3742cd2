//! The desktop app: a window, a tray icon and notifications around [`skillmark_app::App`].

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod autostart;
mod commands;
mod instance;
mod ipc;
mod launch;
mod navigation;
mod notifications;
mod picker;
mod text_editor;
mod tray;
mod window;

use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, StorageFull};
use std::process::ExitCode;
use std::sync::Arc;

use instance::{Claim, Instance};
use launch::{Launch, Request};
use skillmark_app::evals::draft_job::Drafting;
use skillmark_app::log::{self, Program};
use skillmark_app::views::{CoreEvent, UiError};
use skillmark_app::{
    App, Environment, LANGUAGE_VARIABLE, Monitor, chosen_language, set_language, tr,
};
use tauri::{AppHandle, Context, Manager, RunEvent};
use tauri_plugin_dialog::{DialogExt, MessageDialogKind};

/// A scan allocates in small pieces on every core, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let mut environment = Environment::current();
    set_language(chosen_language(&environment));
    let launch = match launch::parse(std::env::args_os().skip(1)) {
        Ok(Request::Launch(launch)) => launch,
        Ok(Request::Print(text)) => {
            println!("{text}");
            return ExitCode::SUCCESS;
        }
        Err(complaint) => {
            eprintln!("{complaint}\n\n{}", tr!("desktop-usage"));
            return ExitCode::from(2);
        }
    };
    let context = tauri::generate_context!();
    if let Some(language) = launch.language {
        environment = environment.with(LANGUAGE_VARIABLE, language.tag());
        set_language(language);
    }
    log::start(&environment, Program::Desktop);
    let outcome = match App::open(environment) {
        Ok(core) => claim_and_run(Arc::new(core), launch, context),
        Err(error) => show_start_failure(error.into(), context),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("{}: {error}", tr!("desktop-cannot-start"));
        ExitCode::from(2)
    })
}

fn claim_and_run(core: Arc<App>, launch: Launch, context: Context) -> tauri::Result<ExitCode> {
    let instance = Instance::new(&context.config().identifier, core.data_folder());
    match instance.claim() {
        Ok(Claim::Start(_lock)) => run(core, &instance, launch, context),
        Ok(Claim::HandedOver) => Ok(ExitCode::SUCCESS),
        Ok(Claim::Unreachable) => {
            eprintln!("{}", tr!("desktop-already-running"));
            Ok(ExitCode::FAILURE)
        }
        // With nothing to write, two apps cannot harm each other. D-Bus still joins them.
        Err(error)
            if matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | StorageFull) =>
        {
            core.note_unwritable_data(&error);
            run(core, &instance, launch, context)
        }
        Err(error) => {
            let folder = core.data_folder().display().to_string();
            let message = tr!("desktop-data-unusable", folder = folder, cause = error.to_string());
            show_start_failure(ipc::io_error(message), context)
        }
    }
}

fn run(
    core: Arc<App>,
    instance: &Instance,
    launch: Launch,
    context: Context,
) -> tauri::Result<ExitCode> {
    tracing::info!(system = std::env::consts::OS, "started");
    core.search_login_path();
    let desktop = tauri::Builder::default()
        .manage(core.clone())
        .manage(Arc::new(Drafting::default()))
        .manage(navigation::Pending::default())
        .plugin(instance.plugin())
        .plugin(autostart::plugin())
        .plugin(window::state_plugin())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_notification::init())
        .invoke_handler(commands::handler())
        .on_window_event(window::on_event)
        .build(context)?;
    let mut monitor = None;
    desktop.run(move |handle, event| match event {
        RunEvent::Ready => {
            monitor = Some(watch(handle));
            launch.clone().perform(handle);
        }
        // macOS starts no second process when the app is opened again.
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => Launch::default().perform(handle),
        // Without a code, the request comes from the window having closed.
        RunEvent::ExitRequested { code: None, api, .. }
            if core.preferences().close_to_tray && tray::is_visible(handle) =>
        {
            api.prevent_exit();
            give_back_memory();
        }
        // Tauri ends the process without unwinding. Agents must be ended first, and the monitor
        // must finish noting what it has seen.
        RunEvent::Exit => {
            core.stop_update_check();
            core.stop_contributions();
            core.stop_all_fetches();
            core.stop_all_jobs();
            drafting(handle).stop();
            drop(monitor.take());
            tracing::info!("quit");
        }
        _ => {}
    });
    Ok(ExitCode::SUCCESS)
}

/// Starts the core's watcher, and everything on the desktop that follows it.
fn watch(handle: &AppHandle) -> Monitor {
    notifications::handle_clicks(handle);
    let tray = tray::start(handle);
    autostart::follow_preference(handle);
    let events = handle.clone();
    Monitor::start(core(handle), move |event| {
        match &event {
            CoreEvent::ScanProgressed { scan } if !scan.running => give_back_memory(),
            CoreEvent::SearchExtended => give_back_memory(),
            CoreEvent::ScanProgressed { .. }
            | CoreEvent::SourcesChanged
            | CoreEvent::RunsChanged => {}
            CoreEvent::LibraryChanged | CoreEvent::PlansChanged => tray.refresh(),
            CoreEvent::PlanNoticed { notice } => notifications::show_plan(&events, notice),
            CoreEvent::SettingsChanged => {
                core(&events).follow_language();
                tray.refresh();
                autostart::follow_preference(&events);
            }
            CoreEvent::WentStale { alert }
            | CoreEvent::GainedRisk { alert }
            | CoreEvent::LevelDropped { alert } => {
                notifications::show(&events, alert);
            }
        }
        ipc::emit_core(&events, &event);
    })
}

/// By itself the allocator does so only while it is busy, and in the tray it is not.
fn give_back_memory() {
    mimalloc::collect(true);
}

/// Started from a menu, there is no terminal to read the cause in.
fn show_start_failure(error: UiError, context: Context) -> tauri::Result<ExitCode> {
    let text =
        [Some(error.message), error.hint].into_iter().flatten().collect::<Vec<_>>().join("\n");
    eprintln!("{text}");
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .setup(|desktop| {
            let dialog = desktop.dialog().message(text).title(tr!("desktop-cannot-start"));
            dialog.kind(MessageDialogKind::Error).show(|_| std::process::exit(2));
            Ok(())
        })
        .run(context)?;
    Ok(ExitCode::from(2))
}

fn drafting(handle: &AppHandle) -> Arc<Drafting> {
    handle.state::<Arc<Drafting>>().inner().clone()
}

fn core(handle: &AppHandle) -> Arc<App> {
    handle.state::<Arc<App>>().inner().clone()
}
