//! Making a list or a map under `metadata` plain text.

use std::ops::Range;

use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::yaml::{Node, Value};

use super::{FieldEdit, Fix, Safety, quoted};

pub const RULE: &str = "metadata-string-map";

/// One fix covers every nested value, as one finding names them all.
pub fn as_text(skill: &Skill) -> Option<FieldEdit> {
    let document = &skill.document;
    let source = &document.text.value;
    let entries = document.fields.get("metadata").filter(|_| document.fault.is_none())?.map()?;
    let nested: Vec<_> = entries.iter().filter(|(_, value)| children(value).is_some()).collect();
    let first = &nested.first()?.0;

    let (mut text, mut done) = (String::new(), first.span.start);
    for (key, value) in &nested {
        let end = end_of(value, source);
        text += source.get(done..key.span.start)?;
        let indent = source[..key.span.start].rsplit('\n').next()?.chars().count();
        for comment in comments(value, source, key.span.end..end) {
            text += &format!("{comment}\n{:indent$}", "");
        }
        text += &format!("{}: {}", source.get(key.span.clone())?, quoted(&flat(value)));
        done = end;
    }
    let keys: Vec<_> = nested.iter().filter_map(|(key, _)| key.text()).collect();
    let summary = tr!("fix-metadata", keys = keys.join(", "));
    // Some tools read their own nested metadata.
    let safety = Safety::NeedsReview;
    let fix = Fix { line: first.line, safety, ..Fix::new(skill, RULE, "metadata".into(), summary) };
    let changes = Some("metadata".to_owned());
    Some(FieldEdit { fix, range: first.span.start..done, text, changes })
}

/// A list of words joined by commas. Anything deeper as JSON, so that its shape is not lost.
fn flat(value: &Node) -> String {
    let word = |item| Node::text(item).filter(|text| !text.contains(','));
    let words = value.list().and_then(|items| items.iter().map(word).collect::<Option<Vec<_>>>());
    words.map_or_else(|| value.to_typed_json().to_string(), |words| words.join(", "))
}

/// `None` for a scalar.
fn children(node: &Node) -> Option<Vec<&Node>> {
    match &node.value {
        Value::List(items) => Some(items.iter().collect()),
        Value::Map(entries) => Some(entries.iter().flat_map(|(key, value)| [key, value]).collect()),
        Value::Null | Value::Text { .. } => None,
    }
}

/// A block collection's own span runs on over the comments and indent before the next key.
fn end_of(node: &Node, source: &str) -> usize {
    let written = source.get(node.span.clone()).unwrap_or_default();
    let is_block = !written.starts_with(['[', '{', '*']);
    match children(node).and_then(|mut all| all.pop()).filter(|_| is_block) {
        Some(last) => end_of(last, source),
        None if written.starts_with(['[', '{']) => {
            let inner_end = scalars(node).last().map_or(node.span.start, |last| last.end);
            let tail = source.get(inner_end..node.span.end).unwrap_or_default();
            inner_end + closing_length(tail)
        }
        None => node.span.start + written.trim_end().len(),
    }
}

/// Up to the last closing bracket that is not in a comment.
fn closing_length(tail: &str) -> usize {
    let (mut offset, mut length) = (0, 0);
    for line in tail.split_inclusive('\n') {
        let code = line.split('#').next().unwrap_or_default();
        length = code.rfind([']', '}']).map_or(length, |bracket| offset + bracket + 1);
        offset += line.len();
    }
    length
}

fn scalars(node: &Node) -> Vec<Range<usize>> {
    match children(node) {
        Some(children) => children.into_iter().flat_map(scalars).collect(),
        None => vec![node.span.clone()],
    }
}

/// The comments between the scalars of `value`, which move to above its key.
fn comments<'a>(value: &Node, source: &'a str, within: Range<usize>) -> Vec<&'a str> {
    let (mut comments, mut done) = (Vec::new(), within.start);
    let inside = scalars(value).into_iter().filter(|span| within.contains(&span.start));
    for span in inside.chain(std::iter::once(within.end..within.end)) {
        let between = source.get(done..span.start).unwrap_or_default();
        comments.extend(between.lines().filter_map(|line| Some(&line[line.find('#')?..])));
        done = span.end;
    }
    comments
}
