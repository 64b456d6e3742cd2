//! One skill's way through the gauntlet: its audit, then each layer's run.

use super::document::{Block, Cell, table};
use super::{Report, markdown, run};
use crate::audit::{AuditCheck, AuditGroup, Scorecard, status_label};
use crate::evals::SkillRun;
use crate::evals::gauntlet::Layer;
use crate::tr;

/// The scorecard has them all.
const HITS_SHOWN: usize = 3;

impl Report {
    /// In Markdown.
    pub(crate) fn of_gauntlet(scorecard: &Scorecard, runs: &[(Layer, &SkillRun)]) -> String {
        let mut blocks = vec![Block::Heading(tr!("guided-layer-static"))];
        blocks.extend(scorecard.capabilities.summary().into_iter().map(Block::Paragraph));
        blocks.extend(scorecard.groups.iter().flat_map(group));
        for (layer, SkillRun { run, summary, skipped, .. }) in runs {
            blocks.push(Block::Heading(layer.title()));
            let skipped = skipped.iter().map(|reason| tr!("guided-not-run", reason = reason));
            blocks.extend(skipped.map(Block::Paragraph));
            let found = run.iter().flat_map(|run| run::findings(run, summary.as_ref()));
            blocks.extend(found.map(|block| match block {
                Block::Heading(text) => Block::Subheading(text),
                other => other,
            }));
        }
        blocks.push(run::footer());
        markdown::write(&scorecard.skill, &blocks)
    }
}

fn group(AuditGroup { id, title, verdict, checks, .. }: &AuditGroup) -> Vec<Block> {
    let columns = ["guided-check", "guided-status", "guided-detail"].map(|key| tr!(key));
    let heading = tr!("guided-group", id = *id, title = title, verdict = status_label(*verdict));
    let rows = table(columns, checks.iter().flat_map(rows));
    [Block::Subheading(heading)].into_iter().chain(rows).collect()
}

fn rows(check: &AuditCheck) -> Vec<[Cell; 3]> {
    let mut rows = vec![[
        format!("{} {}", check.id, check.title),
        status_label(check.status),
        check.detail.clone(),
    ]];
    for hit in check.hits.iter().take(HITS_SHOWN) {
        let status =
            hit.accepted.as_ref().map_or(status_label(hit.status), |_| tr!("cli-audit-accepted"));
        rows.push([String::new(), status, format!("{}:{} {}", hit.file, hit.line, hit.text)]);
    }
    let more = check.hits.len().saturating_sub(HITS_SHOWN) + check.more_hits;
    rows.extend(
        (more > 0).then(|| [String::new(), String::new(), tr!("cli-audit-more", n = more)]),
    );
    rows.into_iter().map(|row| row.map(Cell::from)).collect()
}
