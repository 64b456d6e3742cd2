//! `skillmark` with no command: the gauntlet, one question at a time.

mod plain;
mod prompt;
mod questions;
mod telling;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use skillmark_app::audit::AuditOptions;
use skillmark_app::evals::gauntlet::{GauntletHost, GauntletRequest, PreparedGauntlet};
use skillmark_app::{App, Environment, Error, asked_language, chosen_language, set_language, tr};

use self::plain::PlainCommands;
use super::{audit, eval};
use crate::Outcome;
use crate::terminal::{self, Page};

/// Why the questions end early.
enum Halt {
    /// By Esc or Ctrl-C.
    Left,
    Failed(Error),
}

type Asked<T> = Result<T, Halt>;

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The lists are drawn on stderr, with the cursor's help.
pub fn is_possible(environment: &Environment) -> bool {
    let is_dumb = environment.get("TERM").is_some_and(|name| name == "dumb");
    terminal::is_interactive() && io::stderr().is_terminal() && !is_dumb
}

/// It exits as SkillGauntlet does: 0 whatever is found, and 1 on any error.
pub fn run(app: &App, environment: &Environment) -> Outcome {
    guide(app, environment).unwrap_or_else(|halt| match halt {
        Halt::Left => {
            terminal::tell(&tr!("guided-interrupted"));
            Outcome::Interrupted
        }
        Halt::Failed(error) => {
            terminal::complain(error);
            Outcome::NotMet
        }
    })
}

fn guide(app: &App, environment: &Environment) -> Asked<Outcome> {
    if asked_language(environment).is_none() {
        set_language(questions::language(chosen_language(environment))?);
    }
    tr!("guided-intro").lines().for_each(terminal::tell);
    let (from, offer) = questions::offer(app)?;
    let skills = questions::skills(&offer)?;
    let mut plain = PlainCommands::new(&from, &offer, &skills);

    let mut page = Page::default();
    telling::title(&mut page, &tr!("guided-layer-static"));
    audit::text::report(&mut page, &app.audit(&skills, &AuditOptions::default())?, false);
    page.blank();
    page.print()?;

    let (hosts, problems) = app.gauntlet_hosts()?;
    problems.into_iter().for_each(terminal::warn);
    let outcome = match plan(app, &hosts, &skills)? {
        Some((request, prepared)) => measure(app, &request, prepared, &mut plain)?,
        None => Outcome::Met,
    };
    plain.print()?;
    Ok(outcome)
}

/// `None` if the audit is all. A choice that is refused is asked for again.
fn plan(
    app: &App,
    hosts: &[GauntletHost],
    skills: &[PathBuf],
) -> Asked<Option<(GauntletRequest, PreparedGauntlet)>> {
    if hosts.is_empty() {
        terminal::tell(&tr!("guided-no-agent"));
        terminal::hint(tr!("run-no-host-hint"));
        return Ok(None);
    }
    while let Some(host) = questions::host(hosts)? {
        let request = questions::request(app, host, skills)?;
        match app.prepare_gauntlet(&request) {
            Ok(prepared) => return Ok(Some((request, prepared))),
            Err(error) => terminal::complain(error),
        }
    }
    Ok(None)
}

fn measure(
    app: &App,
    request: &GauntletRequest,
    mut prepared: PreparedGauntlet,
    plain: &mut PlainCommands,
) -> Asked<Outcome> {
    if telling::commands(&prepared)? && !prompt::says_yes(&tr!("run-allow-commands"))? {
        prepared = prepared.without_commands();
    }
    plain.add_runs(request, &prepared);
    telling::estimate(&prepared)?;
    if !prompt::says_yes(&tr!("run-ask"))? {
        terminal::tell(&tr!("run-declined"));
        return Ok(Outcome::Met);
    }
    let report = eval::with_progress(|stop, show| app.execute_gauntlet(prepared, stop, show))?;
    telling::findings(&report)?;
    let is_filed = report.filed.iter().all(Result::is_ok);
    report.filed.into_iter().filter_map(Result::err).for_each(terminal::complain);
    Ok(Outcome::of_run(report.ending, is_filed))
}
