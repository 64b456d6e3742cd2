//! What every measuring command does: estimate, ask, run with a progress bar, report.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use skillmark_app::evals::trials::runner::Stop;
use skillmark_app::evals::{Measure, PreparedRun, RunEstimate, RunProgress, RunReport, RunRequest};
use skillmark_app::{App, Error, Result, inert_line, tr};

use super::args::{RunArgs, SpendArgs};
use super::printing;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal;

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
        tell_estimate(&prepared.estimate);
        if prepared.has_commands() && !spend.allow_commands {
            let refused = Error::refused(tr!("run-commands-refused"));
            ask(&tr!("run-allow-commands"), refused.with_hint(tr!("run-allow-commands-hint")))?;
        }
        consent(spend.yes)?;
    }
    let bar = progress_bar();
    let ended = app.execute_run(prepared, &Stop::on_signals(), &|progress| show(&bar, progress));
    bar.finish_and_clear();
    ended
}

/// Refuses unless `yes` is set or a person at a terminal says so.
pub fn consent(yes: bool) -> Result<()> {
    let refused = Error::refused(tr!("run-declined")).with_hint(tr!("run-declined-hint"));
    if yes { Ok(()) } else { ask(&tr!("run-ask"), refused) }
}

/// On stderr, so that `--json` can be redirected.
fn ask(question: &str, refused: Error) -> Result<()> {
    let mut answer = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        anstream::eprint!("{question} ");
        let _ = io::stdin().read_line(&mut answer);
    }
    if matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") { Ok(()) } else { Err(refused) }
}

pub fn tell_estimate(estimate: &RunEstimate) {
    let inner = |text: &str| terminal::tell(&format!("  {text}"));
    for skill in &estimate.skills {
        let name = &skill.name;
        terminal::tell(&match &skill.skipped {
            Some(reason) => tr!("run-estimate-skipped", name = name, reason = reason),
            None if skill.is_forecast => {
                tr!("run-estimate-forecast", name = name, trials = skill.trials)
            }
            None => tr!("run-estimate-skill", name = name, trials = skill.trials),
        });
        if skill.reused > 0 {
            inner(&tr!("run-reused", count = skill.reused));
        }
        skill.notes.iter().for_each(|note| inner(note));
        skill.commands.iter().for_each(|it| inner(&tr!("run-estimate-command", command = it)));
    }
    let RunEstimate { agent, judge, trials, calls, minutes, .. } = estimate;
    terminal::tell(&tr!("run-estimate-agent", conditions = printing::conditions(agent, None)));
    if judge != agent {
        terminal::tell(&tr!("run-estimate-judge", conditions = printing::conditions(judge, None)));
    }
    terminal::tell(&tr!("run-estimate", trials = trials, calls = calls, minutes = minutes));
    estimate.notes.iter().for_each(|note| terminal::tell(note));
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
