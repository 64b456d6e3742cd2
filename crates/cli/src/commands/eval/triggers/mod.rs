//! `eval triggers` and `eval queries`.

mod report;

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use skillmark_app::evals::Measure;
use skillmark_app::evals::trials::kinds::triggers::{TriggerDepth, TriggerGrade};
use skillmark_app::evals::trials::runner::Stop;
use skillmark_app::evals::triggers::{QueriesFile, QueryChoice, TriggerOptions};
use skillmark_app::{App, Result, tr};

pub use self::report::{listing_mode, render};
use super::args::{AgentArgs, RunArgs};
use super::flow;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Triggers {
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    drafting: Drafting,
    /// Whose queries to ask; by default, the author's if there are any
    #[arg(long, value_name = "WHOSE", conflicts_with = "redraft")]
    queries: Option<Whose>,
    /// Ask the sets in this file, as `eval queries --json` prints them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["queries", "redraft", "languages"])]
    queries_file: Option<PathBuf>,
    /// Calls after the first that are watched for a later use [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=20))]
    max_explore: Option<u32>,
    /// Run everything a second time, among your other skills
    #[arg(long)]
    with_neighbours: bool,
    /// Exit 1 unless the grade is at least this
    #[arg(long, value_name = "GRADE")]
    min_grade: Option<Grade>,
}

#[derive(Args)]
pub struct Queries {
    /// A skill's folder or name
    skill: PathBuf,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    drafting: Drafting,
    /// Draft without asking
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Args)]
struct Drafting {
    /// How many queries to draft, and how often to run each
    #[arg(long, default_value = "standard")]
    depth: Depth,
    /// Draft in these languages, such as en,zh; by default, in the description's
    #[arg(long = "language", value_name = "TAG", value_delimiter = ',')]
    languages: Vec<String>,
    /// Draft new sets in place of the cached ones
    #[arg(long)]
    redraft: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Depth {
    Quick,
    Standard,
    Deep,
}

#[derive(Clone, Copy, ValueEnum)]
enum Whose {
    Author,
    Drafted,
}

#[derive(Clone, Copy, ValueEnum)]
enum Grade {
    Fair,
    Well,
}

impl Triggers {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let drafting = self.drafting.options();
        let options = TriggerOptions {
            queries: match self.queries {
                Some(Whose::Author) => QueryChoice::Author,
                Some(Whose::Drafted) => QueryChoice::Drafted,
                None => drafting.queries,
            },
            queries_file: self.queries_file,
            max_explore: self.max_explore,
            with_neighbours: self.with_neighbours,
            min_grade: self.min_grade.map(|grade| match grade {
                Grade::Fair => TriggerGrade::Fair,
                Grade::Well => TriggerGrade::Well,
            }),
            ..drafting
        };
        flow::measure(app, &self.run, Measure::Triggers(options))
    }
}

impl Queries {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let (id, options, agent) =
            (app.locate(&self.skill)?, self.drafting.options(), self.agent.choice());
        let owed = app.sets_to_draft(&id, &options, &agent)?;
        if owed > 0 {
            terminal::tell(&tr!("trigger-sets-estimate", sets = owed));
            flow::consent(self.yes)?;
        }
        match app.query_sets(&id, &options, &agent, &Stop::on_signals())? {
            Some(file) => self.format.print(&file, list).map(|()| Outcome::Met),
            None => Ok(Outcome::Interrupted),
        }
    }
}

impl Drafting {
    fn options(self) -> TriggerOptions {
        TriggerOptions {
            depth: match self.depth {
                Depth::Quick => TriggerDepth::Quick,
                Depth::Standard => TriggerDepth::Standard,
                Depth::Deep => TriggerDepth::Deep,
            },
            queries: if self.redraft { QueryChoice::Redrafted } else { QueryChoice::Auto },
            languages: self.languages,
            ..TriggerOptions::default()
        }
    }
}

fn list(page: &mut Page, file: &QueriesFile) {
    for set in &file.sets {
        page.heading(&tr!("trigger-row-set", name = &set.id));
        let rows = set.queries.iter().map(|it| {
            let verdict = tr!(if it.should_trigger { "cli-trigger-yes" } else { "cli-trigger-no" });
            [
                (BOLD, it.id.clone()),
                (SOFT, verdict),
                (SOFT, it.clause.clone()),
                (PLAIN, it.query.clone()),
            ]
        });
        page.table(2, &rows.collect::<Vec<_>>());
    }
}
