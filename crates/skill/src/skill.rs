//! A skill in memory. Rules work on this and touch no disk.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use skillmark_messages::tr;

use crate::document::Document;
use crate::limits::{self, MIB};
use crate::listing::{Gap, GapKind, ListedFile, Listing};
use crate::names::SKILL_MD;
use crate::text::{SNIFF_BYTES, Text, is_binary};
use crate::tree::{Tree, TreeFile};
use crate::{paths, subpath};

#[derive(Debug, Clone)]
pub struct Skill {
    /// The folder as it was reached, which may be through a link.
    pub dir: PathBuf,
    /// `SKILL.md`, or the wrongly cased name that stands in for it.
    pub main_file: String,
    pub document: Document,
    /// Sorted by path, the main file included.
    pub files: Vec<SkillFile>,
    pub folders: Vec<String>,
    /// Links that lead out of the skill, each as its path and its real target.
    pub outside_links: Vec<(String, PathBuf)>,
    /// What could not be listed or read.
    pub gaps: Vec<Gap>,
    /// The tool folders and junk that are no part of it.
    pub skipped: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct SkillFile {
    /// Relative to the skill, with `/` separators.
    pub path: String,
    pub size: u64,
    pub is_link: bool,
    pub content: Content,
}

#[derive(Debug, Clone)]
pub enum Content {
    Text(Text),
    Binary,
    /// [`Skill::gaps`] says why.
    Unread,
}

impl Skill {
    pub fn load(dir: &Path) -> Self {
        Self::from_listing(&Listing::of(dir))
    }

    pub fn from_listing(listing: &Listing) -> Self {
        let mut gaps = listing.gaps.clone();
        let main_file =
            main_file(listing.files.iter().map(|f| &f.path).chain(gaps.iter().map(|g| &g.path)));

        let mut budget = limits::TEXT_IN_SKILL_BYTES;
        let mut files = Vec::with_capacity(listing.files.len());
        for file in &listing.files {
            let content = if file.path == main_file {
                read(file, limits::SKILL_MD_BYTES, &mut { limits::SKILL_MD_BYTES })
            } else {
                read(file, limits::TEXT_FILE_BYTES, &mut budget)
            };
            let content = content.unwrap_or_else(|(kind, message)| {
                gaps.push(Gap { path: file.path.clone(), kind, message });
                Content::Unread
            });
            let (path, size, is_link) = (file.path.clone(), file.size, file.is_link);
            files.push(SkillFile { path, size, is_link, content });
        }

        let document = document(&main_file, &files, &gaps);
        let (dir, folders) = (listing.dir.clone(), listing.folders.clone());
        let outside_links = listing.outside_links.clone();
        let skipped = listing.skipped.clone();
        Self { dir, main_file, document, files, folders, outside_links, gaps, skipped }
    }

    /// The skill that `dir` would be if it held `tree`. Touches no disk.
    pub fn from_tree(dir: &Path, tree: &Tree) -> Self {
        let main_file = main_file(tree.keys());
        let (mut gaps, mut budget) = (Vec::new(), limits::TEXT_IN_SKILL_BYTES);
        let file = |(path, TreeFile { bytes, .. }): (&String, &TreeFile)| {
            let size = bytes.len() as u64;
            let mut admitted = || match *path == main_file {
                true => admit(size, limits::SKILL_MD_BYTES, &mut { limits::SKILL_MD_BYTES }),
                false => admit(size, limits::TEXT_FILE_BYTES, &mut budget),
            };
            let content = if is_binary(bytes) {
                Content::Binary
            } else if let Err((kind, message)) = admitted() {
                gaps.push(Gap { path: path.clone(), kind, message });
                Content::Unread
            } else {
                Content::Text(Text::decode(bytes.to_vec()))
            };
            SkillFile { path: path.clone(), size, is_link: false, content }
        };
        let files: Vec<_> = tree.iter().map(file).collect();
        let above = tree.keys().flat_map(|path| subpath::folders_above(path));
        let folders = BTreeSet::from_iter(above).into_iter().map(str::to_owned).collect();
        let document = document(&main_file, &files, &gaps);
        let (dir, outside_links, skipped) = (dir.to_owned(), Vec::new(), Vec::new());
        Self { dir, main_file, document, files, folders, outside_links, gaps, skipped }
    }

    /// Makes this the skill that it would be if the file at `path` held `bytes`.
    pub fn assume_file(&mut self, path: &str, bytes: Vec<u8>) {
        let size = bytes.len() as u64;
        let text = (!is_binary(&bytes)).then(|| Text::decode(bytes));
        if path == SKILL_MD || path == self.main_file {
            self.main_file = path.to_owned();
            self.document =
                text.clone().map_or_else(|| Document::unreadable(tr!("not-text")), Document::parse);
        }
        let content = text.map_or(Content::Binary, Content::Text);
        self.assume_no_file(path);
        let index = self.files.partition_point(|file| file.path.as_str() < path);
        self.files
            .insert(index, SkillFile { path: path.to_owned(), size, is_link: false, content });
        for folder in subpath::folders_above(path) {
            if let Err(index) = self.folders.binary_search_by(|it| it.as_str().cmp(folder)) {
                self.folders.insert(index, folder.to_owned());
            }
        }
    }

    pub fn assume_no_file(&mut self, path: &str) {
        self.files.retain(|file| file.path != path);
        self.gaps.retain(|gap| gap.path != path);
    }

    pub fn folder_name(&self) -> String {
        paths::file_name(&self.dir)
    }

    /// The declared name, or else the folder's.
    pub fn name(&self) -> String {
        self.document.field("name").map_or_else(|| self.folder_name(), str::to_owned)
    }

    pub fn file(&self, path: &str) -> Option<&SkillFile> {
        let index = self.files.binary_search_by(|file| file.path.as_str().cmp(path)).ok()?;
        self.files.get(index)
    }

    /// The files at any depth below a folder of the skill.
    pub fn files_in(&self, folder: &str) -> &[SkillFile] {
        let prefix = format!("{folder}/");
        let from = &self.files[self.files.partition_point(|file| file.path < prefix)..];
        &from[..from.partition_point(|file| file.path.starts_with(&prefix))]
    }

    /// A file's text, or why it has none. `None` when nothing has that path.
    pub fn read_text(&self, path: &str) -> Option<Result<&str, String>> {
        if let Some(gap) = self.gaps.iter().find(|gap| gap.path == path) {
            return Some(Err(gap.message.clone()));
        }
        if self.folders.binary_search_by(|folder| folder.as_str().cmp(path)).is_ok() {
            return Some(Err(tr!("not-a-regular-file")));
        }
        Some(self.file(path)?.text().ok_or_else(|| tr!("not-text")))
    }
}

impl SkillFile {
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => Some(&text.value),
            _ => None,
        }
    }
}

/// Reads a text file whole, and only the start of a binary one.
fn read(file: &ListedFile, limit: u64, budget: &mut u64) -> Result<Content, (GapKind, String)> {
    let unreadable =
        |e: io::Error| (GapKind::Unreadable, tr!("cannot-read", cause = e.to_string()));
    let first_read = if file.size <= 64 * limits::KIB { file.size } else { SNIFF_BYTES as u64 };
    let mut source = File::open(&file.on_disk).map_err(unreadable)?.take(first_read);
    let mut bytes = Vec::with_capacity(first_read as usize + 1);
    source.read_to_end(&mut bytes).map_err(unreadable)?;
    if is_binary(&bytes) {
        return Ok(Content::Binary);
    }
    admit(file.size, limit, budget)?;
    source.set_limit(file.size - first_read);
    bytes.reserve_exact((file.size - first_read) as usize);
    source.read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(Content::Text(Text::decode(bytes)))
}

/// Takes a text file's size out of the skill's budget.
fn admit(size: u64, limit: u64, budget: &mut u64) -> Result<(), (GapKind, String)> {
    if size > limit {
        return Err((GapKind::OverLimit, tr!("limit-file-size", limit = limit / MIB)));
    }
    *budget = budget.checked_sub(size).ok_or_else(|| {
        (GapKind::OverLimit, tr!("limit-skill-text", limit = limits::TEXT_IN_SKILL_BYTES / MIB))
    })?;
    Ok(())
}

fn main_file<'a>(mut paths: impl Iterator<Item = &'a String> + Clone) -> String {
    let exact = paths.clone().find(|path| *path == SKILL_MD);
    let found = exact.or_else(|| paths.find(|path| path.eq_ignore_ascii_case(SKILL_MD)));
    found.map_or(SKILL_MD, String::as_str).to_owned()
}

fn document(main_file: &str, files: &[SkillFile], gaps: &[Gap]) -> Document {
    match files.iter().find(|file| file.path == main_file).map(|f| &f.content) {
        Some(Content::Text(text)) => Document::parse(text.clone()),
        Some(Content::Binary) => Document::unreadable(tr!("not-text")),
        _ => {
            let gap = gaps.iter().find(|gap| gap.path == main_file).or(gaps.first());
            Document::unreadable(gap.map_or_else(|| tr!("file-missing"), |g| g.message.clone()))
        }
    }
}
