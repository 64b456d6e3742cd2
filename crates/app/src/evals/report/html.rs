//! One page that needs no other file. Its policy forbids scripts and every request.

use skillmark_messages::language;

use super::document::{Block, Cell};
use crate::inert_text;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const STYLE: &str = include_str!("report.css");

pub fn write(title: &str, blocks: &[Block]) -> String {
    let (title, language) = (escaped(title), language().tag());
    let body = blocks.iter().map(block).collect::<Vec<_>>().join("\n");
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
<main>
<h1>{title}</h1>
{body}
</main>
</html>
"#
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => element("h2", text),
        Block::Subheading(text) => element("h3", text),
        Block::Paragraph(text) => element("p", text),
        Block::Lead(text) => format!(r#"<p class="lead">{}</p>"#, escaped(text)),
        Block::Verbatim(text) | Block::Diff(text) => element("pre", text),
        Block::Table { columns, rows } => {
            let head = row(columns.iter().map(|text| element("th", text)));
            let body: String = rows.iter().map(|cells| row(cells.iter().map(cell))).collect();
            format!("<table>\n{head}{body}</table>")
        }
    }
}

fn row(cells: impl Iterator<Item = String>) -> String {
    format!("<tr>{}</tr>\n", cells.collect::<String>())
}

fn cell(Cell { text, gauge }: &Cell) -> String {
    let Some((rate, (low, high))) = gauge else { return element("td", text) };
    let [at, left, right] = [*rate, *low, 1.0 - high].map(|share| share * 100.0);
    let band = format!(r#"<i style="left:{left:.1}%;right:{right:.1}%"></i>"#);
    let dot = format!(r#"<b style="left:{at:.1}%"></b>"#);
    format!(r#"<td class="rate">{}<div class="gauge">{band}{dot}</div></td>"#, escaped(text))
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escaped(text))
}

/// For an element's content. No text is ever put in an attribute.
fn escaped(text: &str) -> String {
    inert_text(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
