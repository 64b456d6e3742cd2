//! `eval` and `resume`.

mod args;
mod behaviour;
mod doctor;
mod draft;
pub mod estimate;
mod flow;
mod gain;
mod harden;
mod hosts;
mod imported;
mod paired;
pub mod printing;
mod probe;
mod report;
mod runs;
mod suite;
mod tasks;
mod triggers;

use clap::Subcommand;
use skillmark_app::evals::RunSummary;
use skillmark_app::{App, Result};

use crate::Outcome;
use crate::terminal::Page;
pub use args::{AgentArgs, JudgeArgs, SpendArgs, run_options};
pub use doctor::Running;
pub use flow::{execute, with_progress};

#[derive(Subcommand)]
pub enum Command {
    /// Measure skills with a real agent
    #[command(subcommand)]
    Eval(Eval),
    /// Mend a skill that fails `eval behaviour`, on a copy
    Harden(Box<harden::Harden>),
    /// Go on with a run that was stopped
    Resume(runs::Resume),
}

#[derive(Subcommand)]
pub enum Eval {
    /// Does the agent do the skill's task evals and goldens better with it?
    Tasks(tasks::Tasks),
    /// Does the agent meet the skill's contracts more often with it?
    Gain(gain::Gain),
    /// Run an ACED eval node's .feature suite on its subject
    Suite(suite::Suite),
    /// Is the work good with the skill, and better than without it?
    #[command(alias = "behavior")]
    Behaviour(behaviour::Behaviour),
    /// Save what a task trial produced as a golden, for a person to approve
    Propose(tasks::Propose),
    /// List results that `claude plugin eval` and skill-creator left
    Imported(imported::Imported),
    /// Does the agent pick the skill when it should, and only then?
    Triggers(triggers::Triggers),
    /// Show the drafted sets of trigger queries, drafting any that are missing
    Queries(triggers::Queries),
    /// Run one request with the skill and without, for you to compare
    Probe(probe::Probe),
    #[command(flatten)]
    Drafts(draft::Command),
    /// Join the shards of a run, and write its record
    Merge(runs::Merge),
    /// List past runs
    Runs(runs::Runs),
    /// Show one run, or one trial of it
    Show(runs::Show),
    /// Write a run's report, in Markdown or as one HTML page
    Report(report::WriteReport),
    /// List the agents that can run trials, or say where one is
    Hosts(hosts::Hosts),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Eval(Eval::Tasks(command)) => command.run(app),
            Self::Eval(Eval::Gain(command)) => command.run(app),
            Self::Eval(Eval::Suite(command)) => command.run(app),
            Self::Eval(Eval::Behaviour(command)) => command.run(app),
            Self::Eval(Eval::Propose(command)) => command.run(app),
            Self::Eval(Eval::Imported(command)) => command.run(app),
            Self::Eval(Eval::Triggers(command)) => command.run(app),
            Self::Eval(Eval::Queries(command)) => command.run(app),
            Self::Eval(Eval::Probe(command)) => command.run(app),
            Self::Eval(Eval::Drafts(command)) => command.run(app),
            Self::Eval(Eval::Merge(command)) => command.run(app),
            Self::Eval(Eval::Runs(command)) => command.run(app),
            Self::Eval(Eval::Show(command)) => command.run(app),
            Self::Eval(Eval::Report(command)) => command.run(app),
            Self::Eval(Eval::Hosts(command)) => command.run(app),
            Self::Harden(command) => command.run(app),
            Self::Resume(command) => command.run(app),
        }
    }
}

fn summary(page: &mut Page, summary: &RunSummary) {
    match *summary {
        RunSummary::Tasks(ref summary) => tasks::render(page, summary),
        RunSummary::Gain(ref summary) => gain::render(page, summary),
        RunSummary::Triggers(ref summary) => triggers::render(page, summary),
        RunSummary::Suite(ref summary) => suite::render(page, summary),
        RunSummary::Behaviour(ref summary) => behaviour::render(page, summary),
        RunSummary::Probe(ref summary) => probe::render(page, summary),
    }
}
