//! `harden`: run the loop, and decide on what survived.

mod later;
mod text;

use std::cell::RefCell;
use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;
use skillmark_app::evals::behaviour::BehaviourOptions;
use skillmark_app::evals::trials::kinds::behaviour::NO_SCENARIOS;
use skillmark_app::evals::trials::runner::Stop;
use skillmark_app::evals::{PreparedRun, RunEnding, RunProgress};
use skillmark_app::harden::{HardenPage, HardenRequest, HardenState};
use skillmark_app::{App, Error, Result, tr};

use self::later::{Later, accept, conclude};
use super::args::{AgentArgs, JudgeArgs, SpendArgs, run_options};
use super::{estimate, flow};
use crate::Outcome;
use crate::commands::Format;
use crate::terminal;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(mut_arg("allow_commands", |it| it.hide(true)))]
pub struct Harden {
    #[command(subcommand)]
    later: Option<Later>,
    /// A skill's folder or name
    #[arg(required = true)]
    skill: Option<PathBuf>,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    judge: JudgeArgs,
    /// Runs of each scenario [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    repeat: Option<u32>,
    /// Graders of each pair: 1, or 3 for a majority [default: 1]
    #[arg(long, value_name = "N")]
    graders: Option<u32>,
    /// If the skill then passes, write the edit; --yes does not
    #[arg(long)]
    accept: bool,
    /// As --accept, and commit the skill's folder alone. A commit cannot be undone
    #[arg(long)]
    commit: bool,
    /// Only show the estimate
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    spend: SpendArgs,
    #[command(flatten)]
    format: Format,
}

impl Harden {
    pub fn run(self, app: &App) -> Result<Outcome> {
        if let Some(later) = self.later {
            return later.run(app).map(|()| Outcome::Met);
        }
        let skill = app.locate(&self.skill.clone().unwrap_or_default())?;
        if app.lacks_scenarios(&skill)? {
            let name = app.skill(&skill)?.card.name;
            let answer =
                json!({ "skillId": name, "error": NO_SCENARIOS, "history": [], "committed": null });
            let line = tr!("in-file", path = name, cause = tr!("behaviour-none"));
            return self.format.say(&answer, line).map(|()| false.into());
        }
        if self.commit {
            app.check_committable(&skill)?;
        }
        let prepared = app.prepare_harden(&self.request(skill))?;
        estimate::tell(&prepared.estimate);
        if self.dry_run {
            return self.format.print(&prepared.estimate, |_, _| ()).map(|()| Outcome::Met);
        }
        flow::consent(self.spend.yes)?;
        let (id, ending) = work(app, prepared)?;
        let page = app.hardening(&id)?;
        if !self.format.json {
            self.format.print(&page, text::whole)?;
        }
        let decided = self.decide(app, &page);
        conclude(app, &id, &self.format)?;
        decided.map(|()| Outcome::of_run(ending, page.log.passed))
    }

    fn request(&self, skill: String) -> HardenRequest {
        let options = run_options(&self.agent, &self.judge, self.repeat, &self.spend);
        HardenRequest { skill, behaviour: BehaviourOptions { graders: self.graders }, options }
    }

    /// Unless a flag accepts it, an edit waits for a person.
    fn decide(&self, app: &App, page: &HardenPage) -> Result<()> {
        if (self.accept || self.commit)
            && page.log.passed
            && page.info.state == HardenState::Waiting
        {
            return accept(app, page, self.commit);
        }
        let may_ask = !(self.accept || self.commit || self.spend.yes || self.format.json);
        if page.info.state == HardenState::Waiting
            && terminal::confirm(&tr!("harden-ask-accept"), may_ask).is_ok()
        {
            return accept(app, page, false);
        }
        if let Some(why) = page.not_committed_because.as_ref().filter(|_| self.commit) {
            terminal::tell(&tr!("harden-not-committed", why = why));
        }
        Ok(())
    }
}

/// Tells each step as it begins. Returns the hardening's id.
fn work(app: &App, prepared: PreparedRun) -> Result<(String, RunEnding)> {
    let last = RefCell::new(None);
    let tell = |progress: &RunProgress| {
        if last.replace(progress.step.clone()) != progress.step {
            progress.step.iter().for_each(|step| terminal::tell(step));
        }
    };
    let report = app.execute_run(prepared, &Stop::on_signals(), &tell)?;
    let id = report.results.into_iter().find_map(|result| result.hardening);
    Ok((id.ok_or_else(|| Error::refused(tr!("run-not-tried")))?, report.ending))
}
