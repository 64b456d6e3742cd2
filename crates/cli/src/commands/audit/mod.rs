pub mod stored;
pub mod text;

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use skillmark_app::audit::{AuditOptions, AuditStatus, StoredAudit};
use skillmark_app::{App, Error, Result, tr};

use super::Format;
use super::sources::Fetching;
use crate::Outcome;
use crate::gate::{self, Gating, Output, Style};
use crate::terminal::{self, Page};

#[derive(Subcommand)]
pub enum Command {
    /// Show what skills can do and where they are risky; runs nothing
    #[command(visible_alias = "static")]
    Audit(Audit),
    /// Accept an audit's finding, for as long as its text is the same
    Accept(Accept),
    /// Make an accepted finding count again
    Withdraw(Withdraw),
    /// List the accepted findings
    Accepted(Accepted),
}

#[derive(Args)]
#[command(group = ArgGroup::new("can_fail").args(["fail_on", "base"]).multiple(true))]
pub struct Audit {
    /// Skills by folder or name, folders to search, or sources; with none, everything installed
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
    /// Show a stored scorecard or `audit --json` report, in any language, and audit nothing
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["paths", "can_fail", "changed", "project", "fetch"])]
    from: Option<PathBuf>,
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
    /// Keep it in this project's skillmark.json, not in your data folder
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
        if let Some(file) = &self.from {
            return self.show_stored(file).map(|()| Outcome::Met);
        }
        let fail_on = self.fail_on.map(|threshold| match threshold {
            Threshold::Warn => AuditStatus::Warn,
            Threshold::Fail => AuditStatus::Fail,
        });
        let options = AuditOptions { fail_on, groups: self.groups, gate: self.gating.options() };
        let paths = app.folders_for_names(&self.paths)?;
        let judged = self.fetching.paths(app, &paths, options.gate.needs_git())?;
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
        Ok(Outcome::of_report(report.ok, report))
    }

    fn show_stored(&self, file: &Path) -> Result<()> {
        let audit = StoredAudit::read(file)?;
        match self.output.style() {
            Style::Json => terminal::print_json(&audit),
            Style::Text => {
                let mut page = Page::default();
                stored::report(&mut page, &audit, self.all);
                page.print()
            }
            Style::Sarif | Style::Github => Err(Error::invalid(tr!("stored-audit-format"))),
        }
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
