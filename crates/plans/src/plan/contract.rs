//! The symbols on a `**Contract:**` line.

const PRIMITIVES: [&str; 15] = [
    "string",
    "number",
    "boolean",
    "bool",
    "void",
    "any",
    "unknown",
    "never",
    "null",
    "undefined",
    "int",
    "float",
    "object",
    "Promise",
    "Array",
];

/// What a task needs, and what it offers.
pub(super) fn symbols(contract: &str) -> (Vec<&str>, Vec<&str>) {
    let (before, offers) = contract.split_once("Offers:").unwrap_or((contract, ""));
    let needs = before.split_once("Needs:").map_or(before, |(_, needs)| needs).trim_end();
    let needs = unless_none(needs.strip_suffix('|').unwrap_or(needs));
    (needed(needs), identifiers(unless_none(offers)).map(|(word, _)| word).collect())
}

fn unless_none(side: &str) -> &str {
    let plain = side.replace('`', "").trim().to_lowercase();
    if matches!(plain.as_str(), "none" | "-" | "n/a") { "" } else { side }
}

fn needed(side: &str) -> Vec<&str> {
    let spans = side.split('`').skip(1).step_by(2).filter_map(first_name);
    let called = identifiers(side).filter(|(word, rest)| rest.starts_with('(') && is_name(word));
    let found: Vec<_> = spans.chain(called.map(|(word, _)| word)).collect();
    if found.is_empty() { side.split([',', ';']).filter_map(first_name).collect() } else { found }
}

fn first_name(text: &str) -> Option<&str> {
    identifiers(text).map(|(word, _)| word).find(|word| is_name(word))
}

fn is_name(word: &str) -> bool {
    !PRIMITIVES.contains(&word)
}

/// Each identifier, with the text that follows it.
fn identifiers(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let from = &text[text.find(|it: char| it.is_ascii_alphabetic() || it == '_')?..];
        let end = from.find(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        let (word, rest) = from.split_at(end.unwrap_or(from.len()));
        text = rest;
        Some((word, rest))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn needs_are_names_and_offers_are_every_word() {
        let (needs, offers) = symbols(" Needs: `Array<Tide>` and load(x) | Offers: `at(day): int`");
        assert_eq!((needs, offers), (vec!["Tide", "load"], vec!["at", "day", "int"]));
        assert_eq!(symbols("Needs: tide table; string Moon").0, ["tide", "Moon"]);
        assert_eq!(symbols("Needs: `None` | Offers: N/A"), (vec![], vec![]));
    }
}
