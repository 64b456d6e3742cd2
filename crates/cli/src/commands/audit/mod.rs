mod text;

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use skillmark_app::audit::{AuditOptions, AuditStatus};
use skillmark_app::{App, Result, tr};

use super::Format;
use super::sources::Fetching;
use crate::Outcome;
use crate::gate::{self, Gating, Output, Style};
use crate::terminal::{self, Page};

#[derive(Subcommand)]
pub enum Command {
    /// Show what skills can do and where they are risky, without running anything
    #[command(visible_alias = "static")]
    Audit(Audit),
    /// Accept a finding of an audit, for as long as its text stays the same
    Accept(Accept),
    /// Make an accepted finding count again
    Withdraw(Withdraw),
    /// List the accepted findings
    Accepted(Accepted),
}

#[derive(Args)]
#[command(group = ArgGroup::new("can_fail").args(["fail_on", "base"]).multiple(true))]
pub struct Audit {
    /// Skills, folders to search, or sources; with none, everything installed
    paths: Vec<PathBuf>,
    /// Exit 1 if a check in the gated groups is this bad or worse
    #[arg(long, value_name = "STATUS")]
    fail_on: Option<Threshold>,
    /// The groups that --fail-on and --base look at
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', ignore_case = true)]
    #[arg(requires = "can_fail", value_parser = ["A", "B", "C", "D", "E"])]
    groups: Vec<String>,
    /// Show every check of every skill, as for a single skill
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    fetching: Fetching,
    #[command(flatten)]
    gating: Gating,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Threshold {
    Warn,
    Fail,
}

#[derive(Args)]
pub struct Withdraw {
    /// The key that `accepted` prints
    key: String,
    /// Withdraw it from this project's file alone
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

#[derive(Args)]
pub struct Accept {
    /// A skill's name or folder
    skill: PathBuf,
    /// The key that `audit` prints below the finding
    key: String,
    /// Why you can live with it
    #[arg(long)]
    reason: String,
    /// Keep it in this project's skillmark.json, not in your settings
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

#[derive(Args)]
pub struct Accepted {
    /// Also list the findings that this project has accepted
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let done = match self {
            Self::Audit(command) => return command.run(app),
            Self::Accept(command) => command.run(app),
            Self::Withdraw(Withdraw { key, project }) => {
                app.withdraw_key(&key, project.as_deref())?;
                terminal::print_line(&tr!("cli-withdrawn"))
            }
            Self::Accepted(Accepted { project, format }) => {
                format.print(&app.accepted_findings(project.as_deref())?, text::accepted)
            }
        };
        done.map(|()| Outcome::Met)
    }
}

impl Audit {
    fn run(self, app: &App) -> Result<Outcome> {
        let fail_on = self.fail_on.map(|threshold| match threshold {
            Threshold::Warn => AuditStatus::Warn,
            Threshold::Fail => AuditStatus::Fail,
        });
        let options = AuditOptions { fail_on, groups: self.groups, gate: self.gating.options() };
        let judged = self.fetching.paths(app, &self.paths, options.gate.needs_git())?;
        let mut report = app.audit(&judged.paths, &options)?;
        report.ok &= judged.faults.is_empty();
        report.problems.extend(judged.faults);
        match self.output.style() {
            Style::Json => terminal::print_json(&report)?,
            Style::Text => {
                let mut page = Page::default();
                text::report(&mut page, &report, self.all);
                page.print()?;
            }
            style @ (Style::Sarif | Style::Github) => {
                let remarks = gate::remarks(&report.problems, report.gate.as_ref());
                gate::annotate(style, "audit", &report.annotations(), &remarks)?;
            }
        }
        Ok(report.ok.into())
    }
}

impl Accept {
    fn run(self, app: &App) -> Result<()> {
        let Self { skill, key, reason, project } = self;
        let skill = app.locate(&skill)?;
        match project {
            Some(project) => app.accept_finding_in_project(&skill, &key, &reason, &project)?,
            None => app.accept_finding(&skill, &key, &reason)?,
        }
        terminal::print_line(&tr!("cli-accepted"))
    }
}
