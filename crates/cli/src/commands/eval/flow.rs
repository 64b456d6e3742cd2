//! What every measuring command does: estimate, ask, run with a progress bar, report.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use skillmark_app::evals::trials::runner::Stop;
use skillmark_app::evals::{Measure, PreparedRun, RunProgress, RunReport, RunRequest};
use skillmark_app::{App, Error, Result, inert_line, tr};

use super::args::{RunArgs, SpendArgs};
use super::{estimate, printing};
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, says_yes_on_stderr};

pub fn measure(app: &App, args: &RunArgs, measure: Measure) -> Result<Outcome> {
    let skills = if args.changed {
        app.select_changed(&args.skills, args.base.clone())?
    } else {
        app.select_skills(&args.skills)?
    };
    let request = RunRequest { skills, measure, options: args.options() };
    carry_out(app, &request, &args.spend, &args.format)
}

pub fn carry_out(
    app: &App,
    request: &RunRequest,
    spend: &SpendArgs,
    format: &Format,
) -> Result<Outcome> {
    if request.skills.is_empty() {
        return printing::nothing_changed(format);
    }
    run(app, app.prepare_run(request)?, spend, format)
}

pub fn run(
    app: &App,
    prepared: PreparedRun,
    spend: &SpendArgs,
    format: &Format,
) -> Result<Outcome> {
    printing::print(&execute(app, prepared, spend)?, format)
}

pub fn execute(app: &App, prepared: PreparedRun, spend: &SpendArgs) -> Result<RunReport> {
    if prepared.estimate.calls > 0 {
        estimate::tell(&prepared.estimate);
        let may_run = || spend.allow_commands || says_yes_on_stderr(&tr!("run-allow-commands"));
        if prepared.has_commands() && !may_run() {
            let refused = Error::refused(tr!("run-commands-refused"));
            return Err(refused.with_hint(tr!("run-allow-commands-hint")));
        }
        consent(spend.yes)?;
    }
    with_progress(|stop, show| app.execute_run(prepared, stop, show))
}

/// From here on, Ctrl-C asks the work to stop.
pub fn with_progress<T>(work: impl FnOnce(&Stop, &dyn Fn(&RunProgress)) -> T) -> T {
    let bar = progress_bar();
    let ended = work(&Stop::on_signals(), &|progress| show(&bar, progress));
    bar.finish_and_clear();
    ended
}

/// Refuses unless `yes` is set or a person at a terminal says so.
pub fn consent(yes: bool) -> Result<()> {
    if yes || says_yes_on_stderr(&tr!("run-ask")) {
        return Ok(());
    }
    Err(Error::refused(tr!("run-declined")).with_hint(tr!("run-declined-hint")))
}

/// It draws only on a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} {elapsed} {wide_msg}");
    let bar = ProgressBar::new(0).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_secs(1));
    }
    bar
}

fn show(bar: &ProgressBar, progress: &RunProgress) {
    // Said at the start, as a run that is killed can say nothing.
    if let Some(run) = progress.run.as_ref().filter(|_| progress.done == 0) {
        bar.suspend(|| terminal::tell(&tr!("run-begun", name = &progress.name, run = run)));
    }
    let message = match &progress.last_error {
        Some(last) => tr!("run-progress-errors", count = progress.errors, cause = &last.message),
        None if progress.run.is_none() => tr!("run-progress-drafting"),
        None => progress.cost_usd.map(printing::dollars).unwrap_or_default(),
    };
    bar.set_prefix(inert_line(&progress.name));
    bar.set_length(progress.total.into());
    bar.set_position(progress.done.into());
    bar.set_message(inert_line(&message));
}
