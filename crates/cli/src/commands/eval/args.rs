//! The flags that every measuring command takes.

use std::path::PathBuf;

use clap::{Args, value_parser};
use skillmark_app::evals::trials::runner::Shard;
use skillmark_app::evals::{AgentChoice, RunLimits, RunOptions, RunSelection};
use skillmark_app::tr;

use crate::commands::Format;

#[derive(Args)]
pub struct RunArgs {
    /// Skills by folder or name, or folders to search for skills
    #[arg(required_unless_present = "changed")]
    pub skills: Vec<PathBuf>,
    #[command(flatten)]
    pub agent: AgentArgs,
    #[command(flatten)]
    judge: JudgeArgs,
    /// Runs of each case
    #[arg(long, alias = "runs", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    repeat: Option<u32>,
    /// Only skills whose record is no longer current
    #[arg(long)]
    stale: bool,
    /// Only skills and cases that were never measured
    #[arg(long)]
    only_missing: bool,
    /// Only skills that git shows as changed; with none named, in this repository
    #[arg(long)]
    pub changed: bool,
    /// With --changed, since this ref's merge base and not the last commit
    #[arg(long, value_name = "REF", requires = "changed")]
    pub base: Option<String>,
    /// Run one part of the trials, for `eval merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Run the side without the skill again, even if an earlier run could stand in
    #[arg(long)]
    fresh_baseline: bool,
    #[command(flatten)]
    pub spend: SpendArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct AgentArgs {
    /// The agent to run, as `eval hosts` names it; by default, the first that is found
    #[arg(long, alias = "harness")]
    host: Option<String>,
    /// The model to ask for; by default, the host's own
    #[arg(long)]
    model: Option<String>,
    /// The base URL of the model's server
    #[arg(long, value_name = "URL")]
    backend: Option<String>,
}

#[derive(Args)]
pub struct JudgeArgs {
    /// The host that drafts and grades; by default, the same
    #[arg(long, value_name = "HOST")]
    judge_host: Option<String>,
    /// The model that drafts and grades
    #[arg(long, value_name = "MODEL")]
    judge_model: Option<String>,
    /// The base URL for the host that drafts and grades
    #[arg(long, value_name = "URL")]
    judge_backend: Option<String>,
}

#[derive(Args, Default)]
pub struct SpendArgs {
    /// Trials at a time [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=64))]
    workers: Option<u32>,
    /// Stop after this many trials in all
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_trials: Option<u32>,
    /// Start no trial once this many US dollars are spent
    #[arg(long, value_name = "USD", value_parser = dollars)]
    max_cost: Option<f64>,
    /// Let a skill's contract commands run on this computer; --yes does not
    #[arg(long)]
    pub allow_commands: bool,
    /// Start without asking
    #[arg(long, short)]
    pub yes: bool,
}

pub fn run_options(
    agent: &AgentArgs,
    judge: &JudgeArgs,
    repeat: Option<u32>,
    spend: &SpendArgs,
) -> RunOptions {
    let (agent, judge, limits) = (agent.choice(), judge.choice(), spend.limits());
    RunOptions { agent, judge, repeat, limits, ..RunOptions::default() }
}

impl RunArgs {
    pub fn options(&self) -> RunOptions {
        RunOptions {
            selection: match (self.stale, self.only_missing) {
                (false, false) => RunSelection::All,
                (true, false) => RunSelection::Stale,
                (false, true) => RunSelection::Missing,
                (true, true) => RunSelection::StaleOrMissing,
            },
            fresh_baseline: self.fresh_baseline,
            shard: self.shard,
            ..run_options(&self.agent, &self.judge, self.repeat, &self.spend)
        }
    }
}

impl AgentArgs {
    pub fn choice(&self) -> AgentChoice {
        let Self { host, model, backend } = self;
        AgentChoice { host: host.clone(), model: model.clone(), backend: backend.clone() }
    }
}

impl JudgeArgs {
    /// `None` for the agent itself.
    pub fn choice(&self) -> Option<AgentChoice> {
        let (host, model) = (self.judge_host.clone(), self.judge_model.clone());
        let judge = AgentChoice { host, model, backend: self.judge_backend.clone() };
        Some(judge).filter(|judge| *judge != AgentChoice::default())
    }
}

impl SpendArgs {
    pub fn unlimited(yes: bool) -> Self {
        Self { yes, ..Self::default() }
    }

    pub fn limits(&self) -> RunLimits {
        RunLimits { workers: self.workers, max_trials: self.max_trials, max_cost: self.max_cost }
    }
}

fn dollars(text: &str) -> Result<f64, String> {
    let amount = text.parse().ok().filter(|amount: &f64| amount.is_finite() && *amount > 0.0);
    amount.ok_or_else(|| tr!("run-bad-cost"))
}
