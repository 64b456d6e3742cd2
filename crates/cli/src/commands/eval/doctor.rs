//! `doctor --run`, the standard's name for `eval tasks`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use skillmark_app::evals::{AgentChoice, Measure, RunOptions, RunRequest};
use skillmark_app::gate::GateOptions;
use skillmark_app::{App, Error, Result, tr};

use super::args::SpendArgs;
use super::flow;
use crate::Outcome;
use crate::commands::Format;

#[derive(Args)]
pub struct Running {
    /// Run the task evals with and without each skill, as `eval tasks` does
    #[arg(long, group = "act")]
    #[arg(conflicts_with_all = ["level", "strict", "signers", "baseline_json", "format", "project"])]
    pub run: bool,
    /// With --run, the agent; by default, the first that is found
    #[arg(long, alias = "host", value_name = "HOST", requires = "run")]
    harness: Option<String>,
    /// With --run, the model to ask for
    #[arg(long, requires = "run")]
    model: Option<String>,
    /// With --run, the runs of each case on each side [default: 3]
    #[arg(long, value_name = "N", requires = "run", value_parser = value_parser!(u32).range(1..))]
    repeat: Option<u32>,
}

impl Running {
    pub fn run(
        self,
        app: &App,
        paths: &[PathBuf],
        gate: GateOptions,
        yes: bool,
        format: &Format,
    ) -> Result<Outcome> {
        let skills = match paths {
            _ if gate.changed || gate.base.is_some() => app.select_changed(paths, gate.base)?,
            [] => return Err(Error::invalid(tr!("run-name-skills"))),
            paths => app.select_skills(paths)?,
        };
        let agent = AgentChoice { host: self.harness, model: self.model, backend: None };
        let options = RunOptions { agent, repeat: self.repeat, ..RunOptions::default() };
        let request = RunRequest { skills, measure: Measure::Tasks(Default::default()), options };
        flow::carry_out(app, &request, &SpendArgs::unlimited(yes), format)
    }
}
