//! `eval gain`.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use serde_json::json;
use skillmark_app::evals::Measure;
use skillmark_app::evals::gain::{Commands, GainOptions, Validation};
use skillmark_app::evals::trials::kinds::gain::{GainDirection, GainSummary};
use skillmark_app::{App, Result, tr};

use super::args::RunArgs;
use super::paired;
use crate::Outcome;
use crate::terminal::{self, BAD, BOLD, GOOD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Gain {
    #[command(flatten)]
    run: RunArgs,
    /// A contracts file, or a folder of <skill>.json, in place of evals/contracts.json
    #[arg(long, value_name = "PATH")]
    contracts: Option<PathBuf>,
    /// Only check the contracts, with no agent
    #[arg(long)]
    validate: bool,
}

#[derive(Serialize)]
struct Validated {
    name: String,
    #[serde(flatten)]
    validation: Validation,
}

impl Gain {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let options = GainOptions { contracts: self.contracts };
        if self.validate {
            return validate(app, &self.run, &options);
        }
        super::flow::measure(app, &self.run, Measure::Gain(options))
    }
}

fn validate(app: &App, args: &RunArgs, options: &GainOptions) -> Result<Outcome> {
    let mut results = Vec::new();
    for id in app.select_skills(&args.skills)? {
        let mut validation = app.validate_contracts(&id, options, Commands::Skip)?;
        if args.spend.allow_commands && !validation.commands_not_run.is_empty() {
            let commands = validation.commands_not_run.iter();
            commands.for_each(|it| terminal::tell(&tr!("cli-gain-trying", command = it)));
            validation = app.validate_contracts(&id, options, Commands::Run)?;
        }
        results.push(Validated { name: app.skill(&id)?.card.name, validation });
    }
    let ok = results.iter().all(|it| it.validation.problems.is_empty());
    let answer = json!({ "ok": ok, "results": results });
    args.format
        .print(&answer, |page, _| results.iter().for_each(|it| render_validated(page, it)))?;
    if results.iter().any(|it| !it.validation.commands_not_run.is_empty()) {
        terminal::hint(tr!("cli-gain-commands-hint"));
    }
    Ok(ok.into())
}

fn render_validated(page: &mut Page, Validated { name, validation }: &Validated) {
    let (style, verdict) = match validation.problems.is_empty() {
        true => (GOOD, tr!("cli-gain-valid", tasks = validation.tasks)),
        false => (BAD, tr!("gain-invalid")),
    };
    page.row(0, &[(BOLD, name), (style, &verdict)]);
    validation.problems.iter().for_each(|problem| page.line(2, problem));
    for command in &validation.commands_not_run {
        page.row(2, &[(SOFT, &tr!("cli-gain-not-tried")), (PLAIN, command)]);
    }
}

pub fn render(page: &mut Page, summary: &GainSummary) {
    paired::cases(page, &summary.paired);
    // With one task, the contracts' totals are the rows above.
    if summary.paired.per_case.len() > 1 {
        let rows = summary.contracts.iter().map(|contract| {
            let style = match contract.direction {
                Some(GainDirection::Up) => GOOD,
                Some(GainDirection::Down) => BAD,
                Some(GainDirection::Level) | None => PLAIN,
            };
            paired::row(style, contract.label(), &contract.contrast)
        });
        page.blank();
        page.table(2, &std::iter::once(paired::header()).chain(rows).collect::<Vec<_>>());
    }
    paired::totals(page, &summary.paired);
}
