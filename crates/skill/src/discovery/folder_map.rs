//! The folders below some starting points, each real one read once.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_messages::tr;

use crate::limits::SEARCH_DEPTH;
use crate::listing::broken_link;
use crate::names::{SKILL_MD, is_junk, is_tool_folder};
use crate::{Problem, paths};

#[derive(Default)]
pub(super) struct FolderMap {
    /// Each start that exists, with its index in `folders`.
    pub starts: Vec<(PathBuf, usize)>,
    pub folders: Vec<Folder>,
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Folder {
    pub real: PathBuf,
    pub main_file: MainFile,
    pub has_eval_md: bool,
    pub has_suite: bool,
    /// Sorted by name.
    pub children: Vec<Child>,
    pub links: Vec<PathBuf>,
    pub missing_targets: Vec<PathBuf>,
    pub problems: Vec<Problem>,
    /// A virtual environment or a build cache, by the marker file in it.
    is_cache: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MainFile {
    #[default]
    None,
    WrongCase,
    Exact,
}

pub(super) struct Child {
    pub name: OsString,
    pub is_link: bool,
    /// `None` past the depth limit.
    pub folder: Option<usize>,
    real: PathBuf,
}

impl FolderMap {
    pub fn read(starts: &[PathBuf], excluded: &[PathBuf]) -> Self {
        let excluded: Vec<_> = excluded.iter().filter_map(|path| paths::real(path).ok()).collect();
        let mut map = Self::default();
        let mut queue = Queue::default();
        for start in starts {
            match paths::real(start) {
                Ok(real) if real.is_dir() => map.starts.push((start.clone(), queue.index_of(real))),
                Ok(_) => {}
                Err(e) if start.is_symlink() => {
                    map.problems.push(Problem::new(start, broken_link(start, &e)))
                }
                Err(e) if paths::is_absent(&e) => {}
                Err(error) => map.problems.push(Problem::unreadable(start, &error)),
            }
        }
        for depth in 0..=SEARCH_DEPTH {
            let waiting = std::mem::take(&mut queue.waiting).into_par_iter();
            let mut level: Vec<_> = waiting.map(|real| Folder::read(real, &excluded)).collect();
            if depth < SEARCH_DEPTH {
                for child in level.iter_mut().flat_map(|folder| &mut folder.children) {
                    child.folder = Some(queue.index_of(std::mem::take(&mut child.real)));
                }
            }
            map.folders.extend(level);
        }
        map
    }
}

/// Hands out indices in the order in which folders will be read.
#[derive(Default)]
struct Queue {
    indices: HashMap<OsString, usize>,
    waiting: Vec<PathBuf>,
}

impl Queue {
    fn index_of(&mut self, real: PathBuf) -> usize {
        let next = self.indices.len();
        *self.indices.entry(real.clone().into()).or_insert_with(|| {
            self.waiting.push(real);
            next
        })
    }
}

impl Folder {
    fn read(real: PathBuf, excluded: &[PathBuf]) -> Self {
        let mut folder = Self { real, ..Self::default() };
        if let Err(error) = folder.read_entries() {
            folder.problems.push(Problem::unreadable(&folder.real, &error));
        }
        if folder.is_cache && folder.main_file == MainFile::None {
            return Self { real: folder.real, ..Self::default() };
        }
        folder.children.retain(|child| {
            !excluded.iter().any(|path| path.as_os_str() == child.real.as_os_str())
        });
        folder.children.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        folder
    }

    fn read_entries(&mut self) -> io::Result<()> {
        for entry in fs::read_dir(&self.real)? {
            let entry = entry?;
            let (name, kind) = (entry.file_name(), entry.file_type()?);
            if !kind.is_dir() && !kind.is_symlink() {
                self.note_file(&name.to_string_lossy());
                continue;
            }
            let path = entry.path();
            if !is_searched(&path) {
                continue;
            }
            let real = if kind.is_symlink() { self.follow(&path) } else { Some(path) };
            self.children.extend(real.map(|real| Child {
                name,
                is_link: kind.is_symlink(),
                folder: None,
                real,
            }));
        }
        Ok(())
    }

    /// The real folder that a link leads to, if it leads to one that can be searched.
    fn follow(&mut self, link: &Path) -> Option<PathBuf> {
        self.links.push(link.to_owned());
        match paths::real(link) {
            Ok(target) if !target.is_dir() => self.note_file(&paths::file_name(link)),
            Ok(target) if self.real.starts_with(&target) => {
                self.problems.push(Problem::new(link, tr!("link-loop")))
            }
            Ok(target) => return Some(target),
            Err(error) => {
                let target =
                    fs::read_link(link).and_then(|to| paths::absolute(&self.real.join(to)));
                self.missing_targets.extend(target);
                self.problems.push(Problem::new(link, broken_link(link, &error)));
            }
        }
        None
    }

    fn note_file(&mut self, name: &str) {
        match name {
            SKILL_MD => self.main_file = MainFile::Exact,
            "eval.md" => self.has_eval_md = true,
            "pyvenv.cfg" | "CACHEDIR.TAG" => self.is_cache = true,
            _ if name.eq_ignore_ascii_case(SKILL_MD) => {
                self.main_file = self.main_file.max(MainFile::WrongCase)
            }
            _ => self.has_suite |= name.ends_with(".feature"),
        }
    }
}

/// Whether a search goes into this folder. Tool folders, build output and skill-creator's copies
/// of old versions hold no skills of their own.
pub fn is_searched(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let parent = || folder.parent().map(paths::file_name).unwrap_or_default();
    match &*name {
        ".next" | ".nuxt" | ".turbo" | ".gradle" | ".cache" | "skill-snapshot" => false,
        // Also natural names for a skill, or for a group of them.
        "build" | "dist" | "target" | "venv" => {
            parent() == "skills" || folder.join(SKILL_MD).exists()
        }
        _ if name.starts_with("iteration-") => !parent().ends_with("-workspace"),
        _ => !is_tool_folder(&name) && !is_junk(&name),
    }
}
