//! What the page may call. A command unpacks its arguments, calls once and returns.

mod audit;
mod authoring;
mod compare;
mod context;
mod contribute;
mod desktop;
mod drafting;
mod forms;
mod harden;
mod history;
mod install;
mod library;
mod plans;
mod projects;
mod runs;
mod settings;
mod sources;
mod starting;
mod switching;
mod update;

use std::sync::Arc;

use skillmark_app::views::UiError;
use skillmark_app::{App, Error, tr};
use tauri::AppHandle;
use tauri::ipc::Invoke;

use crate::ipc;

type Reply<T> = Result<T, UiError>;

pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        sources::sources,
        sources::catalog,
        sources::catalog_preview,
        sources::catalog_file,
        sources::fetch_jobs,
        sources::start_fetch,
        sources::stop_fetch,
        sources::remove_source,
        sources::pick_source_folder,
        sources::pick_source_archive,
        sources::export_skill,
        contribute::preview_contribution,
        contribute::send_contribution,
        contribute::save_contribution,
        contribute::stop_contributions,
        install::install_targets,
        install::install_standing,
        install::preview_install,
        install::apply_install,
        install::preview_removal,
        install::apply_removal,
        install::preview_reconciling,
        install::apply_reconciling,
        library::overview,
        library::library,
        library::skill,
        library::file,
        library::explain,
        library::inbox,
        library::snooze,
        library::review,
        library::approve,
        library::revoke,
        library::set_ownership,
        library::rescan,
        audit::audit,
        audit::accept_finding,
        audit::withdraw_acceptance,
        audit::skill_changes,
        audit::mark_seen,
        compare::compare_page,
        compare::compared_outputs,
        compare::estimate_comparison,
        compare::start_comparison,
        compare::preview_revert,
        compare::revert,
        compare::pick_version,
        compare::save_comparison,
        context::context,
        context::context_headline,
        context::overlaps,
        context::add_near_miss,
        forms::evals,
        forms::check_task,
        forms::add_task,
        forms::change_task,
        forms::remove_task,
        forms::check_pasted,
        forms::check_trigger,
        forms::add_triggers,
        forms::change_trigger,
        forms::remove_trigger,
        forms::golden_forms,
        forms::add_golden,
        forms::change_golden,
        forms::remove_golden,
        runs::hosts,
        runs::forget_host_program,
        runs::set_api_endpoint,
        runs::estimate_run,
        runs::start_run,
        runs::estimate_resume,
        runs::resume_run,
        runs::run_jobs,
        runs::stop_job,
        runs::dismiss_job,
        runs::runs,
        runs::run_page,
        runs::trial,
        runs::propose_golden,
        runs::imported_results,
        drafting::estimate_drafts,
        drafting::start_drafting,
        drafting::draft_job,
        drafting::stop_drafting,
        drafting::dismiss_drafting,
        drafting::proposal,
        drafting::accept_proposal,
        drafting::discard_proposal,
        starting::check_new_skill,
        starting::new_skill,
        starting::conversations,
        starting::conversation,
        starting::add_from_conversation,
        update::updates,
        update::update_standing,
        update::check_updates,
        update::stop_update_check,
        update::preview_update,
        update::apply_update,
        update::offer_update,
        update::pin_skill,
        update::preview_adoption,
        update::adopt_skill,
        switching::agent_switches,
        switching::preview_switch,
        switching::apply_switch,
        authoring::open_file,
        authoring::check_draft,
        authoring::save_file,
        authoring::add_file,
        authoring::rename_file,
        authoring::delete_file,
        authoring::preview_fixes,
        authoring::apply_fixes,
        authoring::skill_homes,
        authoring::copy_skill,
        authoring::misses,
        authoring::start_miss_log,
        authoring::log_miss,
        authoring::close_miss,
        plans::plan_runs,
        plans::plan_board,
        plans::plan_document,
        plans::plan_task_diff,
        plans::plan_ledger,
        plans::change_plan_task,
        plans::preview_status_line,
        plans::add_status_line,
        harden::estimate_harden,
        harden::start_harden,
        harden::hardenings,
        harden::hardening,
        harden::accept_hardening,
        harden::discard_hardening,
        harden::commit_hardening,
        projects::projects,
        projects::project_page,
        projects::project_choices,
        projects::generated_diff,
        projects::preview_project,
        projects::apply_project,
        history::history,
        history::change_diff,
        history::undo,
        settings::settings,
        settings::set_preferences,
        settings::add_examples,
        settings::remove_folder,
        settings::remove_signer,
        desktop::pick_folder,
        desktop::pick_signers,
        desktop::pick_host_program,
        desktop::save_report,
        desktop::reveal,
        desktop::open_in_editor,
        desktop::open_log,
        desktop::open_link,
        desktop::desktop_status,
        desktop::take_destination,
    ]
}

/// Runs `call` where it holds up neither the window nor other commands.
async fn blocking<T: Send + 'static>(call: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    let joined = tauri::async_runtime::spawn_blocking(call).await;
    joined
        .map_err(|panic| ipc::io_error(tr!("desktop-command-failed", cause = panic.to_string())))?
}

async fn with_core<T: Send + 'static>(
    handle: AppHandle,
    call: impl FnOnce(&Arc<App>) -> Result<T, Error> + Send + 'static,
) -> Reply<T> {
    blocking(move || Ok(call(&crate::core(&handle))?)).await
}

/// A project's id is its path, so the page may name only those that the core offers.
fn check_project(core: &App, project: Option<&str>) -> Result<(), Error> {
    match project {
        Some(project) if !core.context_projects().iter().any(|known| known == project) => {
            let error = Error::refused(tr!("desktop-project-unknown"));
            Err(error.with_hint(tr!("desktop-project-unknown-hint")))
        }
        _ => Ok(()),
    }
}
