use skillmark_skill::document::{Document, SlipKind};
use skillmark_skill::text::Text;
use skillmark_skill::yaml::{self, Node, Value};

use super::assert_is_line_of;

pub fn check(input: &[u8]) {
    let document = Document::parse(Text::decode(input.to_vec()));
    let source = &document.text.value;
    assert!(source.ends_with(document.body()));
    assert_lies_in(&source[..document.body_start], &document.fields);
    document.fault.iter().for_each(|fault| assert_is_line_of(source, fault.line()));
    for slip in &document.slips {
        assert_is_line_of(source, slip.line);
        assert!(source.get(slip.span.clone()).is_some(), "{slip:?}");
    }
    if document.fault.is_none() {
        quoting_keeps_what_was_recovered(&document);
    }

    let requoted = yaml::parse(&format!("key: {}", yaml::quoted(source))).unwrap();
    assert_eq!(requoted.get("key").and_then(Node::text), Some(&**source));
}

fn assert_lies_in(source: &str, node: &Node) {
    assert!(source.get(node.span.clone()).is_some(), "{node:?}");
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| assert_lies_in(source, item)),
        Value::Map(entries) => {
            entries
                .iter()
                .flat_map(|(key, value)| [key, value])
                .for_each(|it| assert_lies_in(source, it));
        }
        Value::Text { .. } | Value::Null => {}
    }
}

/// The fix that each warning offers gives the same fields, with nothing left to recover.
fn quoting_keeps_what_was_recovered(document: &Document) {
    let is_unquoted = |kind| matches!(kind, SlipKind::UnquotedColon | SlipKind::UnquotedSymbol);
    let mut mended = document.text.value.clone();
    for slip in document.slips.iter().rev().filter(|slip| is_unquoted(slip.kind)) {
        mended.replace_range(slip.span.clone(), &yaml::quoted(&slip.meant));
    }
    let mended = Document::parse(Text { value: mended, ..Text::default() });
    assert_eq!((&mended.fault, mended.body()), (&None, document.body()));
    assert_eq!(mended.fields.to_json(), document.fields.to_json());
    assert!(!mended.slips.iter().any(|slip| is_unquoted(slip.kind)), "{:?}", mended.slips);
}
