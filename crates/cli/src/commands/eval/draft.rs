//! `eval draft`, and what is done with its proposals.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use skillmark_app::evals::drafts::{
    CaseDraft, DraftEnding, DraftKind, DraftReport, DraftRequest, Proposal,
};
use skillmark_app::evals::trials::runner::Stop;
use skillmark_app::{App, Result, tr};

use super::args::AgentArgs;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BAD, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Subcommand)]
pub enum Command {
    /// Have a model draft task evals and trigger queries, for you to accept
    Draft(Draft),
    /// List the drafted cases that wait for you
    Proposals {
        /// A skill's folder or name; by default, every skill that has some
        skill: Option<PathBuf>,
        #[command(flatten)]
        format: Format,
    },
    /// Add drafted cases to the skill
    Accept(Choice),
    /// Throw drafted cases away
    Discard(Choice),
}

#[derive(Args)]
pub struct Draft {
    /// Skills by folder or name, or folders to search for skills
    #[arg(required = true)]
    skills: Vec<PathBuf>,
    #[command(flatten)]
    agent: AgentArgs,
    /// Draft just one kind of case
    #[arg(long, value_name = "KIND")]
    only: Option<Kind>,
    /// Leave out a kind of which a skill has as many as "tested" asks for
    #[arg(long)]
    only_missing: bool,
    /// Task evals for each skill [default: 3]
    #[arg(long, value_name = "N")]
    tasks: Option<u32>,
    /// Write the queries in these languages, such as en,zh; by default, in the description's
    #[arg(long = "language", value_name = "TAG", value_delimiter = ',')]
    languages: Vec<String>,
    /// Start without asking
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Tasks,
    Triggers,
}

#[derive(Args)]
pub struct Choice {
    /// A skill's folder or name
    skill: PathBuf,
    /// Cases, as `eval proposals` numbers them
    #[arg(required_unless_present = "all")]
    numbers: Vec<u32>,
    /// Every case that waits
    #[arg(long, conflicts_with = "numbers")]
    all: bool,
    #[command(flatten)]
    format: Format,
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Draft(draft) => return draft.run(app),
            Self::Proposals { skill, format } => {
                let mut proposals = match skill {
                    Some(skill) => vec![app.proposal(&app.locate(&skill)?)?],
                    None => app.proposals()?,
                };
                proposals.retain(|proposal| !proposal.cases.is_empty());
                format.print(&json!({ "proposals": proposals }), |page, _| {
                    proposals.iter().for_each(|proposal| list(page, proposal));
                })?;
                terminal::hint(tr!(if proposals.is_empty() {
                    "draft-start-hint"
                } else {
                    "draft-accept-hint"
                }));
            }
            Self::Accept(choice) => {
                let outcome = app.accept_proposal(&app.locate(&choice.skill)?, choice.numbers())?;
                for case in &outcome.skipped {
                    let cause = case.problem.clone().unwrap_or_default();
                    terminal::warn(tr!("draft-not-accepted", number = case.number, cause = cause));
                }
                choice.format.say(&outcome, outcome.applied.summary.clone())?;
            }
            Self::Discard(choice) => {
                let numbers =
                    app.discard_proposal(&app.locate(&choice.skill)?, choice.numbers())?;
                choice.format.say(
                    &json!({ "discarded": numbers }),
                    tr!("draft-discarded", count = numbers.len()),
                )?;
            }
        }
        Ok(Outcome::Met)
    }
}

impl Choice {
    fn numbers(&self) -> Option<&[u32]> {
        (!self.all).then_some(&self.numbers)
    }
}

impl Draft {
    fn run(self, app: &App) -> Result<Outcome> {
        let request = DraftRequest {
            skills: app.select_skills(&self.skills)?,
            agent: self.agent.choice(),
            only: self.only.map(|kind| match kind {
                Kind::Tasks => DraftKind::Tasks,
                Kind::Triggers => DraftKind::Triggers,
            }),
            only_missing: self.only_missing,
            task_count: self.tasks,
            languages: self.languages,
        };
        let estimate = app.estimate_drafts(&request)?;
        if estimate.calls > 0 {
            terminal::tell(&tr!(
                "draft-estimate",
                skills = estimate.skills.iter().filter(|skill| !skill.kinds.is_empty()).count(),
                host = estimate.conditions.host.label(),
                backend = &estimate.conditions.backend,
                calls = estimate.calls,
                minutes = estimate.minutes,
            ));
            super::flow::consent(self.yes)?;
        }
        let progress =
            |done, total| terminal::tell(&tr!("draft-progress", done = done, total = total));
        let report = app.draft_cases(&request, &Stop::on_signals(), progress)?;
        self.format.print(&report, outcomes)?;
        if report.skills.iter().any(|skill| skill.tasks + skill.triggers > 0) {
            terminal::hint(tr!("draft-list-hint"));
        }
        if report.ending != DraftEnding::Finished {
            terminal::hint(tr!("draft-stopped-hint"));
        }
        Ok(match report.ending {
            DraftEnding::Finished => {
                report.skills.iter().all(|skill| skill.failures.is_empty()).into()
            }
            DraftEnding::Stopped => Outcome::Stopped,
            DraftEnding::Interrupted => Outcome::Interrupted,
        })
    }
}

fn outcomes(page: &mut Page, report: &DraftReport) {
    for skill in &report.skills {
        let proposed = tr!("draft-proposed", tasks = skill.tasks, triggers = skill.triggers);
        page.row(0, &[(BOLD, &skill.name), (PLAIN, &proposed)]);
        skill.notes.iter().for_each(|note| page.row(2, &[(SOFT, note)]));
        for failure in &skill.failures {
            page.row(2, &[(BAD, &failure.message)]);
            page.line(2, &failure.advice);
        }
    }
}

fn list(page: &mut Page, proposal: &Proposal) {
    page.heading(&format!("{} ({})", proposal.name, proposal.path));
    if proposal.is_outdated {
        page.row(0, &[(WARN, &tr!("draft-outdated"))]);
    }
    for case in &proposal.cases {
        let number = case.number.to_string();
        let indent = 3usize.saturating_sub(number.len());
        match &case.draft {
            CaseDraft::Task(task) => {
                page.row(indent, &[(BOLD, &number), (SOFT, &tr!("draft-task"))]);
                page.quote("     ", PLAIN, &task.prompt);
                if !task.expected_output.is_empty() {
                    page.row(7, &[(SOFT, &task.expected_output)]);
                }
                task.expectations
                    .iter()
                    .for_each(|it| page.line(7, &format!("- {}", it.written())));
            }
            CaseDraft::Trigger { query, should_trigger, is_weak, .. } => {
                let verdict =
                    tr!(if *should_trigger { "cli-trigger-yes" } else { "cli-trigger-no" });
                let weak = if *is_weak { tr!("draft-weak") } else { String::new() };
                page.row(
                    indent,
                    &[(BOLD, &number), (SOFT, &verdict), (PLAIN, query), (WARN, &weak)],
                );
            }
        }
        if let Some(problem) = &case.problem {
            page.row(5, &[(WARN, problem)]);
        }
    }
}
