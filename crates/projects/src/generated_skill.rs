//! Telling a generated skill from its folder alone, without surveying its project.

use std::path::{Path, PathBuf};

use skillmark_skill::listing::Listing;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::tree::TreeFile;
use skillmark_skill::{paths, subpath};

use crate::render::marker;
use crate::render::skills::copy_of;
use crate::{Folder, Target, content, is_project};

/// A skill in a tool's folder of a project, whose marker names a source.
pub struct GeneratedSkill {
    project: Folder,
    /// The two folders, relative to the project.
    copy: String,
    source: String,
}

impl GeneratedSkill {
    /// `dir` is real. For most skills its name settles this, and nothing is read.
    pub fn at(dir: &Path) -> Option<Self> {
        let root = dir.ancestors().skip(1).find_map(|above| {
            let mut folders = Target::ALL.iter().map(|it| Path::new(it.layout().skills));
            above.ancestors().nth(folders.find(|it| above.ends_with(it))?.iter().count())
        });
        let project = Folder::open(root.filter(|root| is_project(root))?).ok()?;
        let copy = paths::relative(dir, &project.root)?;
        let text = content::markdown(&project.read(&subpath::join(&copy, SKILL_MD)).ok()??)?;
        let main = marker::source_in(marker::split(&text).1.lines().next()?)?;
        let source = paths::confine(main.strip_suffix(SKILL_MD)?)?;
        let is_sound = source != copy && project.has(&subpath::join(&source, SKILL_MD));
        is_sound.then_some(Self { project, copy, source })
    }

    pub fn project(&self) -> &Path {
        &self.project.root
    }

    pub fn source(&self) -> PathBuf {
        self.project.root.join(&self.source)
    }

    /// Whether it holds what a sync makes of its source and nothing else, so that whatever is true
    /// of the source is true of it.
    pub fn is_faithful(&self) -> bool {
        let read = |folder| self.project.contents(folder);
        let (Ok(copy), Ok(source)) = (read(&self.copy), read(&self.source)) else { return false };
        let listing = Listing::of(&self.project.root.join(&self.copy));
        let is_rendered = |(path, found): (&String, &TreeFile)| {
            let wanted = copy_of(&subpath::join(&self.source, path), &source.files[path]);
            marker::is_same(path, &content::normalised(path, found).bytes, &wanted.bytes)
        };
        (copy.links.is_empty() && listing.skipped.is_empty() && listing.gaps.is_empty())
            && copy.files.keys().eq(source.files.keys())
            && copy.files.iter().all(is_rendered)
    }
}
