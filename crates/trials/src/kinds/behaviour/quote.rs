//! Whether a grader's quote is really in the output.

/// In characters. Shorter pieces of a quote with gaps could be found in any text.
const SHORTEST_PIECE: usize = 8;

/// Letter case, spacing, Markdown's marks and the shape of quotation marks do not matter. A quote
/// may leave words out with an ellipsis.
pub fn is_quoted(quote: &str, output: &str) -> bool {
    let (quote, output) = (plain(quote), plain(output));
    let bare = |text: &str| text.trim_matches(|it: char| !it.is_alphanumeric()).to_owned();
    if bare(&quote).is_empty() {
        return false;
    }
    let pieces = quote.split("...").map(bare).filter(|piece| !piece.is_empty());
    let mut rest = output.as_str();
    let is_next = |piece: String| {
        let found = rest.split_once(&piece).filter(|_| piece.chars().count() >= SHORTEST_PIECE);
        found.map(|(_, after)| rest = after).is_some()
    };
    output.contains(&bare(&quote)) || pieces.into_iter().all(is_next)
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
