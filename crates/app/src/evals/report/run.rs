//! What every report has: the conditions above the findings, and each trial below them.

use serde_json::Value;
use skillmark_messages::Join;
use skillmark_trials::Side;
use skillmark_trials::kinds::paired::{CheckOutcome, TaskJudgement};
use skillmark_trials::kinds::probe::{ProbeSide, ProbeSummary};

use super::document::{Block, Cell, table, titled};
use super::{paired, triggers};
use crate::evals::{RunInfo, RunPage, RunState, RunSummary, TrialRow};
use crate::tr;

pub fn title(run: &RunInfo) -> String {
    tr!("report-title", name = &run.name, kind = &run.kind)
}

pub fn blocks(RunPage { run, summary, trials }: &RunPage) -> Vec<Block> {
    let mut blocks = findings(run, summary.as_ref());
    let columns = [tr!("report-trial"), tr!("report-outcome"), tr!("report-reasons")];
    blocks.extend(titled(tr!("report-trials"), table(columns, trials.iter().map(trial))));
    blocks.push(footer());
    blocks
}

pub fn footer() -> Block {
    Block::Paragraph(tr!("report-footer", version = env!("CARGO_PKG_VERSION")))
}

pub fn findings(run: &RunInfo, summary: Option<&RunSummary>) -> Vec<Block> {
    let mut blocks = conditions(run);
    blocks.extend(match summary {
        Some(RunSummary::Tasks(summary)) => paired::tasks(summary),
        Some(RunSummary::Gain(summary)) => paired::gain(summary),
        Some(RunSummary::Triggers(summary)) => triggers::blocks(summary),
        Some(RunSummary::Suite(summary)) => super::suite::blocks(summary),
        Some(RunSummary::Behaviour(summary)) => super::behaviour::blocks(summary),
        Some(RunSummary::Probe(summary)) => probe(summary),
        None => {
            let headline = run.outcome.as_ref().and_then(|outcome| outcome.headline.clone());
            vec![Block::Lead(headline.unwrap_or_else(|| tr!("report-no-summary")))]
        }
    });
    blocks
}

/// The run's folder is left out: it names the user's home.
fn conditions(run: &RunInfo) -> Vec<Block> {
    let agent = &run.agent;

    let model = run.model_resolved.as_ref().or(agent.model.as_ref());
    let facts = [
        (tr!("report-started"), run.started_at.clone()),
        (tr!("report-host"), Some(agent.host_and_version())),
        (tr!("report-model"), Some(model.cloned().unwrap_or_else(|| tr!("run-usual-model")))),
        (tr!("report-backend"), Some(agent.backend.clone())),
        (tr!("report-measured"), Some(tr!("report-of", part = run.valid, whole = run.planned))),
        (tr!("report-reused"), (run.reused > 0).then(|| run.reused.to_string())),
        (
            tr!("report-cost"),
            run.cost_usd.map(|it| tr!("run-dollars", amount = format!("{it:.2}"))),
        ),
    ];
    let (columns, cells): (Vec<_>, Vec<_>) =
        facts.into_iter().filter_map(|(name, value)| Some((name, Cell::from(value?)))).unzip();
    let mut blocks = vec![Block::Table { columns, rows: vec![cells] }];
    blocks.extend((run.state != RunState::Finished).then(|| Block::Lead(tr!("report-unfinished"))));
    blocks.extend(run.reason.iter().chain(&run.notes).map(|text| note(text)));
    blocks
}

/// It starts with our own word, so that a stranger's text cannot open a list or a rule.
pub fn note(text: &str) -> Block {
    Block::Paragraph(tr!("report-note", text = text))
}

fn probe(summary: &ProbeSummary) -> Vec<Block> {
    let mut blocks =
        vec![Block::Lead(tr!("report-probe")), Block::Verbatim(summary.request.clone())];
    let sides = [("report-with", &summary.with_skill), ("report-without", &summary.without_skill)];
    for (heading, side) in sides {
        blocks.push(Block::Heading(tr!(heading)));
        let unmeasured = || vec![Block::Paragraph(tr!("report-not-measured"))];
        blocks.extend(side.as_ref().map_or_else(unmeasured, probe_side));
    }
    blocks
}

fn probe_side(side: &ProbeSide) -> Vec<Block> {
    let first = side.first_action.as_ref().map(|it| format!("{} {}", it.kind, it.detail));
    let files = Some(side.created_files.join_items()).filter(|names| !names.is_empty());
    let seen = Some(tr!(if side.read_skill { "probe-seen" } else { "probe-not-seen" }));
    let cells = [first, seen, files].map(|text| text.unwrap_or_else(|| tr!("probe-none")).into());
    let columns = [tr!("probe-first-action"), tr!("probe-read-skill"), tr!("probe-files")];
    let facts = table(columns, [cells]).into_iter();
    facts.chain([Block::Verbatim(side.final_message.clone())]).collect()
}

fn trial(trial: &TrialRow) -> [Cell; 3] {
    let slot = &trial.slot;
    let key = if slot.side == Side::With { "run-trial-with" } else { "run-trial-without" };
    let place = tr!(key, case = &slot.case, run = slot.run.saturating_add(1));
    if let Some((outcome, reason)) = super::behaviour::trial(trial) {
        return [place, outcome, reason].map(Cell::from);
    }
    let graded = serde_json::from_value::<TaskJudgement>(Value::Object(trial.judgement.clone()));
    let text = |key: &str| trial.judgement.get(key).and_then(Value::as_str).unwrap_or_default();
    let (outcome, reasons) = match (&trial.failure, graded) {
        (Some(failure), _) => (tr!("report-not-measured"), failure.message.clone()),
        (None, Ok(graded)) => {
            let reasons: Vec<_> = graded.checks.iter().filter_map(reason).collect();
            (
                tr!(if graded.passed { "report-passed" } else { "report-failed" }),
                reasons.join_sentences(),
            )
        }
        (None, Err(_)) => (tr!("report-verdict", verdict = text("verdict")), text("query").into()),
    };
    [place, outcome, reasons].map(Cell::from)
}

fn reason(check: &CheckOutcome) -> Option<String> {
    let reason = check.reason.as_deref().or((!check.passed).then_some(""))?;
    let key = if check.passed { "report-check-passed" } else { "report-check-failed" };
    Some(tr!(key, check = &check.text, reason = reason))
}
