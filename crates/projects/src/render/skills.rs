//! A skill's copy for each tool, and its rule file for Cursor.

use serde_json::json;
use skillmark_messages::tr;
use skillmark_skill::document::Document;
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::subpath;
use skillmark_skill::tree::TreeFile;

use super::{Body, Renderer, Step, marker};
use crate::yaml::emit;
use crate::{Kind, Target, content};

impl Renderer<'_> {
    pub(super) fn skill(&mut self, id: &str, main: &Document) -> Step {
        let place = self.manifest.place(Kind::Skill, id);
        let main_path = subpath::join(&place, SKILL_MD);
        let mut contents = self.folder.contents(&place)?;
        contents
            .files
            .entry(SKILL_MD.to_owned())
            .or_insert_with(|| TreeFile::plain(&main.text.value));
        for link in contents.links.iter().filter(|link| *link != SKILL_MD) {
            self.notice(&subpath::join(&place, link), tr!("projects-link-not-copied"));
        }
        let mut copies = Vec::new();
        for (path, file) in &contents.files {
            let source = subpath::join(&place, path);
            self.note_source(&source, file);
            copies.push((path, copy_of(&source, file), source));
        }
        for &target in &self.manifest.targets {
            let folder = subpath::join(target.layout().skills, id);
            if target == Target::Cursor {
                let has_more =
                    copies.iter().any(|(path, ..)| *path != SKILL_MD && is_subject(path));
                let is_left_out =
                    self.was_left_out(&subpath::join(&folder, SKILL_MD), target, &main_path);
                let head =
                    json!({ "description": main.field("description"), "alwaysApply": false });
                let pointer =
                    if has_more && !is_left_out { pointer(&folder) } else { String::new() };
                let text =
                    emit::frontmatter(&head) + &marker::line(&main_path) + &pointer + main.body();
                self.put(
                    format!(".cursor/rules/{id}.mdc"),
                    target,
                    &main_path,
                    Body::Derived(text),
                )?;
                if is_left_out {
                    continue;
                }
            }
            for (path, file, source) in &copies {
                self.put(subpath::join(&folder, path), target, source, Body::Copy(file.clone()))?;
            }
        }
        Ok(())
    }
}

/// A rule file has no folder of its own for relative paths to start from.
fn pointer(folder: &str) -> String {
    format!("{}Paths in this skill are relative to `{folder}/`.\n\n", super::rules::ASIDE)
}

pub fn copy_of(source: &str, file: &TreeFile) -> TreeFile {
    match source.ends_with(".md").then(|| content::markdown(file)).flatten() {
        Some(text) => TreeFile { bytes: marker::marked(&text, source).as_bytes().into(), ..*file },
        None => content::normalised(source, file),
    }
}
