//! All reading from and writing to the terminal. Whatever passes through is made inert first.

mod asking;
mod json;
mod page;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use skillmark_app::views::ErrorCode;
use skillmark_app::{Error, Problem, Result, inert_line, inert_text, tr};

pub use asking::{ask, ask_secret, confirm, is_interactive, is_yes, says_yes, says_yes_on_stderr};
pub use json::print_json;
pub use page::{Page, width};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const SOFT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARN: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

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

/// A reader that has had enough, such as `head`, is no error.
fn finish(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(failed(&error)),
        _ => Ok(()),
    }
}

pub fn failed(error: &impl Display) -> Error {
    Error::new(ErrorCode::Io, tr!("cli-terminal-failed", cause = error.to_string()))
}

/// One line on stderr.
pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{}", inert_line(text));
}

/// As [`tell`], for a detail of the line before.
pub fn tell_below(text: &str) {
    let _ = writeln!(io::stderr(), "  {}", inert_line(text));
}

pub fn complain(Error { message, hint: advice, .. }: Error) {
    tell(&tr!("cli-error", message = message));
    advice.into_iter().for_each(hint);
}

pub fn hint(text: String) {
    tell(&tr!("cli-hint", message = text));
}

pub fn warn(text: String) {
    tell(&tr!("cli-warning", message = text));
}

pub fn warn_of(problems: &[Problem]) {
    problems.iter().map(in_file).for_each(warn);
}

pub fn in_file(Problem { path, message }: &Problem) -> String {
    tr!("in-file", path = path.display().to_string(), cause = message)
}

pub fn hint_at_undo(operation: u64) {
    hint(tr!("switch-undo-hint", id = operation.to_string()));
}

/// So that it can be pasted into a shell.
pub fn for_shell(word: &str) -> String {
    let is_plain = word.chars().all(|it| it.is_alphanumeric() || "/._-:".contains(it));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
