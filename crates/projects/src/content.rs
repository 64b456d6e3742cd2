//! Files in the one form in which they are compared, hashed and written.

use serde::Serialize;
use skillmark_skill::text::{is_binary, utf16_order};
use skillmark_skill::tree::TreeFile;

/// Text gets LF line ends, and Markdown plain UTF-8 too. Anything else keeps every byte.
pub fn normalised(path: &str, file: &TreeFile) -> TreeFile {
    let text = match str::from_utf8(&file.bytes) {
        _ if is_markdown(path) => markdown(file),
        // A PDF can be valid UTF-8, and it holds byte offsets.
        Ok(text) if text.contains('\r') && !is_binary(&file.bytes) && !text.starts_with("%PDF") => {
            Some(text.replace("\r\n", "\n").replace('\r', "\n"))
        }
        _ => None,
    };
    let bytes = text.map_or_else(|| file.bytes.clone(), |text| text.as_bytes().into());
    TreeFile { bytes, is_executable: file.is_executable }
}

pub fn hash(path: &str, file: &TreeFile) -> String {
    normalised(path, file).sha256()
}

/// Other tools hash some files as they lie, so either form will do.
pub fn has_hash(path: &str, file: &TreeFile, sha256: &str) -> bool {
    hash(path, file) == sha256 || file.sha256() == sha256
}

pub fn is_markdown(path: &str) -> bool {
    path.ends_with(".md") || path.ends_with(".mdc")
}

/// `None` if decoding would lose bytes.
pub fn markdown(file: &TreeFile) -> Option<String> {
    let text = file.decode();
    (text.damaged_line.is_none() && !is_binary(&file.bytes)).then_some(text.value)
}

/// Two spaces, and a final newline.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("records have string keys") + "\n"
}

/// In JavaScript's order, which the formats prescribe.
pub fn sorted(items: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    items.sort_by(|a, b| utf16_order(a, b));
    items.dedup();
    items
}
