//! All reading from and writing to the terminal. Whatever passes through is made inert first.

use std::fmt::Write as _;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use skillmark_app::views::ErrorCode;
use skillmark_app::{Error, Problem, Result, inert_line, inert_text, tr};
use skillmark_messages::inert_json;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const SOFT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARN: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Text for stdout.
#[derive(Default)]
pub struct Page {
    text: String,
}

impl Page {
    /// One line of styled parts, two spaces apart. No part can break the line.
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
        const WIDEST: usize = 48;
        let width =
            |column: usize| rows.iter().map(|row| row[column].1.chars().count().min(WIDEST)).max();
        let widths: Vec<_> = (0..COLUMNS).map(|column| width(column).unwrap_or(0)).collect();
        for row in rows {
            self.padded_row(
                indent,
                &row.each_ref().map(|(style, text)| (*style, text.as_str())),
                &widths,
            );
        }
    }

    pub fn print(self) -> Result<()> {
        finish(anstream::stdout().write_all(self.text.as_bytes()))
    }

    pub fn padded_row(&mut self, indent: usize, parts: &[(Style, &str)], widths: &[usize]) {
        let mut gap = indent;
        for (column, (style, text)) in parts.iter().enumerate() {
            let text = inert_line(text);
            let width = widths.get(column).copied().unwrap_or(0);
            if !text.is_empty() {
                let _ = write!(self.text, "{:gap$}{style}{text}{style:#}", "");
                gap = 0;
            }
            if width > 0 || !text.is_empty() {
                gap += 2 + width.saturating_sub(text.chars().count());
            }
        }
        self.blank();
    }
}

pub fn print_line(text: &str) -> Result<()> {
    let mut page = Page::default();
    page.line(0, text);
    page.print()
}

/// Exact bytes for another program, unless a person is looking.
pub fn print_exact(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let text = if stdout.is_terminal() { inert_text(text) } else { text.into() };
    finish(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut stdout = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let written = if stdout.get_ref().is_terminal() {
        serde_json::to_writer_pretty(InertJson(&mut stdout), value)
    } else {
        serde_json::to_writer(InertJson(&mut stdout), value)
    };
    finish(
        written
            .map_err(io::Error::from)
            .and_then(|()| writeln!(stdout))
            .and_then(|()| stdout.flush()),
    )
}

/// JSON need not escape every character that acts on a terminal, and a pipe often ends in one.
struct InertJson<W>(W);

impl<W: Write> Write for InertJson<W> {
    /// serde_json never splits a character between two writes.
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        const DELETE: u8 = 0x7F;
        if piece.iter().fold(0, |highest, &byte| byte.max(highest)) < DELETE {
            self.0.write_all(piece)?;
        } else {
            self.0.write_all(inert_json(&String::from_utf8_lossy(piece)).as_bytes())?;
        }
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A reader that has had enough, such as `head`, is no error.
fn finish(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(failed(&error)),
        _ => Ok(()),
    }
}

fn failed(error: &io::Error) -> Error {
    Error::new(ErrorCode::Io, tr!("cli-terminal-failed", cause = error.to_string()))
}

/// One line on stderr.
pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{}", inert_line(text));
}

pub fn hint(text: String) {
    tell(&tr!("cli-hint", message = text));
}

pub fn warn(text: String) {
    tell(&tr!("cli-warning", message = text));
}

pub fn warn_of(problems: &[Problem]) {
    for Problem { path, message } in problems {
        warn(tr!("in-file", path = path.display().to_string(), cause = message));
    }
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The trimmed answer. The end of input refuses.
pub fn ask(question: &str) -> Result<String> {
    print_exact(&format!("{question} "))?;
    let mut answer = String::new();
    match io::stdin().read_line(&mut answer).map_err(|error| failed(&error))? {
        0 => Err(Error::refused(tr!("cli-no-answer"))),
        _ => Ok(answer.trim().to_owned()),
    }
}

/// Any answer but yes is no.
pub fn says_yes(question: &str) -> Result<bool> {
    Ok(matches!(ask(question)?.to_lowercase().as_str(), "y" | "yes"))
}

/// Refuses unless a person at a terminal says yes.
pub fn confirm(question: &str, may_ask: bool) -> Result<()> {
    let can_ask = may_ask && is_interactive();
    if can_ask && says_yes(question)? {
        return Ok(());
    }
    Err(Error::refused(tr!("cli-nothing-changed")).with_hint(tr!("cli-yes-hint")))
}

pub fn ask_secret(question: &str) -> Result<String> {
    print_exact(&format!("{question} "))?;
    // The terminal that the other answers come from, which need not be the controlling one.
    #[cfg(unix)]
    let config =
        rpassword::ConfigBuilder::new().input_file_path("/dev/stdin").output_writer(io::stdout());
    #[cfg(not(unix))]
    let config = rpassword::ConfigBuilder::new();
    rpassword::read_password_with_config(config.build()).map_err(|error| failed(&error))
}
