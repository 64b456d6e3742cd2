//! Whether a grader's quote is really in the output.

/// In characters. Shorter pieces of a quote with gaps could be found in any text.
const SHORTEST_PIECE: usize = 8;

/// Letter case, spacing, Markdown's marks and the shape of quotation marks do not matter. A quote
/// may leave words out with an ellipsis.
pub fn is_quoted(quote: &str, output: &str) -> bool {
    let (quote, output) = (plain(quote), plain(output));
    if bare(&quote).is_empty() {
        return false;
    }
    let mut pieces = quote.split("...").map(bare).filter(|piece| !piece.is_empty());
    let next = |from, piece: &str| {
        end_of(piece, &output, from).filter(|_| piece.chars().count() >= SHORTEST_PIECE)
    };
    end_of(bare(&quote), &output, 0).is_some() || pieces.try_fold(0, next).is_some()
}

fn bare(text: &str) -> &str {
    text.trim_matches(|it: char| !it.is_alphanumeric())
}

/// Where `piece` next ends, in whole words and numbers: "5 minutes" is not in "15 minutes".
fn end_of(piece: &str, text: &str, from: usize) -> Option<usize> {
    let mut starts = text[from..].match_indices(piece).map(|(at, _)| from + at);
    let is_whole = |start: &usize| is_edge(text, *start) && is_edge(text, start + piece.len());
    starts.find(is_whole).map(|start| start + piece.len())
}

/// Scripts with no letter case may have no spaces either, so they can be cut anywhere.
fn is_edge(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let splits_word = before.ends_with(char::is_lowercase) && after.starts_with(char::is_lowercase);
    let is_digit = |it: char| it.is_ascii_digit();
    let whole_part = before.strip_suffix('.').unwrap_or(before);
    let fraction = after.strip_prefix('.').unwrap_or(after);
    let splits_number = whole_part.ends_with(is_digit) && fraction.starts_with(is_digit);
    !splits_word && !splits_number
}

pub fn plain(text: &str) -> String {
    let kept = text.chars().filter(|it| !"*_`".contains(*it)).map(|it| match it {
        '‘' | '’' | '“' | '”' | '"' => '\'',
        '–' | '—' | '‑' | '−' => '-',
        other => other,
    });
    let text = kept.collect::<String>().replace('…', "...").to_lowercase();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
