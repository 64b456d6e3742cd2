//! Sources on this computer, each pinned to the commit that was last fetched.
//!
//! A source has one folder: `clone.git`, a folder for each commit that is laid out, and `pins/`.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_git::ShouldStop;
use skillmark_messages::tr;
use skillmark_skill::tree::{self, Tree};
use skillmark_skill::{Environment, hash};

use super::mirror::{CLONE, Mirror, is_commit_id};
use super::naming::folder_name;
use super::pins::Pins;
use super::unpack::{Unpacking, root_in};
use super::{Address, Checkout, SourcePlace, archive};
use crate::{Error, Result};

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
    environment: Environment,
    built_in: fn() -> Tree,
    should_stop: Option<ShouldStop>,
}

impl Cache {
    pub fn new(folder: PathBuf, environment: Environment) -> Self {
        Self { folder, environment, built_in: Tree::new, should_stop: None }
    }

    pub fn with_built_in(self, built_in: fn() -> Tree) -> Self {
        Self { built_in, ..self }
    }

    /// A fetch ends early, with [`crate::ErrorKind::Stopped`], once `should_stop` says so.
    pub fn until(self, should_stop: ShouldStop) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// Fetches, and moves the pin.
    pub fn latest(&self, address: &Address) -> Result<Checkout> {
        match &address.place {
            SourcePlace::Git(_) => {
                self.fetch(address).inspect_err(|_| self.drop_if_unused(address))
            }
            SourcePlace::Folder(folder) => Checkout::of_folder(folder),
            SourcePlace::Archive(file) => self.unpack_archive(address, file),
            SourcePlace::BuiltIn => self.unpack_built_in(address),
        }
    }

    /// What is there without the network. `None` for a repository that was never fetched.
    pub fn pinned(&self, address: &Address) -> Result<Option<Checkout>> {
        let pinned = |address: Address| Some((self.pins(&address).get(&address)?, address));
        match (&address.place, readings(address).find_map(pinned)) {
            (SourcePlace::Git(_), None) => Ok(None),
            (SourcePlace::Git(_), Some(((commit, _), address))) => self.lay_out(&address, &commit),
            (SourcePlace::Archive(file), Some(((digest, _), _))) if !file.exists() => {
                Ok(self.laid_out(address, &digest))
            }
            _ => self.latest(address).map(Some),
        }
    }

    /// Fetches only what was never fetched.
    pub fn get(&self, address: &Address) -> Result<Checkout> {
        self.pinned(address)?.map_or_else(|| self.latest(address), Ok)
    }

    /// One commit, fetched if need be. The pin stays. A folder has no commits, and is given as it is.
    pub fn at(&self, address: &Address, commit: &str) -> Result<Checkout> {
        if let Some(checkout) = self.held(address, commit)? {
            return Ok(checkout);
        }
        let lacking = || tr!("source-no-commit", source = address.to_string(), commit = commit);
        if address.url().is_none() {
            let checkout = self.latest(address)?;
            let is_same = checkout.commit.as_deref().is_none_or(|it| it == commit);
            return if is_same { Ok(checkout) } else { Err(Error::changed(lacking())) };
        }
        let fetched = self.mirror(address).and_then(|it| it.fetch_reference(Some(commit)));
        let fetched = fetched.inspect_err(|_| self.drop_if_unused(address))?;
        // A branch may be named like a commit.
        let fetched = fetched.filter(|id| id.starts_with(&commit.to_lowercase()));
        let checkout = fetched.map(|commit| self.lay_out(address, &commit)).transpose()?;
        checkout.flatten().ok_or_else(|| Error::not_found(lacking()))
    }

    /// One commit, if it is there without the network.
    pub fn held(&self, address: &Address, commit: &str) -> Result<Option<Checkout>> {
        if !is_commit_id(commit) {
            return Err(Error::invalid(tr!("source-bad-commit", commit = commit)));
        }
        self.lay_out(address, commit)
    }

    /// The commits that changed `path`, newest first. It fetches the whole history.
    pub fn history(&self, address: &Address, path: &str, limit: usize) -> Result<Vec<String>> {
        let mirror = self.mirror(address)?;
        mirror.deepen(address.reference.as_deref())?;
        mirror.commits_touching(path, limit)
    }

    /// A folder's files, without links, at a commit that [`Self::history`] gave.
    pub fn files_at(&self, address: &Address, commit: &str, path: &str) -> Result<Tree> {
        let mirror = self.mirror(address)?;
        let lacking = || tr!("source-no-commit", source = address.to_string(), commit = commit);
        mirror.files(&mirror.find(commit)?.ok_or_else(|| Error::not_found(lacking()))?, path)
    }

    /// Whether anything has been fetched from its place.
    pub fn has(&self, address: &Address) -> bool {
        self.pins(address).holds_anything()
    }

    /// Deletes all that was fetched from its place.
    pub fn forget(&self, address: &Address) -> Result<()> {
        let home = self.home(address);
        let removed = if home.exists() { fs::remove_dir_all(&home) } else { Ok(()) };
        removed.map_err(|error| Error::writing(&home, &error))
    }

    pub(crate) fn mirror<'a>(&'a self, address: &'a Address) -> Result<Mirror<'a>> {
        let not_git = || Error::invalid(tr!("source-not-git", source = address.to_string()));
        let url = address.url().ok_or_else(not_git)?;
        Mirror::open(&self.home(address), url, &self.environment, self.should_stop.clone())
    }

    pub(crate) fn environment(&self) -> &Environment {
        &self.environment
    }

    pub(super) fn home(&self, address: &Address) -> PathBuf {
        let place = Address::of(address.place.clone()).to_string();
        let name = folder_name(&address.short_name()).unwrap_or_default();
        self.folder.join(format!("{name:.40}-{}", &hash::bytes(place)[..16]))
    }

    fn fetch(&self, address: &Address) -> Result<Checkout> {
        for reading in readings(address) {
            let fetched = self.mirror(address)?.fetch_reference(reading.reference.as_deref())?;
            let checkout = fetched.map(|commit| self.lay_out(&reading, &commit)).transpose()?;
            if let Some(checkout) = checkout.flatten() {
                return self.pin(checkout);
            }
        }
        let source = Address::of(address.place.clone()).to_string();
        Err(Error::not_found(match &address.reference {
            Some(name) => tr!("source-no-ref", source = source, name = name),
            None => tr!("source-no-head", source = source),
        }))
    }

    fn unpack_archive(&self, address: &Address, file: &Path) -> Result<Checkout> {
        let digest = hash::file(file).map_err(|error| Error::reading(file, &error))?.sha256;
        let destination = self.home(address).join(&digest);
        let unpack = || archive::unpack(file, &destination, &address.short_name());
        let root = root_in(&destination).map_or_else(unpack, Ok);
        let root = root.inspect_err(|_| self.drop_if_unused(address))?;
        let checkout = Checkout::new(address.clone(), Some(digest.clone()), root, None);
        let is_pinned = self.pins(address).get(address).is_some_and(|(it, _)| it == digest);
        if is_pinned { Ok(checkout) } else { self.pin(checkout) }
    }

    fn unpack_built_in(&self, address: &Address) -> Result<Checkout> {
        let files = (self.built_in)();
        let digest = tree::digest(&files);
        if let Some(checkout) = self.laid_out(address, &digest) {
            return Ok(checkout);
        }
        let destination = self.home(address).join(&digest);
        let mut unpacking = Unpacking::beside(&destination)?;
        for (path, file) in &files {
            unpacking.file(Path::new(path), &mut &file.bytes[..], file.is_executable)?;
        }
        let root = unpacking.finish(&destination, &address.short_name())?;
        Ok(Checkout::new(address.clone(), Some(digest), root, None))
    }

    /// From the clone, if it is not laid out yet. `None` if the clone lacks it too.
    fn lay_out(&self, address: &Address, commit: &str) -> Result<Option<Checkout>> {
        let laid_out = self.laid_out(address, commit);
        if laid_out.is_some() || !self.home(address).join(CLONE).exists() {
            return Ok(laid_out);
        }
        let mirror = self.mirror(address)?;
        let Some(commit) = mirror.find(commit)? else { return Ok(None) };
        let destination = self.home(address).join(&commit);
        if root_in(&destination).is_none() {
            mirror.unpack(&commit, &destination, &address.short_name())?;
        }
        Ok(self.laid_out(address, &commit))
    }

    fn laid_out(&self, address: &Address, commit: &str) -> Option<Checkout> {
        let pins = self.pins(address);
        let root = root_in(&pins.note_use(commit))?;
        let fetched_at = pins.get(address).filter(|(it, _)| it == commit).map(|(_, time)| time);
        Some(Checkout::new(address.clone(), Some(commit.to_owned()), root, fetched_at))
    }

    fn pin(&self, mut checkout: Checkout) -> Result<Checkout> {
        let commit = checkout.commit.as_deref().unwrap_or_default();
        self.pins(&checkout.address).set(&checkout.address, commit)?;
        checkout.fetched_at = Some(Timestamp::now());
        Ok(checkout)
    }

    fn pins(&self, address: &Address) -> Pins {
        Pins { home: self.home(address) }
    }

    /// A first fetch that failed leaves nothing behind.
    fn drop_if_unused(&self, address: &Address) {
        if !self.has(address) {
            let _ = self.forget(address);
        }
    }
}

/// In a folder's URL, nothing marks where a branch with slashes ends and the path begins.
fn readings(address: &Address) -> impl Iterator<Item = Address> {
    std::iter::successors(Some(address.clone()), |last| {
        let (next, path) = last.path.split_once('/').unwrap_or((&last.path, ""));
        let longer = format!("{}/{next}", last.reference.as_ref().filter(|_| !next.is_empty())?);
        super::spelling::checked_reference(&longer).ok()?;
        Some(Address { path: path.to_owned(), ..last.with_reference(Some(longer)) })
    })
}
