//! The parts of a skill that no search saw.

use skillmark_messages::tr;
use skillmark_skill::listing::GapKind;
use skillmark_skill::{Content, Skill};

use crate::page::has_extension;

/// One zero byte would otherwise keep such a file from being read, while it still works.
const ALWAYS_TEXT: &[&str] = &["md", "mdx", "sh", "bash", "zsh", "py", "js", "mjs", "rb", "ps1"];

/// Each path with its cause. An empty path is the folder itself.
pub fn unread(skill: &Skill) -> impl Iterator<Item = (&str, String)> {
    let gaps = skill.gaps.iter().filter(|gap| gap.kind != GapKind::NoContent);
    let disguised = skill.files.iter().filter(|file| {
        matches!(file.content, Content::Binary) && has_extension(&file.path, ALWAYS_TEXT)
    });
    (gaps.map(|gap| (gap.path.as_str(), gap.message.clone())))
        .chain(disguised.map(|file| (file.path.as_str(), tr!("not-text"))))
}
