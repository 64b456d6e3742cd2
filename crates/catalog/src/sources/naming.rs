//! What a stranger's skill is called once it is a folder.

use std::path::Path;

use skillmark_skill::document::Document;
use skillmark_skill::limits::SKILL_MD_BYTES;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::{Text, read_bytes};

/// The name of the skill in `folder`, if it is one and declares a usable name.
pub(super) fn name_at(folder: &Path) -> Option<String> {
    let main = folder.join(SKILL_MD);
    folder_name((!main.is_symlink()).then(|| document_at(&main))?.field("name")?)
}

/// A name that is one plain folder on any system: as written if it already is, else respelled.
pub(super) fn folder_name(name: &str) -> Option<String> {
    let is_plain = |it: char| it.is_alphanumeric() || "-_.".contains(it);
    let words: Vec<_> = name.split(|it| !is_plain(it)).filter(|word| !word.is_empty()).collect();
    let joined = if words.len() > 1 { words.join("-").to_lowercase() } else { words.concat() };
    let name = joined.trim_matches(['.', '-']);
    (!name.is_empty() && name.len() <= 128).then(|| name.to_owned())
}

pub(super) fn document_at(main: &Path) -> Document {
    match read_bytes(main, SKILL_MD_BYTES) {
        Ok(bytes) => Document::parse(Text::decode(bytes)),
        Err(error) => Document::unreadable(error.to_string()),
    }
}
