//! The write lock: a folder `run.lock` that holds its owner's process id.
//!
//! Skillmark's own processes first queue on a lock of the operating system's. So no two of them
//! ever break a dead lock together, or misjudge each other from different sandboxes, where process
//! ids mean nothing.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use skillmark_messages::tr;
use skillmark_platform::files::rename_unless_taken;
use skillmark_platform::processes::is_alive;
use skillmark_skill::text::{Text, open_regular};

use crate::error::shown;
use crate::{Error, ErrorKind, Result};

const PATIENCE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(100);
const RETRY_IN_QUEUE: Duration = Duration::from_millis(10);
/// Its owner was stopped between making the folder and writing its id.
const NAMELESS_IS_DEAD_AFTER: Duration = Duration::from_secs(10);

pub(super) struct Lock {
    path: PathBuf,
    _turn: Option<File>,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self> {
        let (path, deadline) = (folder.join("run.lock"), Instant::now() + PATIENCE);
        let wait = |pause| {
            if Instant::now() >= deadline {
                return Err(still_held(&path));
            }
            thread::sleep(pause);
            Ok(())
        };
        // Any file that is always there would do. Some file systems have no such locks.
        let mut turn = open_regular(&folder.join(".gitignore")).ok();
        while let Some(Err(refusal)) = turn.as_ref().map(File::try_lock) {
            match refusal {
                TryLockError::WouldBlock => wait(RETRY_IN_QUEUE)?,
                TryLockError::Error(_) => turn = None,
            }
        }
        while !create(folder, &path).map_err(Error::writing(&path))? {
            if !(is_dead(&path, turn.is_some()) && remove(&path).is_ok()) {
                wait(RETRY)?;
            }
        }
        Ok(Self { path, _turn: turn })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A full disk has no room for the folder that a rename needs.
        let _ = remove(&self.path).or_else(|_| fs::remove_dir_all(&self.path));
    }
}

/// False if it is taken.
fn create(folder: &Path, path: &Path) -> io::Result<bool> {
    let sign = |lock: &Path| fs::write(lock.join("pid"), format!("{}\n", process::id()));
    // Where the system allows, the folder appears with the id in it: a kill leaves none nameless.
    let staged = tempfile::tempdir_in(folder)?;
    sign(staged.path())?;
    let created = match rename_unless_taken(staged.path(), path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => fs::create_dir(path)
            .and_then(|()| sign(path).inspect_err(|_| drop(fs::remove_dir_all(path)))),
        renamed => renamed,
    };
    match created {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        created => created.map(|()| true),
    }
}

/// By a rename, so that it is whole or gone.
fn remove(path: &Path) -> io::Result<()> {
    let bin = tempfile::tempdir_in(path.parent().unwrap_or(path))?;
    fs::rename(path, bin.path().join("lock"))
}

fn is_dead(path: &Path, has_turn: bool) -> bool {
    let Some(id) = holder(path) else {
        let age = path.symlink_metadata().and_then(|it| it.modified()).map(|it| it.elapsed());
        return matches!(age, Ok(Ok(age)) if age >= NAMELESS_IS_DEAD_AFTER);
    };
    // Sandboxes hand out the same few ids again and again.
    let is_own_id = has_turn && id == process::id();
    // Read again: the holder may have finished properly, and another have taken its place.
    (is_own_id || !is_alive(id)) && holder(path) == Some(id)
}

fn holder(path: &Path) -> Option<u32> {
    Text::read(&path.join("pid")).ok()?.value.trim().parse().ok().filter(|id| *id > 0)
}

fn still_held(path: &Path) -> Error {
    let holder = holder(path).map_or("?".into(), |id| id.to_string());
    Error::new(ErrorKind::Unwritable, tr!("plan-locked", path = shown(path), holder = holder))
        .with_hint(tr!("plan-locked-hint"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;

    const FOLDER: &str = "SKILLMARK_TEST_LOCK_FOLDER";

    #[test]
    fn a_holder_that_is_killed_blocks_nobody() {
        if let Some(folder) = std::env::var_os(FOLDER) {
            let _lock = Lock::take(Path::new(&folder)).unwrap();
            eprintln!("held");
            return drop(io::stdin().read_line(&mut String::new()));
        }
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".gitignore"), "*\n").unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_holder_that_is_killed_blocks_nobody", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let said = BufReader::new(child.stderr.take().unwrap()).lines().next();
        assert_eq!(said.unwrap().unwrap(), "held");
        let path = folder.path().join("run.lock");
        assert_eq!(holder(&path), Some(child.id()));

        child.kill().unwrap();
        if !cfg!(target_os = "linux") {
            child.wait().unwrap();
        }
        let lock = Lock::take(folder.path()).unwrap();
        assert_eq!(holder(&path), Some(process::id()));
        drop(lock);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        child.wait().unwrap();
    }
}
