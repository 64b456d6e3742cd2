//! One event as one line, safe to show in a terminal and to attach to a report.

use std::fmt;

use jiff::Timestamp;
use tracing::{Event, Subscriber};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::registry::LookupSpan;

use crate::inert_line;

const MOST_CHARACTERS: usize = 2000;
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Line {
    pub program: &'static str,
}

impl<S, N> FormatEvent<S, N> for Line
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<S, N>,
        mut line: Writer,
        event: &Event,
    ) -> fmt::Result {
        let mut fields = String::new();
        context.format_fields(Writer::new(&mut fields), event)?;
        let words: Vec<_> = inert_line(&fields).split(' ').map(without_secrets).collect();
        let (now, level, process) =
            (Timestamp::now(), event.metadata().level(), std::process::id());
        let (program, text) = (self.program, words.join(" "));
        writeln!(line, "{now:.3} {level} {program}/{VERSION}[{process}] {text:.MOST_CHARACTERS$}")
    }
}

/// A URL may carry a token as its login or in its query.
fn without_secrets(word: &str) -> String {
    let Some((scheme, rest)) = word.split_once("://") else { return word.to_owned() };
    let authority = rest.split('/').next().unwrap_or(rest);
    let place = &rest[authority.rfind('@').map_or(0, |at| at + 1)..];
    format!("{scheme}://{}", place.split('?').next().unwrap_or(place))
}
