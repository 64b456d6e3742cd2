//! A report, laid out for the width of the terminal. In a pipe, no line is ever broken.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::sync::LazyLock;

use anstyle::Style;
use skillmark_app::{Problem, Result, inert_line, inert_text, tr};
use skillmark_messages::columns;

use super::{BOLD, PLAIN, finish, in_file, tell};

/// A longer cell pushes the rest of its own row along.
const WIDEST_COLUMN: usize = 48;
/// Of a broken line, where the rest cannot stand under the start of its part.
const HANGING_INDENT: usize = 6;

/// `None` unless stdout is a terminal.
pub fn width() -> Option<usize> {
    static WIDTH: LazyLock<Option<usize>> = LazyLock::new(|| {
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
    });
    *WIDTH
}

/// Text for stdout.
#[derive(Default)]
pub struct Page {
    text: String,
    /// For stderr. They follow the text, which would else scroll them away.
    asides: Vec<String>,
}

impl Page {
    /// Styled parts, two spaces apart. No part can start a line of its own.
    pub fn row(&mut self, indent: usize, parts: &[(Style, &str)]) {
        self.padded_row(indent, parts, &[]);
    }

    pub fn line(&mut self, indent: usize, text: &str) {
        self.row(indent, &[(PLAIN, text)]);
    }

    pub fn blank(&mut self) {
        self.text.push('\n');
    }

    pub fn heading(&mut self, text: &str) {
        if !self.text.is_empty() {
            self.blank();
        }
        self.row(0, &[(BOLD, text)]);
    }

    /// Several lines as they are, each behind a margin that shows whose they are.
    pub fn quote(&mut self, margin: &str, style: Style, text: &str) {
        for line in text.strip_suffix('\n').unwrap_or(text).split('\n') {
            let line = format!("{margin}{}", inert_text(line));
            let _ = writeln!(self.text, "{style}{}{style:#}", line.trim_end());
        }
    }

    /// Rows whose columns line up.
    pub fn table<const COLUMNS: usize>(
        &mut self,
        indent: usize,
        rows: &[[(Style, String); COLUMNS]],
    ) {
        let most = width().map_or(WIDEST_COLUMN, |width| WIDEST_COLUMN.min(width / 3));
        let widest = |column: usize| {
            rows.iter().map(|row| columns(&inert_line(&row[column].1)).min(most)).max()
        };
        let widths: Vec<_> = (0..COLUMNS).map(|column| widest(column).unwrap_or(0)).collect();
        for row in rows {
            self.padded_row(
                indent,
                &row.each_ref().map(|(style, text)| (*style, text.as_str())),
                &widths,
            );
        }
    }

    /// A table under a heading, or nothing if it has no rows.
    pub fn section<const COLUMNS: usize>(
        &mut self,
        heading: &str,
        rows: impl IntoIterator<Item = [(Style, String); COLUMNS]>,
    ) {
        let rows = Vec::from_iter(rows);
        if !rows.is_empty() {
            self.heading(heading);
            self.table(2, &rows);
        }
    }

    pub fn hint(&mut self, text: String) {
        self.asides.push(tr!("cli-hint", message = text));
    }

    pub fn warn(&mut self, text: String) {
        self.asides.push(tr!("cli-warning", message = text));
    }

    pub fn warn_of(&mut self, problems: &[Problem]) {
        problems.iter().for_each(|problem| self.warn(in_file(problem)));
    }

    pub fn print(self) -> Result<()> {
        let printed = finish(anstream::stdout().write_all(self.text.as_bytes()));
        self.asides.iter().for_each(|aside| tell(aside));
        printed
    }

    pub fn padded_row(&mut self, indent: usize, parts: &[(Style, &str)], widths: &[usize]) {
        // A lone line at the margin may be a key or a path, to be copied whole.
        let edge = width().filter(|_| indent > 0 || parts.len() > 1);
        let (mut at, mut gap) = (0, indent);
        for (column, (style, text)) in parts.iter().enumerate() {
            let text = inert_line(text);
            let (taken, width) = (columns(&text), widths.get(column).copied().unwrap_or(0));
            if !text.is_empty() {
                match edge.filter(|&edge| at + gap + taken > edge) {
                    Some(edge) => {
                        let is_left = at + gap <= edge / 3;
                        let margin = if is_left { at + gap } else { indent + HANGING_INDENT };
                        at = self.wrap(*style, &text, Room { at, gap, margin, edge });
                    }
                    None => {
                        let _ = write!(self.text, "{:gap$}{style}{text}{style:#}", "");
                        at += gap + taken;
                    }
                }
                gap = 0;
            }
            if width > 0 || !text.is_empty() {
                gap += 2 + width.saturating_sub(taken);
            }
        }
        self.blank();
    }

    /// Breaks only at spaces and at the pauses of Chinese and Japanese, so that no path or name is
    /// cut. Returns the column where it ends.
    fn wrap(&mut self, style: Style, text: &str, room: Room) -> usize {
        let Room { mut at, mut gap, margin, edge } = room;
        for word in text.split(' ') {
            for piece in word.split_inclusive(['。', '、', '，', '；', '：']) {
                if at + gap + columns(piece) > edge && at > margin {
                    self.blank();
                    (at, gap) = (0, margin);
                }
                let _ = write!(self.text, "{:gap$}{style}{piece}{style:#}", "");
                (at, gap) = (at + gap + columns(piece), 0);
            }
            gap += 1;
        }
        at
    }
}

/// Where a part goes on its line, in columns.
struct Room {
    at: usize,
    /// Before its first word.
    gap: usize,
    /// Where its further lines start.
    margin: usize,
    edge: usize,
}
