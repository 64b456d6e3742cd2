//! JSON as the tree that YAML gives, so that one reader serves both and every value has a line.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use skillmark_messages::tr;
use skillmark_skill::yaml::{Node, Value};

use crate::json::BrokenFile;

pub fn parse(file: &str, text: &str) -> Result<Node, BrokenFile> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let mut cursor = Cursor { rest: text.as_bytes().iter(), line: 1 };
    let root = cursor.deserialize(&mut parser).and_then(|root| parser.end().map(|()| root));
    root.map_err(|error| BrokenFile {
        line: error.line().max(1) as u32,
        ..BrokenFile::new(file, tr!("not-json", cause = error.to_string()))
    })
}

/// Serde tells no positions, so this steps over the same keys and values beside it.
struct Cursor<'a> {
    rest: std::slice::Iter<'a, u8>,
    line: u32,
}

impl Cursor<'_> {
    /// Moves past the next scalar or opening bracket.
    fn advance(&mut self) {
        let mut in_bare_value = false;
        while let Some(byte) = self.rest.as_slice().first() {
            let is_separator = byte.is_ascii_whitespace() || b",:]}".contains(byte);
            if in_bare_value && is_separator {
                return;
            }
            self.rest.next();
            match byte {
                b'\n' => self.line += 1,
                b'[' | b'{' => return,
                b'"' => return self.finish_string(),
                _ => in_bare_value = !is_separator,
            }
        }
    }

    fn finish_string(&mut self) {
        while self.rest.find(|byte| matches!(byte, b'"' | b'\\')) == Some(&b'\\') {
            self.rest.next();
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Cursor<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        self.advance();
        let line = self.line;
        Ok(Node { value: parser.deserialize_any(self)?, line, ..Node::default() })
    }
}

fn bare(value: impl ToString) -> Value {
    Value::Text { text: value.to_string(), plain: true }
}

impl<'de> Visitor<'de> for &mut Cursor<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(bare(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(bare(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(bare(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(bare(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text { text: text.to_owned(), plain: false })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key_seed(&mut *self)? {
            entries.push((key, map.next_value_seed(&mut *self)?));
        }
        Ok(Value::Map(entries))
    }
}
