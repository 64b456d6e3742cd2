//! Changing one value of a YAML text, and leaving every comment and every other byte.

use std::ops::Range;

use serde_json::Value as Json;
use skillmark_skill::text::{line_end, line_start};
use skillmark_skill::yaml::{self, Node, Value, after_colon};

use super::emit;

/// Sets the value at `path`, whose steps are keys or list positions. Only the last may be new.
///
/// `None` if the text is written in a way that defeats this, such as through an alias.
pub fn set(text: &str, path: &[&str], value: &Json) -> Option<String> {
    let root = yaml::parse(text).ok()?;
    let (key, parents) = path.split_last()?;
    let parent = descend(&root, parents)?;
    let edited = match parent.entry(key) {
        Some((_, old)) if old.to_typed_json() == *value => return Some(text.to_owned()),
        Some((name, old)) => {
            let written = if is_flow(text, parent) { emit::flow } else { emit::inline };
            splice(
                text,
                after_colon(text, name)?..end_of_entry(text, name, old)?,
                &format!(" {}", written(value)),
            )
        }
        None => insert(text, parent, key, value)?,
    };
    verified(&root, edited, path, value)
}

/// Makes the list at `path` hold these items. Those that it has keep their places and comments.
pub fn set_items(text: &str, path: &[&str], wanted: &[String]) -> Option<String> {
    let root = yaml::parse(text).ok()?;
    let Some(items) = descend(&root, path).and_then(Node::list) else {
        return set(text, path, &wanted.into());
    };
    let old: Vec<&str> = items.iter().map(Node::text).collect::<Option<_>>()?;
    let is_wanted = |item: &&str| wanted.iter().any(|it| it == item);
    let added: Vec<&str> =
        wanted.iter().map(String::as_str).filter(|it| !old.contains(it)).collect();
    let mut edited = text.to_owned();
    for item in &added {
        edited = append(&edited, descend(&yaml::parse(&edited).ok()?, path)?, item)?;
    }
    for (index, _) in old.iter().enumerate().rev().filter(|(_, item)| !is_wanted(item)) {
        edited = remove(&edited, path, index)?;
    }
    verified(&root, edited, path, &old.into_iter().filter(is_wanted).chain(added).collect())
}

/// Takes a top-level key out of a map in block style.
pub fn unset(text: &str, key: &str) -> Option<String> {
    let root = yaml::parse(text).ok()?;
    let Some((name, value)) = root.entry(key) else { return Some(text.to_owned()) };
    let end = line_end(text, end_of_entry(text, name, value)?);
    let edited = splice(text, line_start(text, name.span.start)..(end + 1).min(text.len()), "");
    let left = yaml::parse(&edited).ok()?;
    (left.map().map_or(0, <[_]>::len) + 1 == root.map()?.len()).then_some(edited)
}

fn descend<'a>(root: &'a Node, path: &[&str]) -> Option<&'a Node> {
    path.iter().try_fold(root, |node, step| match node.list() {
        Some(items) => items.get(step.parse::<usize>().ok()?),
        None => node.get(step),
    })
}

fn insert(text: &str, map: &Node, key: &str, value: &Json) -> Option<String> {
    let entry = Json::Object([(key.to_owned(), value.clone())].into_iter().collect());
    let Some((name, last)) = map.map().and_then(<[_]>::last) else {
        // An empty text, or `{}`.
        let is_whole = text.trim().is_empty() || text.trim() == "{}";
        return is_whole.then(|| emit::block(&entry));
    };
    let end = end_of_entry(text, name, last)?;
    if is_flow(text, map) {
        return Some(splice(text, end..end, &format!(", {key}: {}", emit::flow(value))));
    }
    let indent = " ".repeat(name.span.start - line_start(text, name.span.start));
    let lines: String = emit::block(&entry).lines().map(|it| format!("\n{indent}{it}")).collect();
    Some(splice(text, line_end(text, end)..line_end(text, end), &lines))
}

fn append(text: &str, list: &Node, item: &str) -> Option<String> {
    let item = emit::flow(&item.into());
    let (at, added) = match list.list()?.last() {
        None => (list.span.start + 1, item),
        Some(last) if is_flow(text, list) => (end_of(text, last)?, format!(", {item}")),
        Some(last) => {
            let dash = &text[line_start(text, last.span.start)..last.span.start];
            (line_end(text, end_of(text, last)?), format!("\n{dash}{item}"))
        }
    };
    Some(splice(text, at..at, &added))
}

fn remove(text: &str, path: &[&str], index: usize) -> Option<String> {
    let root = yaml::parse(text).ok()?;
    let (key, parents) = path.split_last()?;
    let (name, list) = descend(&root, parents)?.entry(key)?;
    let items = list.list()?;
    let (start, end) = (items[index].span.start, end_of(text, &items[index])?);
    let past_spaces = |at: usize| text.len() - text[at..].trim_start_matches(' ').len();
    let (line, next) = (line_start(text, start), past_spaces(end));
    if is_flow(text, list) {
        let before = text[..start].trim_end_matches(' ');
        let range = match (text[next..].starts_with(','), before.strip_suffix(',')) {
            (true, _) => start..past_spaces(next + 1),
            (false, Some(before)) => before.len()..end,
            (false, None) => start..end,
        };
        return Some(splice(text, range, ""));
    }
    let range = match text[next..].starts_with('#') {
        true => past_spaces(line)..next,
        false => line.checked_sub(1)?..next,
    };
    let edited = splice(text, range, "");
    let colon = after_colon(text, name)?;
    Some(if items.len() == 1 { splice(&edited, colon..colon, " []") } else { edited })
}

/// The edit, if it changed what it was meant to and nothing else.
fn verified(before: &Node, edited: String, path: &[&str], value: &Json) -> Option<String> {
    let mut expected = before.to_typed_json();
    let slot = path.iter().try_fold(&mut expected, |json, step| match json {
        Json::Array(items) => items.get_mut(step.parse::<usize>().ok()?),
        Json::Object(_) | Json::Null => Some(&mut json[*step]),
        _ => None,
    });
    *slot? = value.clone();
    (yaml::parse(&edited).ok()?.to_typed_json() == expected).then_some(edited)
}

/// A block collection's own span runs on over the comments that follow it.
fn end_of(text: &str, node: &Node) -> Option<usize> {
    match &node.value {
        Value::List(items) if !is_flow(text, node) => end_of(text, items.last()?),
        Value::Map(entries) if !is_flow(text, node) => {
            entries.last().and_then(|(name, value)| end_of_entry(text, name, value))
        }
        _ => Some(text.get(..node.span.end)?.trim_end().len()),
    }
}

fn end_of_entry(text: &str, name: &Node, value: &Node) -> Option<usize> {
    let colon = after_colon(text, name)?;
    let is_blank = matches!(value.value, Value::Null)
        && !text[colon..].trim_start_matches(' ').starts_with(['~', 'n', 'N']);
    if is_blank { Some(colon) } else { end_of(text, value).filter(|&end| end >= colon) }
}

fn is_flow(text: &str, node: &Node) -> bool {
    text.get(node.span.start..).is_some_and(|rest| rest.starts_with(['[', '{']))
}

fn splice(text: &str, range: Range<usize>, new: &str) -> String {
    [&text[..range.start], new, &text[range.end..]].concat()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn items(text: &str, wanted: &[&str]) -> Option<String> {
        set_items(text, &["a"], &wanted.iter().map(|it| it.to_string()).collect::<Vec<_>>())
    }

    #[test]
    fn lists_change_in_the_style_that_they_have() {
        for (before, wanted, after) in [
            (
                "a:\n  - x # why\n  - é\n# end\nb: 1",
                &["x", "z"][..],
                "a:\n  - x # why\n  - z\n# end\nb: 1",
            ),
            ("a:\n- 'x' # why\n- v\n", &["v"], "a:\n# why\n- v\n"),
            ("a: # none\n  - x", &[], "a: [] # none"),
            ("a: [x, \"v\", z] # c\n", &["v", "w"], "a: [\"v\", w] # c\n"),
            ("a: [x, v] # c\n", &["x"], "a: [x] # c\n"),
            ("a: [] # c\n", &["x", "v"], "a: [x, v] # c\n"),
        ] {
            assert_eq!(items(before, wanted).as_deref(), Some(after), "{before}");
        }
    }

    #[test]
    fn keys_are_set_added_and_removed() {
        let text = "m:\n  k: old # c\n  e:\n\n# next\nf: {k: 1} # d\ns: >\n  long\n  text\nz: 1\n";
        let changed = |path: &[&str], value| set(text, path, &value).unwrap();
        assert_eq!(changed(&["m", "k"], json!("new")), text.replace("old", "new"));
        assert_eq!(changed(&["m", "n"], json!(2)), text.replace("e:\n", "e:\n  n: 2\n"));
        assert_eq!(changed(&["f", "n"], json!("a,b")), text.replace("1}", "1, n: \"a,b\"}"));
        assert_eq!(changed(&["s"], json!("short")), text.replace(">\n  long\n  text", "short"));
        assert_eq!(unset(text, "s").unwrap(), text.replace("s: >\n  long\n  text\n", ""));
    }

    #[test]
    fn an_edit_that_would_reach_through_an_alias_is_refused() {
        assert_eq!(items("a: &both\n  - x\nb: *both\n", &["x", "v"]), None);
    }
}
