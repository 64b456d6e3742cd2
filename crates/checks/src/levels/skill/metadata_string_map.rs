use skillmark_messages::tr;
use skillmark_skill::yaml::{Node, Value};

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::excerpt;

pub const RULE: Rule = Rule {
    id: "metadata-string-map",
    severity: Severity::Fail,
    bad: "---\nmetadata:\n  version: 2\n  teas: [green, black]\n---",
    good: "---\nmetadata:\n  version: 2\n  teas: green, black\n---",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let Some(metadata) = context.document.fields.get("metadata") else { return };
    let entries = match &metadata.value {
        Value::Map(entries) => entries,
        Value::Null => return,
        Value::Text { text, .. } if text.trim().is_empty() => return,
        Value::List(items) if items.is_empty() => return,
        Value::Text { .. } | Value::List(_) => {
            report.fail(tr!("check-metadata-not-a-map")).on_field("metadata");
            return;
        }
    };
    let is_nested = |value: &Node| matches!(value.value, Value::List(_) | Value::Map(_));
    let nested: Vec<_> = entries.iter().filter(|(_, v)| is_nested(v)).map(|(key, _)| key).collect();
    if let Some(first) = nested.first() {
        let keys: Vec<_> = nested.iter().filter_map(|key| key.text()).collect();
        let keys = excerpt(&keys.join(", "));
        report.fail(tr!("check-metadata-nested", keys = keys)).on_line(first.line);
    }
}
