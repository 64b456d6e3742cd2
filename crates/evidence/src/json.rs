//! JSON files that other tools and people write.

use std::path::Path;

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::text::Text;

/// A file of a skill that could not be understood. It affects nothing else.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BrokenFile {
    /// Relative to the skill.
    pub file: String,
    pub line: u32,
    pub message: String,
}

impl BrokenFile {
    pub fn new(file: &str, message: String) -> Self {
        Self { file: file.to_owned(), line: 1, message }
    }
}

/// Parses what [`skillmark_skill::Skill::read_text`] gave for `file`.
pub fn parse(file: &str, text: Result<&str, String>) -> Result<Value, BrokenFile> {
    let text = text.map_err(|message| BrokenFile::new(file, message))?;
    serde_json::from_str(text).map_err(|error| BrokenFile {
        line: error.line().max(1) as u32,
        ..BrokenFile::new(file, tr!("not-json", cause = error.to_string()))
    })
}

/// Reads a file that lies outside any skill. The error is the cause, in words.
pub(crate) fn read(file: &Path) -> Result<Value, String> {
    let text = Text::read(file).map_err(|error| tr!("cannot-read", cause = error.to_string()))?;
    parse("", Ok(&text.value)).map_err(|broken| broken.message)
}

/// A field's trimmed text, unless it is blank or not text.
pub fn text_field(object: &Value, key: &str) -> Option<String> {
    object.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
}

/// The bytes of a JSON file as people expect to read and diff it.
pub fn to_file(value: &Value) -> Vec<u8> {
    format!("{value:#}\n").into_bytes()
}
