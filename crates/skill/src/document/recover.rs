//! Reads frontmatter that YAML refuses.
//!
//! The value at fault is masked with as many plain letters, so that every span stays true, and the
//! block is parsed again. The author's text then goes back into the tree.

use std::ops::Range;

use super::{Slip, SlipKind};
use crate::yaml::{self, Node, Value, YamlError};

const MOST_REPAIRS: usize = 64;

pub struct Reading {
    pub root: Node,
    pub slips: Vec<Slip>,
    /// The first error that is no ordinary slip.
    pub error: Option<YamlError>,
}

pub fn read(block: &str) -> Reading {
    let mut masked = block.to_owned();
    let mut repairs: Vec<Repair> = Vec::new();
    let mut strays = 0;
    let mut first_error = None;
    let mut root = loop {
        let error = match yaml::parse(&masked) {
            Ok(root) => break root,
            Err(error) => error,
        };
        // Read as text, a value past a limit would pass for a slip.
        let may_repair = !error.is_past_limit && repairs.len() < MOST_REPAIRS;
        let repair = suspect(&masked, &error).filter(|_| may_repair);
        let Some(repair) = repair else {
            if let Some((line, stray)) = stray_line(&masked, error.line)
                && strays < MOST_REPAIRS
            {
                first_error.get_or_insert(YamlError { line, ..error });
                masked.replace_range(stray.clone(), &" ".repeat(stray.len()));
                strays += 1;
                continue;
            }
            let line = error.line as usize;
            first_error.get_or_insert(error);
            break salvage_before(&masked, line);
        };
        if repair.slip.is_none() {
            first_error.get_or_insert_with(|| repair.error.clone());
        }
        mask(&mut masked, repair.value.clone());
        repairs.push(repair);
    };
    restore(&mut root, block, &mut repairs);
    // A line within a quoted value can look like a field, but then no value starts at its mask.
    let mistaken = repairs.iter().find(|repair| !repair.is_restored);
    let first_error = first_error.or_else(|| Some(mistaken?.error.clone()));
    let slips =
        repairs.into_iter().filter_map(|Repair { slip, key, error, meant, value, .. }| {
            Some(Slip { kind: slip?, key, line: error.line, meant, span: value })
        });
    Reading { root, slips: slips.collect(), error: first_error }
}

struct Repair {
    key: String,
    /// What YAML said, at the line of the key.
    error: YamlError,
    value: Range<usize>,
    meant: String,
    slip: Option<SlipKind>,
    is_restored: bool,
}

/// The first `key: value`, up to the line of the error, that is no valid YAML by itself.
fn suspect(block: &str, error: &YamlError) -> Option<Repair> {
    let mut offset = 0;
    let mut skip_until = 0;
    for (line, text) in (1..=error.line).zip(block.split_inclusive('\n')) {
        let start = offset;
        offset += text.len();
        if start < skip_until {
            continue;
        }
        let Some((indent, key)) = key_of(text) else { continue };
        let after_key = start + indent + key.len() + 1;
        let end = offset + continuation(&block[offset..], indent);
        let raw = block[after_key..end].trim();
        let on_next_line = block[after_key..offset].trim().is_empty();
        let first_line = raw.lines().next().unwrap_or_default();
        let holds_structure = key_of(first_line).is_some() || raw.starts_with(['-', '#']);
        if raw.is_empty() || (on_next_line && holds_structure) {
            continue;
        }
        skip_until = end;
        if yaml::parse(&format!("{}k:{}", " ".repeat(indent), &block[after_key..end])).is_ok() {
            continue;
        }
        let value_start = end - block[after_key..end].trim_start().len();
        return Some(Repair {
            key: key.to_owned(),
            error: YamlError { line, ..error.clone() },
            value: value_start..value_start + raw.len(),
            meant: fold(raw),
            slip: ordinary_slip(raw),
            is_restored: false,
        });
    }
    None
}

/// Unindented prose among the fields, up to the line of the error. The fields below it still read.
fn stray_line(block: &str, error_line: u32) -> Option<(u32, Range<usize>)> {
    let mut offset = 0;
    (1..=error_line).zip(block.split('\n')).find_map(|(line, text)| {
        let start = offset;
        offset += text.len() + 1;
        let is_prose = text.starts_with(char::is_alphanumeric) && !text.contains(':');
        is_prose.then(|| (line, start..start + text.len()))
    })
}

/// The column and name of the key that a line opens with, also behind a list's dash.
fn key_of(line: &str) -> Option<(usize, &str)> {
    let content = line.trim_start_matches(' ');
    let content = content.strip_prefix("- ").map_or(content, |item| item.trim_start_matches(' '));
    let (key, rest) = content.split_once(':')?;
    let is_key = !key.is_empty()
        && key.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c))
        && rest.chars().next().is_none_or(char::is_whitespace);
    is_key.then_some((line.len() - content.len(), key))
}

/// The length of the leading lines that are blank or indented deeper than `indent`.
fn continuation(rest: &str, indent: usize) -> usize {
    let continues = |line: &&str| {
        line.trim().is_empty() || line.len() - line.trim_start_matches(' ').len() > indent
    };
    rest.split_inclusive('\n').take_while(continues).map(str::len).sum()
}

fn ordinary_slip(raw: &str) -> Option<SlipKind> {
    let count = |symbol| raw.matches(symbol).count();
    let symbol_if = |closed: bool| closed.then_some(SlipKind::UnquotedSymbol);
    match raw.chars().next()? {
        '[' => symbol_if(count('[') == count(']')),
        '{' => symbol_if(count('{') == count('}')),
        // Text that merely opens with a quotation. A whole quoted value with a fault is broken.
        quote @ ('"' | '\'') => symbol_if(count(quote) >= 2 && !raw.ends_with(quote)),
        '@' | '`' | '%' | '*' => symbol_if(true),
        '|' | '>' => None,
        _ => {
            let has_colon = |line: &str| line.contains(": ") || line.trim_end().ends_with(':');
            // An indented `key: value` under a complete value is a misplaced key, not prose.
            let misplaced_key = !raw.lines().next().is_some_and(|line| line.contains(' '))
                && raw.lines().nth(1).is_some_and(|line| key_of(line).is_some());
            (raw.lines().any(has_colon) && !misplaced_key).then_some(SlipKind::UnquotedColon)
        }
    }
}

/// Joins lines as YAML does in a plain value: with a space, or a break for each blank line.
fn fold(raw: &str) -> String {
    let mut folded = String::new();
    for line in raw.lines().map(str::trim) {
        if line.is_empty() {
            folded.push('\n');
        } else if !folded.is_empty() && !folded.ends_with('\n') {
            folded.push(' ');
        }
        folded.push_str(line);
    }
    folded
}

fn mask(block: &mut String, value: Range<usize>) {
    let letter = |byte| if matches!(byte, b' ' | b'\n') { char::from(byte) } else { 'x' };
    let letters: String = block[value.clone()].bytes().map(letter).collect();
    block.replace_range(value, &letters);
}

/// The fields above a line that cannot be repaired, so that a broken skill still has a name.
fn salvage_before(block: &str, line: usize) -> Node {
    let above = |lines| block.split_inclusive('\n').take(lines).collect::<String>();
    (line.saturating_sub(3)..line)
        .rev()
        .find_map(|n| yaml::parse(&above(n)).ok())
        .unwrap_or_default()
}

fn restore(node: &mut Node, block: &str, repairs: &mut [Repair]) {
    // A mask goes byte by byte, so an indent can end inside one of the author's characters.
    node.span = block.floor_char_boundary(node.span.start)..block.ceil_char_boundary(node.span.end);
    match &mut node.value {
        Value::Text { text, .. } => {
            if let Some(repair) = repairs.iter_mut().find(|r| r.value.start == node.span.start) {
                text.clone_from(&repair.meant);
                repair.is_restored = true;
            }
        }
        Value::List(items) => items.iter_mut().for_each(|item| restore(item, block, repairs)),
        Value::Map(entries) => {
            let nodes = entries.iter_mut().flat_map(|(key, value)| [key, value]);
            nodes.for_each(|node| restore(node, block, repairs));
        }
        Value::Null => {}
    }
}
