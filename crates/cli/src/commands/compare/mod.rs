//! `compare` and `revert`.

mod revert;
mod text;

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use serde_json::json;
use skillmark_app::compare::{
    CompareQuery, CompareRequest, CompareTarget, Comparison, VersionName,
};
use skillmark_app::evals::report::Report;
use skillmark_app::{App, Error, Result, tr};
use skillmark_messages::Join;

use super::Format;
use super::eval::{AgentArgs, JudgeArgs, SpendArgs, execute, run_options};
use crate::{Outcome, terminal};
pub use revert::Revert;

#[derive(Args)]
#[command(group = ArgGroup::new("free").args(["is_static", "runs", "show", "list"]).conflicts_with_all(["record", "kind", "repeat"]))]
pub struct Compare {
    /// A skill by folder or name, and perhaps a second path as the later version
    #[arg(value_name = "SKILL", num_args = 0..=2, required_unless_present_any = ["node", "runs", "show"])]
    paths: Vec<PathBuf>,
    /// An eval node, whose suite is run on its subject
    #[arg(long, value_name = "DIR")]
    node: Option<PathBuf>,
    /// A git ref, a path, or the id of the run that measured it [default: HEAD]
    #[arg(long, value_name = "REF|PATH|RUN")]
    before: Option<PathBuf>,
    /// The later version, named in the same way [default: working]
    #[arg(long, value_name = "REF|PATH|RUN")]
    after: Option<PathBuf>,
    /// Only these: suite, tasks (with goldens), triggers, behaviour
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    kind: Vec<String>,
    /// Run nothing: show how text, level, audit and tokens differ
    #[arg(long = "static")]
    is_static: bool,
    /// Run nothing: compare two stored runs
    #[arg(long, num_args = 2, value_names = ["BEFORE", "AFTER"], conflicts_with_all = ["paths", "node", "before", "after"])]
    runs: Vec<PathBuf>,
    /// Run nothing: show an earlier comparison
    #[arg(long, value_name = "ID", conflicts_with_all = ["paths", "node", "before", "after"])]
    show: Option<String>,
    /// Run nothing: list the versions at hand, and earlier comparisons
    #[arg(long, conflicts_with = "markdown")]
    list: bool,
    /// Also show this case's two outputs, and the judge's reasons
    #[arg(long, value_name = "NAME", conflicts_with_all = ["is_static", "list", "markdown"])]
    case: Option<String>,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    judge: JudgeArgs,
    /// Runs of each case on each version
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    repeat: Option<u32>,
    /// Let a regression pass the gate if the repeats show it to be within noise
    #[arg(long)]
    ignore_noise: bool,
    /// Keep the working copy's scores as its results
    #[arg(long)]
    record: bool,
    #[command(flatten)]
    spend: SpendArgs,
    /// Print Markdown, as for a pull request
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Also write that Markdown to this file
    #[arg(long, short, value_name = "FILE", conflicts_with = "list")]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Compare {
    pub fn run(self, app: &App) -> Result<Outcome> {
        if let Some(id) = &self.show {
            return self.report(app, &app.comparison(id)?).map(Outcome::from);
        }
        if let [before, after] = &self.runs[..] {
            return self.report(app, &app.compare_runs(before, after)?).map(Outcome::from);
        }
        let (target, before, after) = self.versions(app)?;
        if self.list {
            let page = app.compare_page(&target, &CompareQuery::default())?;
            let answer = json!({ "versions": page.versions, "comparisons": page.earlier });
            return self
                .format
                .print(&answer, |out, _| text::choices(out, &page))
                .map(|()| Outcome::Met);
        }
        if self.is_static {
            return self.statically(app, &target, &before, &after);
        }
        let options = run_options(&self.agent, &self.judge, self.repeat, &self.spend);
        let request = CompareRequest {
            target,
            before,
            after,
            kinds: self.kind.clone(),
            options,
            record: self.record,
        };
        let ended = execute(app, app.prepare_comparison(&request)?, &self.spend)?;
        let mut is_met = false;
        for run in ended.results.iter().flat_map(|result| &result.run) {
            is_met = self.report(app, &app.comparison(&run.id)?)?;
            run.advice.iter().filter(|it| !it.is_empty()).cloned().for_each(terminal::hint);
        }
        Ok(Outcome::of_run(ended.ending, is_met))
    }

    fn versions(&self, app: &App) -> Result<(CompareTarget, VersionName, VersionName)> {
        let [before, after] =
            [&self.before, &self.after].map(|it| it.as_ref().map(|it| app.version_named(it)));
        let path = |path: &PathBuf| Some(VersionName::Path(path.clone()));
        let (target, before, after) = match (&self.node, &self.paths[..]) {
            (_, [_, _]) if after.is_some() => return Err(Error::invalid(tr!("compare-twice"))),
            (Some(node), []) => (app.node_to_compare(node)?, before, after),
            (Some(node), [first, second]) if before.is_none() => {
                (app.node_to_compare(node)?, path(first), path(second))
            }
            (Some(node), [second]) if before.is_some() && after.is_none() => {
                (app.node_to_compare(node)?, before, path(second))
            }
            (None, [skill]) => (app.skill_to_compare(skill)?, before, after),
            (None, [skill, second]) if before.is_some() => {
                (app.skill_to_compare(skill)?, before, path(second))
            }
            (None, [first, second]) => return app.pair_to_compare(first, second),
            _ => return Err(Error::invalid(tr!("compare-too-many"))),
        };
        Ok((
            target,
            before.unwrap_or_else(VersionName::head),
            after.unwrap_or(VersionName::Working),
        ))
    }

    fn statically(
        &self,
        app: &App,
        target: &CompareTarget,
        before: &VersionName,
        after: &VersionName,
    ) -> Result<Outcome> {
        let found = app.compare_statically(target, before, after)?;
        let labels = [found.before.as_str(), &found.after];
        let report = Report::of_comparison(&found.name, labels, None, Some(&found.difference));
        if self.markdown {
            terminal::print_exact(&report.text)?;
        } else {
            self.format.print(&found, text::on_paper)?;
        }
        save(&report, self.output.as_deref())?;
        Ok((!found.difference.is_worse()).into())
    }

    /// Returns whether it passes the gate.
    fn report(&self, app: &App, comparison: &Comparison) -> Result<bool> {
        let (findings, difference) = (&comparison.findings, app.difference_in(comparison));
        let cases = findings.cases.iter().filter(|case| Some(&case.id) == self.case.as_ref());
        let outputs = cases.map(|case| app.outputs_of(&comparison.id, case, None));
        let outputs: Vec<_> = outputs.collect::<Result<_>>()?;
        let is_excused = self.ignore_noise && !findings.is_met() && findings.is_met_but_for_noise();
        let (is_met, report) =
            (findings.is_met() || is_excused, comparison.report(difference.as_ref()));
        if self.markdown {
            terminal::print_exact(&report.text)?;
        } else {
            let mut answer = json!(comparison);
            (answer["met"], answer["difference"], answer["outputs"]) =
                (json!(is_met), json!(difference), json!(outputs));
            self.format.print(&answer, |page, _| {
                text::comparison(page, comparison, difference.as_ref());
                outputs.iter().for_each(|outputs| text::outputs(page, outputs));
            })?;
        }
        save(&report, self.output.as_deref())?;
        match &self.case {
            Some(case) if outputs.is_empty() => {
                let known: Vec<_> = findings.cases.iter().map(|case| case.id.as_str()).collect();
                let hint = tr!("compare-no-case-hint", cases = known.join_clauses());
                return Err(Error::invalid(tr!("compare-no-case", case = case)).with_hint(hint));
            }
            None if findings.regressions().next().is_some() => {
                terminal::hint(tr!("compare-case-hint", id = &comparison.id));
            }
            _ => {}
        }
        if is_excused {
            terminal::tell(&tr!("compare-noise-ignored"));
        }
        Ok(is_met)
    }
}

fn save(report: &Report, file: Option<&Path>) -> Result<()> {
    file.map_or(Ok(()), |file| report.save(file))
}
