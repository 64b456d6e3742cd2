//! The local log: what Skillmark did, and what went wrong. Nothing in it is sent anywhere.
//!
//! An event may hold ids, names, paths, counts and our own errors. It must not hold a skill's
//! text, a prompt, an answer or a variable's value.

mod files;
mod line;

use std::io;
use std::panic;
use std::path::PathBuf;

use serde::Serialize;
use tracing::{Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::fmt::writer::MakeWriterExt;
use tracing_subscriber::prelude::*;

use crate::data::DataFolder;
use crate::{App, Environment, Error, Result, shown, tr};
use files::Files;
use line::Line;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Program {
    CommandLine,
    Desktop,
}

#[derive(Debug, Serialize)]
pub struct LogTail {
    pub folder: String,
    /// Oldest first.
    pub lines: Vec<String>,
}

/// Sends this process's events and panics to the log. No disk is touched before the first one.
pub fn start(environment: &Environment, program: Program) {
    let Ok(data) = DataFolder::find(environment) else { return };
    let files = Files::of(&data.path);
    match program {
        // Its stderr is for the user.
        Program::CommandLine => subscriber("cli", files).init(),
        Program::Desktop => {
            subscriber("desktop", files.and(io::stderr.with_max_level(Level::WARN))).init();
        }
    }
    log_panics();
}

fn subscriber(
    program: &'static str,
    writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static,
) -> impl Subscriber + Send + Sync {
    let lines = tracing_subscriber::fmt::layer().event_format(Line { program });
    // Libraries' events may quote what they carry.
    let ours = Targets::new().with_target("skillmark", Level::INFO);
    tracing_subscriber::registry()
        .with(ours)
        .with(lines.with_writer(writer).log_internal_errors(false))
}

fn log_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // A message that was put together at run time may quote a skill, as a bad slice's does.
        let cause = panic.payload().downcast_ref::<&'static str>();
        tracing::error!(at = panic.location().map(tracing::field::display), cause, "panicked");
        report(panic);
    }));
}

impl App {
    /// The file that was written last.
    pub fn log_file(&self) -> Result<PathBuf> {
        let newest = Files::of(&self.data.path).oldest_first().pop();
        newest.ok_or_else(|| Error::not_found(tr!("log-empty")))
    }

    pub fn log_tail(&self, count: usize) -> Result<LogTail> {
        let files = Files::of(&self.data.path);
        let mut lines = Vec::new();
        for file in files.oldest_first().iter().rev() {
            let bytes = std::fs::read(file).map_err(|error| Error::reading(file, &error))?;
            let text = String::from_utf8_lossy(&bytes);
            lines.extend(text.lines().rev().take(count - lines.len()).map(str::to_owned));
        }
        lines.reverse();
        Ok(LogTail { folder: shown(&files.folder), lines })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn logged_by(work: impl FnOnce()) -> String {
        let data = tempfile::tempdir().unwrap();
        tracing::subscriber::with_default(subscriber("test", Files::of(data.path())), work);
        let files = Files::of(data.path()).oldest_first();
        files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
    }

    #[test]
    fn an_event_is_one_inert_line_of_bounded_length() {
        let name = "a\n2031-01-01 ERROR forged\u{1b}[2J\u{202E}";
        let log = logged_by(|| tracing::warn!(%name, more = "茶".repeat(9000), "odd"));
        assert_eq!(log.lines().count(), 1);
        assert!(log.contains(" WARN test/") && log.contains("ERROR forged"), "{log}");
        assert!(!log.contains(['\u{1b}', '\u{202E}']) && log.len() < 9000, "{log}");
    }

    #[test]
    fn an_address_loses_its_login_and_its_query() {
        let error = "https://me:p@ss@example.com/a.git?key=k1 and 'ssh://t0ken@host/b@2' failed";
        let log = logged_by(|| tracing::warn!(%error, "no"));
        let rest = "error=https://example.com/a.git and 'ssh://host/b@2' failed\n";
        assert!(log.ends_with(rest), "{log}");
    }

    #[test]
    fn libraries_are_left_out() {
        assert_eq!(logged_by(|| tracing::error!(target: "zbus", "a message's body")), "");
    }

    #[test]
    fn a_panic_is_logged_with_its_place_and_without_the_text_it_quotes() {
        log_panics();
        let body = std::hint::black_box("Steep 茶");
        let log = logged_by(|| {
            assert!(panic::catch_unwind(|| &body[..7]).is_err());
            assert!(panic::catch_unwind(|| panic!("our own words")).is_err());
        });
        assert_eq!(log.matches(&format!("panicked at={}:", file!())).count(), 2, "{log}");
        assert!(log.contains("our own words") && !log.contains("Steep"), "{log}");
    }
}
