//! The behavioural gate's scorecard.

use skillmark_trials::kinds::behaviour::{
    BehaviourJudgement, BehaviourSummary, GradedItem, HoldoutVerdict, ScoredScenario, shown, signed,
};

use super::document::{Block, Cell, table, titled};
use super::markdown;
use super::run::note;
use crate::evals::TrialRow;
use crate::evals::behaviour::HoldoutReport;
use crate::tr;

/// In Markdown.
pub fn scorecard(summary: &BehaviourSummary) -> String {
    markdown::write(&tr!("behaviour-card-title", skill = &summary.skill_id), &card(summary))
}

/// In Markdown. It quotes the scenario, so that a person can judge whether it was a fair one.
pub fn holdout_card(HoldoutReport { outcome, holdout_scenario, scored }: &HoldoutReport) -> String {
    let verdict = if outcome.verdict == HoldoutVerdict::Pass { "pass" } else { "block" };
    let kind = serde_json::json!(outcome.kind);
    let kind = kind.as_str().unwrap_or_default();
    let lead =
        tr!("behaviour-card-holdout", verdict = verdict, kind = kind, reason = &outcome.reason);
    let mut blocks = vec![Block::Lead(lead), Block::Heading(tr!("behaviour-card-fresh"))];
    let unstated = || Block::Paragraph(tr!("behaviour-card-no-scenario"));
    blocks.push(holdout_scenario.clone().map_or_else(unstated, Block::Verbatim));
    blocks.extend(scores(scored));
    blocks.extend(scored.gate.reasons.iter().filter(|_| scored.gate.blocked).map(|it| note(it)));
    blocks.extend(remarks(scored));
    markdown::write(&tr!("behaviour-card-holdout-title", skill = &scored.skill_id), &blocks)
}

pub(super) fn blocks(summary: &BehaviourSummary) -> Vec<Block> {
    let mut blocks = card(summary);
    blocks.push(Block::Heading(tr!("report-cases")));
    for scenario in &summary.scenarios {
        blocks.extend([
            Block::Subheading(scenario.id.clone()),
            Block::Verbatim(scenario.scenario.clone()),
        ]);
        blocks.extend(scenario.runs.iter().flat_map(run));
    }
    blocks
}

/// The outcome and its reason, for a trial of this kind that was measured.
pub(super) fn trial(trial: &TrialRow) -> Option<(String, String)> {
    let judged: BehaviourJudgement = serde_json::from_value(trial.judgement.clone().into()).ok()?;
    let verdict = if judged.passes() { tr!("behaviour-pass") } else { tr!("behaviour-fail") };
    let (score, lift) = (shown(Some(judged.treatment.score)), signed(Some(judged.delta())));
    let outcome = tr!("behaviour-headline", verdict = verdict, score = score, lift = lift);
    Some((outcome, judged.treatment.reason))
}

fn card(summary: &BehaviourSummary) -> Vec<Block> {
    let mut blocks = vec![Block::Lead(summary.verdict())];
    blocks.extend(scores(summary));
    blocks.extend(remarks(summary));
    // A blocked run has one remedy for all of its reasons.
    let remedies = summary.gate.must_fix.iter().cycle();
    let rows = summary.gate.reasons.iter().zip(remedies).map(|(why, fix)| [why.into(), fix.into()]);
    let columns = [tr!("behaviour-card-why"), tr!("behaviour-card-remedy")];
    blocks.extend(titled(tr!("behaviour-card-must-fix"), table(columns, rows)));
    blocks
}

fn remarks(summary: &BehaviourSummary) -> impl Iterator<Item = Block> {
    let spread = |it: &ScoredScenario| {
        Some(tr!("behaviour-spread-of", id = &it.id, spread = it.spread?.sentence()))
    };
    let notes = summary.scenarios.iter().filter_map(spread).chain(summary.notes.clone());
    [Block::Paragraph(summary.integrity.sentence())].into_iter().chain(notes.map(|it| note(&it)))
}

fn scores(summary: &BehaviourSummary) -> Option<Block> {
    let row = |it: &ScoredScenario| {
        let dropped = it.error.as_ref().map(|error| tr!("behaviour-dropped", error = error));
        let last = dropped.unwrap_or_else(|| signed(it.delta));
        [it.id.clone(), shown(it.treatment), shown(it.baseline), last].map(Cell::from)
    };
    let columns =
        ["behaviour-scenario", "behaviour-treatment", "behaviour-baseline", "behaviour-delta"];
    table(columns.map(|key| tr!(key)), summary.scenarios.iter().map(row))
}

fn run(BehaviourJudgement { treatment, baseline, .. }: &BehaviourJudgement) -> Vec<Block> {
    let items = treatment.must_include.iter().zip(&baseline.must_include);
    let items = items.map(|(with, without)| [with.item.clone(), mark(with), mark(without)]);
    let axes = treatment.dimensions().into_iter().zip(baseline.dimensions()).skip(1);
    let axes = axes.map(|((axis, with), (_, without))| {
        [tr!("behaviour-axis", axis = axis), shown(Some(with)), shown(Some(without))]
    });
    let total = [tr!("behaviour-score"), shown(Some(treatment.score)), shown(Some(baseline.score))];
    let rows = items.chain(axes).chain([total]).map(|row| row.map(Cell::from));
    let mut blocks = Vec::from_iter(table(
        [tr!("report-check"), tr!("report-with"), tr!("report-without")],
        rows,
    ));
    for (side, graded) in [("report-with", treatment), ("report-without", baseline)] {
        let said = tr!("behaviour-card-output", side = tr!(side), reason = &graded.reason);
        blocks.extend([Block::Paragraph(said), Block::Verbatim(graded.output.clone())]);
    }
    blocks
}

fn mark(item: &GradedItem) -> String {
    match item {
        GradedItem { satisfied: true, .. } => tr!("behaviour-met", quote = &item.evidence),
        GradedItem { is_quote_invented: true, .. } => {
            tr!("behaviour-unmet-invented", quote = &item.evidence)
        }
        GradedItem { .. } => tr!("behaviour-unmet"),
    }
}
