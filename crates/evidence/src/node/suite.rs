//! Enough of a `.feature` suite to say which scenarios came, went or changed.

use std::collections::{BTreeMap, BTreeSet};

use skillmark_messages::tr;

use crate::freshness::some_of;

/// What happened to the suite since a run that scored `ran`. Edits within a scenario can be named
/// only when the text of the time is known.
pub(super) fn describe_changes(ran: &BTreeSet<&str>, then: Option<&str>, now: &str) -> Vec<String> {
    let now = scenarios(now);
    let then = then.map(scenarios);
    let before = then.as_ref().map_or_else(|| ran.clone(), |then| then.keys().copied().collect());
    let added: Vec<_> = now.keys().copied().filter(|name| !before.contains(name)).collect();
    let removed: Vec<_> = before.iter().copied().filter(|name| !now.contains_key(name)).collect();
    let differs =
        |(name, lines): &(&&str, &Vec<&str>)| now.get(*name).is_some_and(|now| now != *lines);
    let changed: Vec<_> = then.iter().flatten().filter(differs).map(|(name, _)| *name).collect();

    let lists = [("suite-added", added), ("suite-removed", removed), ("suite-changed", changed)];
    let filled = lists.iter().filter(|(_, names)| !names.is_empty());
    let mut notes: Vec<_> = filled.map(|(key, names)| tr!(key, names = some_of(names))).collect();
    match then {
        None => notes.push(tr!("suite-earlier-unknown")),
        Some(_) if notes.is_empty() => notes.push(tr!("suite-same-scenarios")),
        Some(_) => {}
    }
    notes
}

/// Each scenario's background, tags and lines, without comments and indentation.
fn scenarios(suite: &str) -> BTreeMap<&str, Vec<&str>> {
    let mut scenarios: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let (mut background, mut tags) = (Vec::new(), Vec::new());
    let (mut current, mut in_background, mut fence) = (None, false, None);
    for line in suite.lines().map(str::trim) {
        if let Some(open) = fence {
            fence = (!line.starts_with(open)).then_some(open);
        } else if line.is_empty() || line.starts_with('#') {
            continue;
        } else if line.starts_with('@') {
            tags.push(line);
            continue;
        } else if let Some(name) = titled(line, "scenario").or(titled(line, "scenario outline")) {
            scenarios.insert(name, background.iter().copied().chain(tags.drain(..)).collect());
            (current, in_background) = (Some(name), false);
            continue;
        } else {
            in_background |= titled(line, "background").is_some();
            fence = ["\"\"\"", "```"].into_iter().find(|fence| line.starts_with(fence));
        }
        let lines = if in_background {
            Some(&mut background)
        } else {
            current.and_then(|name| scenarios.get_mut(name))
        };
        match lines {
            Some(lines) => lines.extend(tags.drain(..).chain([line])),
            None => tags.clear(),
        }
    }
    scenarios
}

fn titled<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, title) = line.split_once(':')?;
    word.eq_ignore_ascii_case(keyword).then(|| title.trim())
}
