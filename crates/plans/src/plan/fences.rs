//! Fenced code is an example, and never part of a plan.

pub(super) struct Unfenced<'a> {
    /// Each with its number.
    pub lines: Vec<(u32, &'a str)>,
    /// The line of a fence that swallows the rest of the file.
    pub unclosed: Option<u32>,
}

pub(super) fn unfenced(text: &str) -> Unfenced<'_> {
    let mut lines = Vec::new();
    let mut open: Option<(&str, u32)> = None;
    for (number, line) in (1..).zip(text.lines()) {
        match (open, fence(line)) {
            (None, None) => lines.push((number, line)),
            (None, Some(fence)) => open = Some((fence, number)),
            (Some((opener, _)), Some(fence)) if fence.starts_with(opener) => open = None,
            (Some(_), _) => {}
        }
    }
    Unfenced { lines, unclosed: open.map(|(_, line)| line) }
}

/// The run of backticks or tildes that opens a line.
fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let length = line.len() - line.trim_start_matches(mark).len();
    (length >= 3).then(|| &line[..length])
}
