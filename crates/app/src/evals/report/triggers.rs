//! A trigger run's rates and queries.

use skillmark_trials::kinds::triggers::{
    QueryFindings, TriggerFindings, TriggerRates, TriggerSummary,
};

use super::document::{Block, Cell, table};
use crate::tr;

pub fn blocks(summary: &TriggerSummary) -> Vec<Block> {
    let caveats = [
        summary.lower_bound.then(|| tr!("trigger-note-lower-bound")),
        (summary.lists_descriptions == Some(false)).then(|| tr!("trigger-names-only")),
    ];
    let mut blocks: Vec<_> = caveats.into_iter().flatten().map(Block::Paragraph).collect();
    blocks.extend(findings(&summary.alone, summary.lower_bound));
    if let Some(crowded) = &summary.neighbours {
        blocks.push(Block::Heading(tr!("report-neighbours")));
        blocks.extend(findings(crowded, summary.lower_bound));
    }
    blocks
}

fn findings(found: &TriggerFindings, is_lower_bound: bool) -> Vec<Block> {
    let mut blocks = vec![Block::Lead(tr!("report-grade", grade = found.grade.label()))];
    blocks.extend(found.flags.iter().map(|flag| Block::Paragraph(flag.explanation())));
    blocks.extend(rates(found, is_lower_bound));
    let no_tool = Cell::rate(found.no_tool_rate, found.no_tool_ci).text;
    blocks.push(Block::Paragraph(tr!("report-no-tool", rate = no_tool)));
    let thieves = found.stolen_by.iter().map(|it| [it.skill.clone(), it.trials.to_string()]);
    let columns = [tr!("report-stolen-by"), tr!("report-trials")];
    blocks.extend(table(columns, thieves.map(|row| row.map(Cell::from))));
    let columns = ["report-query", "report-should-fire", "report-fired", "report-used-later"];
    blocks.extend(table(columns.map(|key| tr!(key)), found.questions.iter().map(query)));
    blocks
}

fn rates(found: &TriggerFindings, is_lower_bound: bool) -> Option<Block> {
    let mut rows = if is_lower_bound {
        vec![(tr!("trigger-row-read"), found.rates)]
    } else {
        vec![(tr!("trigger-row-first"), found.rates), (tr!("trigger-row-any"), found.any_use)]
    };
    let named = |key, name: &String, rates| (tr!(key, name = name), rates);
    let groups: [Vec<_>; 3] = [
        found.clauses.iter().map(|it| named("trigger-row-clause", &it.name, it.rates)).collect(),
        found.sets.iter().map(|it| named("trigger-row-set", &it.id, it.rates)).collect(),
        found
            .languages
            .iter()
            .map(|it| named("trigger-row-language", &it.name, it.rates))
            .collect(),
    ];
    rows.extend(groups.into_iter().filter(|group| group.len() > 1).flatten());
    let row = |(name, it): (String, TriggerRates)| {
        [name.into(), Cell::rate(it.recall, it.recall_ci), Cell::rate(it.fpr, it.fpr_ci)]
    };
    let columns = [
        tr!("report-counted"),
        tr!("trigger-column-recall", queries = found.rates.positives),
        tr!("trigger-column-fpr", queries = found.rates.negatives),
    ];
    table(columns, rows.into_iter().map(row))
}

fn query(it: &QueryFindings) -> [Cell; 4] {
    let of_runs = |part: u32| match it.n {
        0 => tr!("report-not-measured"),
        whole => tr!("report-of", part = part, whole = whole),
    };
    let should = tr!(if it.should_trigger { "report-yes" } else { "report-no" });
    [it.query.clone(), should, of_runs(it.hits), of_runs(it.used_later)].map(Cell::from)
}
