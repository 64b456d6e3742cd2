//! Fixes to the main file as a whole: its name, its encoding and its first line.

use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::document::Fault;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::Encoding;

use super::{FRONTMATTER_VALID, Fix, Remedy};

pub fn fixes(skill: &Skill) -> Vec<(Fix, Remedy)> {
    let fix = |key: &str, summary| Fix::new(skill, FRONTMATTER_VALID, key.to_owned(), summary);
    let text = &skill.document.text;
    let mut fixes = Vec::new();
    if skill.main_file != SKILL_MD {
        let summary = tr!("fix-rename", file = &skill.main_file);
        fixes.push((fix("rename", summary), Remedy::Rename(SKILL_MD.to_owned())));
    }
    match text.encoding {
        Encoding::Utf8WithBom => fixes.push((fix("encoding", tr!("fix-bom")), Remedy::Recode)),
        Encoding::Utf16 if text.damaged_line.is_none() => {
            fixes.push((fix("encoding", tr!("fix-utf16")), Remedy::Recode));
        }
        _ => {}
    }
    if let Some(Fault::NotFirst { line }) = skill.document.fault {
        let from_fence = text.value.split_inclusive('\n').skip(line as usize - 1).collect();
        let fix = Fix { line, ..fix("first-line", tr!("fix-first-line")) };
        fixes.push((fix, Remedy::Rewrite(from_fence)));
    }
    fixes
}
