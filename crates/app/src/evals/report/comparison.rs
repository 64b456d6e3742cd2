//! A comparison, as for a pull request.

use skillmark_trials::compare::ComparedCase;

use super::document::{Block, Cell, table, titled};
use super::{Report, markdown};
use crate::compare::{Comparison, StaticDifference};
use crate::tr;
use crate::views::{ChangedFile, DiffKind};

impl Report {
    /// With no comparison, it says what changed and nothing of what that did.
    pub fn of_comparison(
        name: &str,
        [before, after]: [&str; 2],
        comparison: Option<&Comparison>,
        difference: Option<&StaticDifference>,
    ) -> Self {
        let blocks = comparison
            .into_iter()
            .flat_map(behaviour)
            .chain(difference.into_iter().flat_map(changes));
        let title = tr!("compare-heading", name = name, before = before, after = after);
        let stem = name.replace(|it: char| !it.is_alphanumeric(), "-");
        Self {
            file_name: format!("{stem}-comparison.md"),
            text: markdown::write(&title, &blocks.collect::<Vec<_>>()),
        }
    }
}

fn behaviour(comparison: &Comparison) -> Vec<Block> {
    let findings = &comparison.findings;
    let mut blocks = vec![
        Block::Lead(comparison.title.clone()),
        Block::Paragraph(comparison.account.clone()),
        Block::Paragraph(comparison.conditions()),
    ];
    blocks.extend(comparison.notes.iter().cloned().map(Block::Paragraph));
    let listed = findings.cases.iter().filter(|case| case.has_changed() || case.change.is_none());
    let row = |case: &ComparedCase| {
        [case.id.clone(), case.kind.clone(), case.scores.clone(), case.details(), case.standing()]
            .map(Cell::from)
    };
    let columns = ["case", "kind", "scores", "where", "change"]
        .map(|it| tr!(&format!("compare-column-{it}")));
    blocks.extend(titled(tr!("compare-what-it-did"), table(columns, listed.map(row))));
    blocks.extend(findings.tallies().into_iter().map(Block::Paragraph));
    let shifts = findings.shared_shifts();
    let shifts =
        shifts.map(|it| [it.name.clone(), it.cases.to_string(), it.scores()].map(Cell::from));
    let columns = ["dimension", "cases", "scores"].map(|it| tr!(&format!("compare-column-{it}")));
    blocks.extend(titled(tr!("compare-dimensions"), table(columns, shifts)));
    blocks
}

fn changes(difference: &StaticDifference) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(tr!("compare-what-changed"))];
    blocks.extend(difference.summary.iter().cloned().map(Block::Paragraph));
    blocks.extend(difference.files.is_empty().then(|| Block::Paragraph(tr!("compare-same-files"))));
    for ChangedFile { path, hunks, .. } in &difference.files {
        blocks.push(Block::Subheading(path.clone()));
        let mut lines = Vec::new();
        for hunk in hunks.iter().flatten() {
            lines.push(format!("@@ {} @@", hunk.line));
            lines.extend(hunk.lines.iter().map(|line| match line.kind {
                DiffKind::Same => format!(" {}", line.text),
                DiffKind::Removed => format!("-{}", line.text),
                DiffKind::Added => format!("+{}", line.text),
            }));
        }
        blocks.push(match lines.is_empty() {
            true => Block::Paragraph(tr!("compare-no-lines")),
            false => Block::Diff(lines.join("\n")),
        });
    }
    blocks
}
