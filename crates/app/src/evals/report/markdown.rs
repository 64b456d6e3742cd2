//! GitHub's Markdown, as for a pull request.

use super::document::Block;
use crate::{inert_line, inert_text};

pub fn write(title: &str, blocks: &[Block]) -> String {
    let blocks: Vec<_> = blocks.iter().map(block).collect();
    format!("# {}\n\n{}\n", escaped(title), blocks.join("\n\n"))
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("## {}", escaped(text)),
        Block::Subheading(text) => format!("### {}", escaped(text)),
        Block::Paragraph(text) => escaped(text),
        Block::Lead(text) => format!("**{}**", escaped(text)),
        Block::Verbatim(text) => fenced("", text),
        Block::Diff(text) => fenced("diff", text),
        Block::Table { columns, rows } => {
            let mut lines = vec![row(columns.iter()), format!("|{}", "---|".repeat(columns.len()))];
            lines.extend(rows.iter().map(|cells| row(cells.iter().map(|cell| &cell.text))));
            lines.join("\n")
        }
    }
}

fn fenced(language: &str, text: &str) -> String {
    let fence = longer_than_any_backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}", inert_text(text))
}

fn row<'a>(cells: impl Iterator<Item = &'a String>) -> String {
    format!("| {} |", cells.map(|text| escaped(text)).collect::<Vec<_>>().join(" | "))
}

fn longer_than_any_backticks(text: &str, shortest: usize) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(shortest.max(longest + 1))
}

fn escaped(text: &str) -> String {
    inert_line(text).split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn word(word: &str) -> String {
    // GitHub makes links and mentions of these even when they are escaped, but not inside code.
    if ["://", "www.", "@"].iter().any(|mark| word.to_lowercase().contains(mark)) {
        let ticks = longer_than_any_backticks(word, 1);
        let code = word.replace('\\', r"\\").replace('|', r"\|");
        return format!("{ticks} {code} {ticks}");
    }
    let mut escaped = String::with_capacity(word.len());
    for character in word.chars() {
        if r"\`*_[]<>|#&~$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
