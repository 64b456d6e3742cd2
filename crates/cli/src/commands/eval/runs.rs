//! The commands that are about runs already made: `resume`, `eval merge`, `eval runs`, `eval show`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skillmark_app::evals::trials::{Side, Step};
use skillmark_app::evals::{ResumeOptions, RunInfo, RunPage, TrialPage, TrialRow};
use skillmark_app::reports::percent;
use skillmark_app::{App, Result, tr};

use super::args::{AgentArgs, SpendArgs};
use super::{flow, printing};
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Resume {
    /// A run's folder, or its id from `eval runs`
    run: PathBuf,
    /// Where the skill is now, if it has moved
    #[arg(long, value_name = "DIR")]
    skill: Option<PathBuf>,
    #[command(flatten)]
    agent: AgentArgs,
    /// Must be as in the run
    #[arg(long, alias = "runs", value_name = "N")]
    repeat: Option<u32>,
    /// Must be as in the run
    #[arg(long, value_name = "N")]
    max_explore: Option<u32>,
    #[command(flatten)]
    spend: SpendArgs,
    #[command(flatten)]
    format: Format,
}

impl Resume {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let Self { run, skill, agent, repeat, max_explore, spend, format } = self;
        let (agent, limits) = (agent.choice(), spend.limits());
        let options = ResumeOptions { agent, repeat, max_explore, limits };
        let prepared = app.prepare_resume(&app.locate_run(&run)?, skill.as_deref(), &options)?;
        flow::run(app, prepared, &spend, &format)
    }
}

#[derive(Args)]
pub struct Merge {
    /// Shards by folder or id, or folders to search for them
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// Where the skill is, if the shards had it elsewhere
    #[arg(long, value_name = "DIR")]
    skill: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Merge {
    pub fn run(self, app: &App) -> Result<Outcome> {
        printing::print(&app.merge_shards(&self.shards, self.skill.as_deref())?, &self.format)
    }
}

#[derive(Args)]
pub struct Runs {
    /// A skill's folder, or an installed skill's name; with none, every run
    skill: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Runs {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let skill = self.skill.map(|skill| app.locate(&skill)).transpose()?;
        let runs = app.runs(skill.as_deref())?;
        let row = |run: &RunInfo| {
            let model = run.model_resolved.as_ref().or(run.agent.model.as_ref());
            [
                (PLAIN, if run.is_imported { run.folder.clone() } else { run.id.clone() }),
                (PLAIN, run.name.clone()),
                (PLAIN, run.kind.clone()),
                (SOFT, run.agent.host.clone()),
                (SOFT, model.cloned().unwrap_or_default()),
                printing::state(run),
                (PLAIN, format!("{}/{}", run.valid, run.planned)),
                (PLAIN, found(run).unwrap_or_default()),
            ]
        };
        self.format.print(&json!({ "runs": runs }), |page, _| match runs.as_slice() {
            [] => page.line(0, &tr!("run-none-yet")),
            runs => page.table(0, &runs.iter().map(row).collect::<Vec<_>>()),
        })?;
        Ok(Outcome::Met)
    }
}

fn found(run: &RunInfo) -> Option<String> {
    let outcome = run.outcome.as_ref()?;
    let rates = outcome.pass_rate.map(percent).zip(outcome.baseline_rate.map(percent));
    let rates =
        rates.map(|(with, without)| tr!("step-passes-against", with = with, without = without));
    rates.or_else(|| outcome.headline.clone())
}

#[derive(Args)]
pub struct Show {
    /// A run's folder, or its id from `eval runs`
    run: PathBuf,
    /// A trial's number, for its transcript, files and judgement
    trial: Option<u32>,
    #[command(flatten)]
    format: Format,
}

impl Show {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let folder = app.locate_run(&self.run)?;
        if let Some(number) = self.trial {
            self.format.print(&app.trial_at(&folder, number)?, one_trial)?;
        } else {
            let page = app.run_page_at(&folder)?;
            self.format.print(&page, whole_run)?;
            printing::tell_next_step(&page.run);
        }
        Ok(Outcome::Met)
    }
}

fn whole_run(page: &mut Page, RunPage { run, summary, trials }: &RunPage) {
    printing::one_run(page, run, summary.as_ref());
    page.heading(&tr!("run-heading-trials"));
    let row = |trial: &TrialRow| {
        let remark = match (&trial.failure, &trial.reused_from) {
            (Some(failure), _) => (WARN, failure.message.clone()),
            (None, Some(run)) => (SOFT, tr!("run-trial-reused", run = run)),
            (None, None) => (SOFT, tr!("run-seconds", seconds = trial.duration_ms.div_ceil(1000))),
        };
        [(SOFT, trial.number.to_string()), (PLAIN, place(trial)), remark]
    };
    page.table(2, &trials.iter().map(row).collect::<Vec<_>>());
}

fn place(TrialRow { slot, .. }: &TrialRow) -> String {
    let key = if slot.side == Side::With { "run-trial-with" } else { "run-trial-without" };
    tr!(key, case = &slot.case, run = slot.run.saturating_add(1))
}

fn one_trial(page: &mut Page, TrialPage { trial, prompt, observation }: &TrialPage) {
    page.heading(&place(trial));
    page.quote("> ", PLAIN, prompt);
    page.heading(&tr!("run-heading-transcript"));
    for step in &observation.steps {
        match step {
            Step::Said { text } => page.quote("| ", PLAIN, text),
            Step::Called(call) => {
                page.row(
                    0,
                    &[(if call.failed { WARN } else { PLAIN }, &call.tool), (SOFT, &call.input)],
                );
                call.output.iter().for_each(|output| page.quote("  | ", SOFT, output));
            }
        }
    }
    for file in &observation.files {
        page.heading(&tr!("run-heading-file", path = &file.path, size = file.size));
        file.text.iter().for_each(|text| page.quote("| ", PLAIN, text));
    }
    page.heading(&tr!("run-heading-judgement"));
    match &trial.failure {
        Some(failure) => page.row(2, &[(WARN, &failure.message), (PLAIN, &failure.advice)]),
        None => page.quote("  ", PLAIN, &format!("{:#}", json!(trial.judgement))),
    }
}
