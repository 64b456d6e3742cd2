//! JSON, with or without comments and trailing commas.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstObjectProp, CstRootNode};
use serde_json::Value;
use skillmark_messages::tr;

use super::{Field, Syntax};

/// The parser's other liberties would let through a file that its agent rejects.
const JSONC: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) struct Json {
    root: CstRootNode,
    top: CstObject,
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, String> {
        let root = CstRootNode::parse(text, &JSONC).map_err(|error| error.to_string())?;
        let top = root.object_value_or_create().ok_or_else(|| tr!("change-cause-not-an-object"))?;
        Ok(Self { root, top })
    }

    fn node(&self, path: &[String]) -> Option<CstNode> {
        let top = CstNode::from(self.top.clone());
        path.iter().try_fold(top, |node, name| named(&node.as_object()?, name).last()?.value())
    }

    fn list(&self, path: &[String]) -> Option<CstArray> {
        self.node(path)?.as_array()
    }

    fn object_or_new(&self, path: &[String]) -> Option<CstObject> {
        path.iter().try_fold(self.top.clone(), |object, name| {
            property_or(&object, name, CstInputValue::Object(Vec::new())).object_value()
        })
    }
}

impl Syntax for Json {
    fn get(&self, path: &[String]) -> Option<Value> {
        self.node(path)?.to_serde_value()
    }

    fn has(&self, path: &[String]) -> bool {
        self.node(path).is_some()
    }

    fn set(&mut self, path: &[String], value: &Value) -> Option<()> {
        let (name, parent) = path.split_last()?;
        put(&self.object_or_new(parent)?, (name, Some(value)));
        Some(())
    }

    fn remove(&mut self, path: &[String]) {
        if let Some((name, parent)) = path.split_last()
            && let Some(object) = self.node(parent).and_then(|node| node.as_object())
        {
            put(&object, (name, None));
        }
    }

    fn is_bare(&self, path: &[String]) -> bool {
        let is_filler =
            |child: &CstNode| child.is_token() || child.is_trivia() && !child.is_comment();
        self.node(path).is_some_and(|node| node.children().iter().all(is_filler))
    }

    fn push(&mut self, list: &[String], item: &Value) -> Option<()> {
        let (name, parent) = list.split_last()?;
        let list =
            property_or(&self.object_or_new(parent)?, name, CstInputValue::Array(Vec::new()));
        list.array_value()?.append(input(item));
        Some(())
    }

    fn update_item(&mut self, list: &[String], index: usize, changes: &[Field]) -> Option<()> {
        let item = self.list(list)?.elements().get(index)?.as_object()?;
        changes.iter().for_each(|&field| put(&item, field));
        Some(())
    }

    fn remove_item(&mut self, list: &[String], index: usize) {
        if let Some(item) = self.list(list).and_then(|list| list.elements().into_iter().nth(index))
        {
            item.remove();
        }
    }

    fn render(&self) -> String {
        self.root.to_string()
    }
}

/// A name may be written twice. Agents take the last.
fn named(object: &CstObject, name: &str) -> impl Iterator<Item = CstObjectProp> {
    let properties = object.properties().into_iter();
    properties.filter(move |property| property.decoded_name().as_deref() == Some(name))
}

fn property_or(object: &CstObject, name: &str, default: CstInputValue) -> CstObjectProp {
    named(object, name).last().unwrap_or_else(|| object.append(name, default))
}

fn put(object: &CstObject, (name, value): Field) {
    match value {
        Some(value) => property_or(object, name, CstInputValue::Null).set_value(input(value)),
        None => named(object, name).for_each(CstObjectProp::remove),
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(fields) => CstInputValue::Object(
            fields.iter().map(|(name, value)| (name.clone(), input(value))).collect(),
        ),
    }
}
