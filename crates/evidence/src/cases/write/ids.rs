//! Ids for new cases, in the manner of those beside them.

use serde_json::Value as Json;
use skillmark_skill::yaml::Node;

const LONGEST_SLUG: usize = 40;

/// `3` is followed by `4` and `u3` by `u4`. After any other id, words of `text` make the next.
pub fn following(model: &Node, text: &str, taken: &[String]) -> Json {
    let written = model.text().unwrap_or("0");
    let stem = written.trim_end_matches(|it: char| it.is_ascii_digit());
    if stem == written || stem.matches(['-', '_']).count() > 1 {
        return free(&slug(text), taken).into();
    }
    let numbers = taken.iter().filter_map(|id| id.strip_prefix(stem)?.parse::<u32>().ok());
    let next = u64::from(numbers.max().unwrap_or(0)) + 1;
    match model.to_typed_json() {
        Json::String(_) => {
            format!("{stem}{next:0digits$}", digits = written.len() - stem.len()).into()
        }
        _ => next.into(),
    }
}

/// `wanted`, or that with the lowest number that makes it new.
pub fn free(wanted: &str, taken: &[String]) -> String {
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    let mut ids = std::iter::once(wanted.to_owned()).chain(numbered);
    ids.find(|id| !taken.contains(id)).unwrap_or_default()
}

/// The first words of `text`, fit to be an id or a file's name.
pub fn slug(text: &str) -> String {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug = words.take(5).collect::<Vec<_>>().join("-").to_lowercase();
    let slug: String = slug.chars().take(LONGEST_SLUG).collect();
    if slug.is_empty() { "case".to_owned() } else { slug.trim_end_matches('-').to_owned() }
}
