//! A tree's `.sluice` folder, which other programs may be writing at the same moment.

mod archive;
mod lock;
mod moving;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_messages::tr;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

use crate::error::shown;
use crate::{Error, ErrorKind, Repository, Result, Run};
use lock::Lock;

pub const STATE_FOLDER: &str = ".sluice";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Store {
    pub tree: PathBuf,
}

impl Store {
    pub fn at(tree: impl Into<PathBuf>) -> Self {
        Self { tree: tree.into() }
    }

    /// The store whose run a command in `folder` means.
    pub fn find(folder: &Path) -> Option<Self> {
        let live = |tree: &Path| Some(Self::at(tree)).filter(Self::is_live);
        live(folder).or_else(|| {
            let repository = Repository::around(folder)?;
            let nearby = live(&repository.top).or_else(|| live(&repository.main));
            nearby.or_else(|| live(&moving::forwarded(&repository)?))
        })
    }

    /// The stores that can hold `folder`'s runs, past or present: its own and each worktree's.
    pub fn around(folder: &Path) -> Vec<Self> {
        let own = paths::real_or_given(folder);
        let worktrees = Repository::around(folder).map(|it| [vec![it.top.clone()], it.worktrees()]);
        let mut stores = vec![Self::at(own)];
        for store in worktrees.into_iter().flatten().flatten().map(Self::at) {
            if !stores.contains(&store) {
                stores.push(store);
            }
        }
        stores
    }

    pub fn folder(&self) -> PathBuf {
        self.tree.join(STATE_FOLDER)
    }

    pub fn file(&self) -> PathBuf {
        self.folder().join("run.json")
    }

    pub fn is_live(&self) -> bool {
        self.file().exists()
    }

    /// Takes no lock: a write replaces the file in one step.
    pub fn read(&self) -> Result<Run> {
        read_run(&self.file()).map_err(|error| {
            if self.is_live() {
                error.with_hint(tr!("plan-corrupt-hint"))
            } else {
                Error::no_run(&self.tree)
            }
        })
    }

    /// One locked write, or none if `change` fails.
    pub fn update<T>(
        &self,
        now: Timestamp,
        change: impl FnOnce(&mut Run) -> Result<T>,
    ) -> Result<(Run, T)> {
        let _lock = self.lock()?;
        let mut run = self.read()?;
        let outcome = change(&mut run)?;
        self.write(&mut run, now)?;
        Ok((run, outcome))
    }

    /// With `replaces`, a live run is archived first.
    pub fn start(&self, mut run: Run, now: Timestamp, replaces: bool) -> Result<Run> {
        let _lock = self.lock()?;
        if self.is_live() && !replaces {
            return Err(self.already_live().with_hint(tr!("plan-already-live-hint")));
        }
        let copy = self.is_live().then(|| self.copy_to_archive()).transpose()?;
        self.write(&mut run, now).inspect_err(|_| drop(copy.map(fs::remove_file)))?;
        Ok(run)
    }

    fn already_live(&self) -> Error {
        let topic = self.read().map_or(tr!("plan-topic-unreadable"), |run| run.topic().to_owned());
        let message = tr!("plan-already-live", topic = topic, path = shown(&self.tree));
        Error::new(ErrorKind::AlreadyLive, message)
    }

    fn lock(&self) -> Result<Lock> {
        Lock::take(&self.made_folder()?)
    }

    /// The folder, which keeps itself out of commits.
    fn made_folder(&self) -> Result<PathBuf> {
        let folder = self.folder();
        fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
        let ignore = folder.join(".gitignore");
        match fs::File::create_new(&ignore).and_then(|mut file| file.write_all(b"*\n")) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                Err(Error::writing(ignore)(error))
            }
            _ => Ok(folder),
        }
    }

    fn write(&self, run: &mut Run, now: Timestamp) -> Result<()> {
        run.note_write(now);
        replace(&self.file(), &run.to_text())
    }
}

fn read_run(file: &Path) -> Result<Run> {
    let text = Text::read(file).map_err(|error| Error::corrupt(file, error.to_string()))?;
    // A rewrite would make the damage permanent.
    if let Some(line) = text.damaged_line {
        return Err(Error::corrupt(file, tr!("plan-corrupt-bytes", line = line)));
    }
    Run::parse(&text.value).map_err(|cause| Error::corrupt(file, cause))
}

/// Writes beside `file` and renames, so that a reader sees the old text or the new.
fn replace(file: &Path, text: &str) -> Result<()> {
    let write = || {
        let folder = file.parent().unwrap_or(file);
        // Made as any other file is, not private as temporary ones are.
        let mut staged = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        if let Ok(earlier) = file.metadata() {
            staged.as_file().set_permissions(earlier.permissions())?;
        }
        staged.write_all(text.as_bytes())?;
        staged.as_file().sync_data()?;
        staged.persist(file).map(drop).map_err(io::Error::from)
    };
    write().map_err(Error::writing(file))
}
