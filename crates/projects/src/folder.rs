//! A project's files as they would be after the edits so far, so that steps can be planned in a row
//! and applied as one change.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillmark_changes::Key;
use skillmark_messages::tr;
use skillmark_platform::modes::is_executable;
use skillmark_skill::limits::{MIB, TREE_BYTES};
use skillmark_skill::listing::{GapKind, Listing};
use skillmark_skill::tree::{Tree, TreeFile};
use skillmark_skill::{paths, subpath, text};

use crate::ProjectProblem;

pub struct Folder {
    /// Real.
    pub root: PathBuf,
    pub(crate) edits: BTreeMap<String, Edit>,
    /// Each file as it was first read.
    found: RefCell<BTreeMap<String, Option<TreeFile>>>,
    listed: RefCell<BTreeSet<String>>,
}

#[derive(Debug, Clone)]
pub enum Edit {
    Write(TreeFile),
    Delete,
    /// Our block of a shared text file, and what it held.
    Region {
        before: Option<String>,
        after: Option<String>,
    },
    /// Our keys in a shared settings file, with texts that show them alone.
    Keys {
        keys: Vec<(Key, Option<Value>)>,
        before: Option<String>,
        after: String,
    },
}

/// The files below a folder, and the links among them, which are never followed.
#[derive(Default)]
pub struct Contents {
    pub files: Tree,
    pub links: Vec<String>,
}

impl Folder {
    pub fn open(root: &Path) -> io::Result<Self> {
        let (found, listed) = Default::default();
        Ok(Self { root: paths::real(root)?, edits: BTreeMap::new(), found, listed })
    }

    /// A link is followed while it stays in the folder.
    pub fn read(&self, path: &str) -> Result<Option<TreeFile>, ProjectProblem> {
        match self.edits.get(path) {
            Some(Edit::Write(file)) => Ok(Some(file.clone())),
            Some(Edit::Delete) => Ok(None),
            _ => self.original(path),
        }
    }

    pub fn has(&self, path: &str) -> bool {
        !matches!(self.read(path), Ok(None))
    }

    /// As it is on disk.
    pub fn original(&self, path: &str) -> Result<Option<TreeFile>, ProjectProblem> {
        if let Some(file) = self.found.borrow().get(path) {
            return Ok(file.clone());
        }
        let file = self.resolve(path)?.map(|real| read_file(&real)).transpose();
        let file = file.map_err(|error| unreadable(path, &error))?;
        self.found.borrow_mut().insert(path.to_owned(), file.clone());
        Ok(file)
    }

    /// Paths are relative to `folder`. Tool folders and junk are passed over.
    pub fn contents(&self, folder: &str) -> Result<Contents, ProjectProblem> {
        let mut contents = Contents::default();
        if let Some(real) = self.resolve(folder)? {
            let listing = Listing::of(&real);
            contents.links = links(&listing);
            let is_own = |path: &str| !contents.links.iter().any(|it| subpath::is_at(path, it));
            let mut gaps = listing.gaps.iter().filter(|gap| gap.kind != GapKind::NoContent);
            if let Some(gap) = gaps.find(|gap| is_own(&gap.path)) {
                let path = subpath::join(folder, &gap.path);
                return Err(ProjectProblem::invalid(&path, None, gap.message.clone()));
            }
            let own = || listing.files.iter().filter(|file| is_own(&file.path));
            if own().map(|file| file.size).sum::<u64>() > TREE_BYTES {
                let message = tr!("tree-too-large", limit = TREE_BYTES / MIB);
                return Err(ProjectProblem::invalid(folder, None, message));
            }
            for listed in own() {
                let path = subpath::join(folder, &listed.path);
                let file = self.original(&path)?.ok_or_else(|| {
                    ProjectProblem::invalid(&path, None, tr!("tree-name-not-unicode"))
                })?;
                contents.files.insert(listed.path.clone(), file);
            }
            let folders = listing.folders.iter().filter(|it| is_own(it));
            self.listed.borrow_mut().extend(folders.map(|it| subpath::join(folder, it)));
        }
        self.listed.borrow_mut().insert(folder.to_owned());
        for (path, edit) in &self.edits {
            match (subpath::below(path, folder), edit) {
                (Some(below), Edit::Write(file)) => {
                    contents.files.insert(below.to_owned(), file.clone())
                }
                (Some(below), Edit::Delete) => contents.files.remove(below),
                _ => None,
            };
        }
        Ok(contents)
    }

    pub fn links_in(&self, folder: &str) -> Vec<String> {
        let links = links(&Listing::of(&self.root.join(folder)));
        links.iter().map(|link| subpath::join(folder, link)).collect()
    }

    /// The outermost link on the way to `path`, or at it.
    pub fn link_towards<'a>(&self, path: &'a str) -> Option<&'a str> {
        subpath::folders_above(path).chain([path]).find(|step| self.root.join(step).is_symlink())
    }

    /// Every file that was asked for, whether or not it exists, and every folder that was listed.
    pub fn inputs(&self) -> (Vec<String>, Vec<String>) {
        let files = self.found.borrow().keys().cloned().collect();
        (files, self.listed.borrow().iter().cloned().collect())
    }

    pub(crate) fn write(&mut self, path: &str, file: TreeFile) {
        self.edits.insert(path.to_owned(), Edit::Write(file));
    }

    /// Leaves a file alone that holds this text already, whatever its line ends.
    pub(crate) fn write_text(&mut self, path: &str, text: &str) -> Result<(), ProjectProblem> {
        let old = self.read(path)?;
        if old.as_ref().is_none_or(|old| old.decode().value != text) {
            let is_executable = old.is_some_and(|old| old.is_executable);
            self.write(path, TreeFile { is_executable, ..TreeFile::plain(text) });
        }
        Ok(())
    }

    /// Saves an edit of a user's file in the encoding and line ends that it has.
    pub(crate) fn resave(&mut self, path: &str, text: &str) -> Result<(), ProjectProblem> {
        let old = self.read(path)?.unwrap_or_else(|| TreeFile::plain(""));
        let bytes = skillmark_skill::resave::resave(&old.bytes, text).map_err(|lost| {
            ProjectProblem::invalid(path, lost.line, tr!("projects-damaged-text"))
        })?;
        self.write(path, TreeFile { bytes: bytes.into(), ..old });
        Ok(())
    }

    pub(crate) fn delete(&mut self, path: &str) {
        self.edits.insert(path.to_owned(), Edit::Delete);
    }

    fn resolve(&self, path: &str) -> Result<Option<PathBuf>, ProjectProblem> {
        let named = self.root.join(path);
        // What does not exist yet is judged by the nearest folder above it that does.
        let nearest = named.ancestors().find_map(|step| match paths::real(step) {
            Err(e) if paths::is_absent(&e) => None,
            real => Some((step, real)),
        });
        match nearest {
            Some((_, Err(error))) => Err(unreadable(path, &error)),
            Some((step, Ok(real))) if real.starts_with(&self.root) => {
                Ok((step == named).then_some(real))
            }
            _ => Err(ProjectProblem::invalid(path, None, tr!("projects-link-leaves"))),
        }
    }
}

fn links(listing: &Listing) -> Vec<String> {
    let names = listing.files.iter().map(|file| &file.path).chain(&listing.folders);
    let names = names.chain(listing.gaps.iter().map(|gap| &gap.path));
    names.filter(|name| !name.is_empty() && listing.dir.join(name).is_symlink()).cloned().collect()
}

fn read_file(path: &Path) -> io::Result<TreeFile> {
    let bytes = text::read_bytes(path, TREE_BYTES)?.into();
    Ok(TreeFile { bytes, is_executable: is_executable(&path.metadata()?) })
}

fn unreadable(path: &str, error: &io::Error) -> ProjectProblem {
    ProjectProblem::invalid(path, None, tr!("cannot-read", cause = error.to_string()))
}
