//! Writing YAML.

use serde_json::Value;
use skillmark_skill::yaml;

/// A map in block style, ending in a newline.
pub fn block(map: &Value) -> String {
    let Some(entries) = map.as_object().filter(|it| !it.is_empty()) else {
        return "{}\n".to_owned();
    };
    let indented =
        |text: String| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
    let item = |item: &Value| match item {
        Value::Object(_) => format!("- {}", indented(block(item)).trim_start()),
        _ => format!("- {}\n", inline(item)),
    };
    let entry = |(key, value): (&String, &Value)| {
        let key = scalar(key);
        match value {
            Value::Object(it) if !it.is_empty() => format!("{key}:\n{}", indented(block(value))),
            Value::Array(it) if !it.is_empty() => {
                format!("{key}:\n{}", indented(it.iter().map(item).collect()))
            }
            _ => format!("{key}: {}\n", inline(value)),
        }
    };
    entries.iter().map(entry).collect()
}

pub fn frontmatter(map: &Value) -> String {
    format!("---\n{}---\n", block(map))
}

/// On one line, as a value in block style.
pub fn inline(value: &Value) -> String {
    value.as_str().map_or_else(|| flow(value), scalar)
}

/// On one line, fit to stand between brackets.
pub fn flow(value: &Value) -> String {
    match value {
        Value::String(text) if text.contains([',', '[', ']', '{', '}']) => yaml::quoted(text),
        Value::String(text) => scalar(text),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", scalar(key), flow(value));
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// Quoted if any YAML reader could take it for something else.
fn scalar(text: &str) -> String {
    let starts_safely = match text.strip_prefix('.') {
        Some(rest) => rest.contains('/'),
        None => text.starts_with(char::is_alphabetic),
    };
    let is_plain = starts_safely
        && !text.contains(|it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}'))
        && yaml::survives_unquoted(text);
    if is_plain { text.to_owned() } else { yaml::quoted(text) }
}
