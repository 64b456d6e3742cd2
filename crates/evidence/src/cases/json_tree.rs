//! JSON as the tree that YAML gives, so that one reader serves both and every value has a place.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use skillmark_messages::tr;
use skillmark_skill::yaml::{Node, Value};

use crate::json::BrokenFile;

pub fn parse(file: &str, text: &str) -> Result<Node, BrokenFile> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let mut cursor = Cursor { rest: text.as_bytes().iter(), length: text.len(), line: 1 };
    let root = cursor.deserialize(&mut parser).and_then(|root| parser.end().map(|()| root));
    root.map_err(|error| BrokenFile {
        line: error.line().max(1) as u32,
        ..BrokenFile::new(file, tr!("not-json", cause = error.to_string()))
    })
}

/// Serde tells no positions, so this steps over the same keys and values beside it.
struct Cursor<'a> {
    rest: std::slice::Iter<'a, u8>,
    length: usize,
    line: u32,
}

impl Cursor<'_> {
    fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    /// Moves past the next scalar or bracket, and says where it began.
    fn advance(&mut self) -> usize {
        let is_gap = |byte: u8| byte.is_ascii_whitespace() || b",:".contains(&byte);
        self.skip_while(is_gap);
        let start = self.offset();
        match self.rest.next() {
            None | Some(b'[' | b'{' | b']' | b'}') => {}
            Some(b'"') => self.finish_string(),
            Some(_) => self.skip_while(|byte| !is_gap(byte) && !b"]}".contains(&byte)),
        }
        start
    }

    fn skip_while(&mut self, skips: impl Fn(u8) -> bool) {
        while self.rest.as_slice().first().is_some_and(|byte| skips(*byte)) {
            self.line += u32::from(self.rest.next() == Some(&b'\n'));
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
        let (start, line) = (self.advance(), self.line);
        let value = parser.deserialize_any(&mut *self)?;
        if matches!(value, Value::List(_) | Value::Map(_)) {
            self.advance();
        }
        Ok(Node { value, line, span: start..self.offset() })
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
