//! What a report is made of. Every string is plain text: only the two writers know of markup.

use crate::reports::percent;
use crate::tr;

pub enum Block {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// The finding in one sentence.
    Lead(String),
    /// Line breaks are kept.
    Verbatim(String),
    /// As `Verbatim`, of lines that start with `+`, `-` or a space.
    Diff(String),
    Table {
        columns: Vec<String>,
        rows: Vec<Vec<Cell>>,
    },
}

pub struct Cell {
    pub text: String,
    /// A rate and its interval, for a format that can draw them.
    pub gauge: Option<(f64, (f64, f64))>,
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), gauge: None }
    }
}

impl Cell {
    pub fn rate(rate: Option<f64>, interval: Option<(f64, f64)>) -> Self {
        let gauge = rate.zip(interval);
        let text = match gauge {
            Some((rate, (low, high))) => {
                tr!("report-rate", rate = percent(rate), low = percent(low), high = percent(high))
            }
            None => tr!("report-not-measured"),
        };
        Self { text, gauge }
    }
}

/// `None` without rows, as a header alone says nothing.
pub fn table<const WIDTH: usize>(
    columns: [String; WIDTH],
    rows: impl IntoIterator<Item = [Cell; WIDTH]>,
) -> Option<Block> {
    let rows: Vec<_> = rows.into_iter().map(Vec::from).collect();
    (!rows.is_empty()).then(|| Block::Table { columns: columns.into(), rows })
}

pub fn titled(heading: String, table: Option<Block>) -> Vec<Block> {
    table.map(|table| vec![Block::Heading(heading), table]).unwrap_or_default()
}
