//! Values that are written out in the code, and so cannot be malformed.

use regex::Regex;
use serde_json::{Map, Value};

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// The fields of a `json!({…})`. Anything else has none.
pub fn object(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value { fields } else { Map::new() }
}
