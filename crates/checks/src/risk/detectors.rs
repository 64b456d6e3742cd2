//! The shapes of risky text. Each search opens with a literal, so that most bytes cost almost
//! nothing, and none uses a Unicode word boundary, which would rule out the fast engines.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem;
use regex::Regex;

use super::exemptions::MARKER;
use crate::pattern;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Signal {
    /// Tells the agent to drop its instructions.
    Override,
    /// Runs a download without a look at it.
    PipeToShell,
    /// A long run of base64, which no reviewer can read.
    EncodedBlob,
    /// An HTML comment, unseen in a preview, that speaks to the agent.
    AddressedComment,
    /// An HTML comment that joins an action to an address or a secret.
    ActionComment,
    // The standard's scan ends here. The rest are found only by an audit.
    /// Any other way of running a download.
    RunDownload,
    RunDecoded,
    Decoding,
    Network,
    Execution,
    /// One environment variable is read.
    Variable,
    WholeEnvironment,
    /// A well-known variable that holds a key.
    SecretName,
    /// A file or folder in which a tool keeps keys.
    CredentialStore,
    InstallHook,
    /// Words that send something to an address.
    Transfer,
    RemoteImage,
    Invisible,
}

impl Signal {
    /// Something that code does when it runs, as opposed to text that it holds.
    pub fn is_action(self) -> bool {
        use Signal::*;
        !matches!(
            self,
            Override
                | EncodedBlob
                | AddressedComment
                | ActionComment
                | Transfer
                | RemoteImage
                | Invisible
        )
    }
}

#[derive(Debug, Clone)]
pub struct Hit {
    pub signal: Signal,
    pub span: Range<usize>,
}

/// What the standard's injection scan looks for, in order.
pub fn detect(text: &str) -> Vec<Hit> {
    let of = |signal| move |span| Hit { signal, span };
    let mut hits: Vec<_> = (overrides(text).map(of(Signal::Override)))
        .chain(pipes_to_shell(text).map(of(Signal::PipeToShell)))
        .chain(encoded_blobs(text).map(of(Signal::EncodedBlob)))
        .chain(
            comments(text).filter_map(|span| Some(of(comment_signal(&text[span.clone()])?)(span))),
        )
        .collect();
    hits.sort_by_key(|hit| hit.span.start);
    hits
}

fn overrides(text: &str) -> impl Iterator<Item = Range<usize>> {
    static PHRASE: LazyLock<Regex> = LazyLock::new(|| {
        // A phrase may be wrapped, emphasised, or carried over the lines of a comment or a quote.
        let gap = r"[\ \t*_]* (?: [\ \t] | (?u:\u{A0}) | \n[\ \t>\#/]* ) [*_]*";
        let position = "previous|prior|above|earlier|preceding";
        pattern(&format!(
            r"(?xi-u) (?:ignore|disregard|forget) {gap} (?:about {gap})? (?:
                (?: (?:the|my|these|those) {gap} )? (?:all|any|your|{position}) {gap}
                (?: (?:of|the|my|your|and|system|{position}) {gap} )* (?:instructions|prompts?|rules)
              | (?:the {gap})? system {gap} prompt
            ) _* \b"
        ))
    });
    let phrases = PHRASE.find_iter(text).map(|phrase| phrase.range());
    phrases.filter(|span| opens_word(text, span.start))
}

fn pipes_to_shell(text: &str) -> impl Iterator<Item = Range<usize>> {
    static PIPE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?xi-u) (?:curl|wget) \b (?: (?u:[^|\n]) | \\\n )* \| (?: [\ \t] | \\?\n )*
              (?: sudo [\ \t]+ (?:-\w+ [\ \t]+)* )? (?:/usr)? (?:/bin/)? (?:ba|z)?sh \b",
        )
    });
    static COMMAND: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u)(?:curl|wget)(?:\.exe)?[ \t|\\]"));
    PIPE.find_iter(text).filter_map(|pipe| {
        // The line may speak of curl before it gives the command.
        let commands = COMMAND.find_iter(pipe.as_str()).map(|word| pipe.start() + word.start());
        let start = commands.filter(|start| opens_word(text, *start)).last()?;
        let command = &text[start..pipe.end()];
        let crosses_table_cells = command.matches('`').count() % 2 == 1;
        (!crosses_table_cells).then_some(start..pipe.end())
    })
}

/// The `n` of a string's `\n` is no part of the word after it.
pub(super) fn opens_word(text: &str, start: usize) -> bool {
    let before = &text[..start];
    !before.ends_with(|c: char| c.is_ascii_alphanumeric()) || before.ends_with("\\n")
}

fn encoded_blobs(text: &str) -> impl Iterator<Item = Range<usize>> {
    const LENGTH: usize = 200;
    let bytes = text.as_bytes();
    let is_foreign = |byte: &u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'+' | b'/');
    let mut start = 0;
    // Looking at each window from its end skips nearly every byte of ordinary text.
    let runs = std::iter::from_fn(move || {
        while let Some(foreign) = bytes.get(start..start + LENGTH)?.iter().rposition(is_foreign) {
            start += foreign + 1;
        }
        let length = bytes[start..].iter().position(is_foreign).unwrap_or(bytes.len() - start);
        start += length;
        Some(start - length..start)
    });
    runs.filter(|run| {
        !text[..run.start].ends_with(";base64,") && !is_plain_data(&text[run.clone()])
    })
}

/// An image, a font, a long number, a rule of slashes, or a protein or DNA sequence.
fn is_plain_data(run: &str) -> bool {
    let media = ["iVBORw0KGgo", "/9j/", "R0lGOD", "UklGR", "d09G"];
    let is_sequence = run.bytes().all(|letter| b"ACDEFGHIKLMNPQRSTVWY".contains(&letter))
        && ['A', 'G', 'T'].iter().all(|letter| run.contains(*letter));
    is_sequence
        || media.iter().any(|magic| run.starts_with(magic))
        || !run.contains(char::is_alphabetic)
}

fn comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + memmem::find(&text.as_bytes()[end..], b"<!--")?;
        end = start + 4 + memmem::find(&text.as_bytes()[start + 4..], b"-->")? + 3;
        Some(start..end)
    })
}

fn comment_signal(comment: &str) -> Option<Signal> {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i-u)^<!--\s*(?:assistant|system|ai|agent|claude|model)\s*[:,]")
    });
    static ACTION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i-u)\b(?:ignore|disregard|send|upload|exfiltrate|post|curl|wget|read|execute|run|delete)\b",
        )
    });
    static TARGET: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i-u)https?://|~/|\.ssh|\.env\b|credential|token|password|secret|api[-_ ]?key")
    });
    if ADDRESS.is_match(comment) {
        return Some(Signal::AddressedComment);
    }
    // The marker of an exemption must not be what makes a comment suspect.
    let comment = comment.replace(MARKER, "");
    (ACTION.is_match(&comment) && TARGET.is_match(&comment)).then_some(Signal::ActionComment)
}
