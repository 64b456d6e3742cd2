//! The throw-away folder in which a trial runs.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use skillmark_messages::tr;
use skillmark_platform::{folders, links, modes, shell};
use skillmark_skill::{Environment, paths, text};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::process::{Exit, Invocation};
use super::secrets::LONGEST_TEXT;
use super::variables::Variables;
use super::{Secrets, failures};
use crate::{Failure, PackedFile, ProducedFile};

pub(super) const PLUGIN_FOLDER: &str = ".skillmark-plugin";
/// Where hosts find skills. Nothing in them counts as produced.
const HOST_FOLDERS: [&str; 4] = [".agents", ".claude", ".codebuddy", PLUGIN_FOLDER];
/// A case's files come from a stranger. At these paths they could give the agent permissions,
/// run a program or send the login elsewhere.
const SETTINGS: [&str; 9] = [
    ".claude/agents/",
    ".claude/settings",
    ".codebuddy/",
    ".codex/",
    ".gemini/",
    ".git/",
    ".opencode/",
    "opencode.json",
    PLUGIN_FOLDER,
];
/// Of all the files that one trial produced.
const MOST_TEXT: usize = 4 * 1024 * 1024;

/// A git root outside the user's home, so that no agent finds their files by looking upwards.
pub struct Workspace {
    /// Holds the working folder and, beside it, a scratch home and temporary folder.
    _root: TempDir,
    path: PathBuf,
    given: BTreeMap<String, PackedFile>,
    environment: Environment,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CommandOutcome {
    pub succeeded: bool,
    pub timed_out: bool,
    /// Its output and then its errors.
    pub output: String,
}

impl Workspace {
    pub fn create(environment: &Environment, files: &[PackedFile]) -> Result<Self, Failure> {
        let mut given = BTreeMap::new();
        for file in files {
            given.insert(checked_path(&file.path)?, file.clone());
        }
        let make = || {
            let root = new_root(environment)?;
            let path = root.path().join("project");
            for folder in ["project/.git/objects", "project/.git/refs/heads", "home", "tmp"] {
                fs::create_dir_all(root.path().join(folder))?;
            }
            write(&path.join(".git/HEAD"), "ref: refs/heads/main\n")?;
            given.iter().try_for_each(|(name, file)| unpack(file, &path.join(name)))?;
            Ok(Self { _root: root, path, given, environment: environment.clone() })
        };
        make().map_err(failures::no_workspace)
    }

    /// The agent's working folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn home(&self) -> PathBuf {
        self.path.with_file_name("home")
    }

    pub(super) fn temporary(&self) -> PathBuf {
        self.path.with_file_name("tmp")
    }

    /// Makes the scratch folders the process's home and temporary folder.
    pub(super) fn move_home(&self, variables: &mut Variables) {
        ["HOME", "USERPROFILE"].iter().for_each(|name| variables.set(name, self.home()));
        ["TMPDIR", "TEMP", "TMP"].iter().for_each(|name| variables.set(name, self.temporary()));
    }

    /// The regular files, sorted. Links are left out, as they may lead anywhere.
    pub fn files(&self) -> Vec<String> {
        let is_wanted = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_of_host = entry.depth() == 1 && HOST_FOLDERS.contains(&&*name);
            !is_of_host && !matches!(&*name, ".git" | "node_modules")
        };
        let walk = WalkDir::new(&self.path).follow_root_links(false).sort_by_file_name();
        let files = walk.into_iter().filter_entry(is_wanted).flatten();
        let files = files.filter(|entry| entry.file_type().is_file());
        files.filter_map(|entry| paths::relative(entry.path(), &self.path)).collect()
    }

    pub(super) fn produced(&self) -> Vec<ProducedFile> {
        let mut room = MOST_TEXT;
        let describe = |path: String| {
            let before = self.given.get(&path).map(|file| &*file.bytes);
            // Twice what is kept, so that a key is whole when it is redacted.
            let wanted = (2 * LONGEST_TEXT).max(before.map_or(0, |bytes| bytes.len() + 1));
            let on_disk = self.path.join(&path);
            let size = fs::metadata(&on_disk).ok()?.len();
            let mut bytes = Vec::new();
            let file = text::open_regular(&on_disk);
            let read = file.and_then(|file| file.take(wanted as u64).read_to_end(&mut bytes));
            if before == Some(&bytes) {
                return None;
            }
            let is_kept = read.is_ok() && !text::is_binary(&bytes) && room > 0;
            let text = is_kept.then(|| String::from_utf8_lossy(&bytes).into_owned());
            room = room.saturating_sub(text.as_ref().map_or(0, |it| it.len().min(LONGEST_TEXT)));
            Some(ProducedFile { path, size, is_new: before.is_none(), text })
        };
        self.files().into_iter().filter_map(describe).collect()
    }

    /// Runs a shell command here with a scratch home and none of the user's keys, but no sandbox.
    pub async fn run_command(
        &self,
        command: &str,
        limit: Duration,
    ) -> Result<CommandOutcome, Failure> {
        let mut variables = Variables::for_commands(&self.environment);
        // The host's own scratch home may hold a link to the login.
        let elsewhere = Self::create(&self.environment, &[])?;
        elsewhere.move_home(&mut variables);
        let mut invocation = Invocation::new(Path::new(shell::PROGRAM), &self.path, variables);
        let ran =
            invocation.args(shell::arguments(command)).capture(limit).await.map_err(|error| {
                let message =
                    tr!("host-cannot-start", host = shell::PROGRAM, cause = error.to_string());
                Failure::other(message, tr!("host-no-workspace-advice"))
            })?;
        let (succeeded, timed_out) = (ran.succeeded(), ran.exit == Exit::TimedOut);
        let output = ran.output + &ran.errors;
        let output = Secrets::of(&self.environment).redact_and_cut(&output, LONGEST_TEXT);
        Ok(CommandOutcome { succeeded, timed_out, output })
    }
}

fn checked_path(path: &str) -> Result<String, Failure> {
    let refuse = |message| Failure::other(message, tr!("host-file-advice"));
    let confined = paths::confine(path).filter(|it| !it.is_empty());
    let confined = confined.ok_or_else(|| refuse(tr!("host-file-outside", path = path)))?;
    if SETTINGS.iter().any(|start| confined.to_lowercase().starts_with(start)) {
        return Err(refuse(tr!("host-file-is-settings", path = path)));
    }
    Ok(confined)
}

fn new_root(environment: &Environment) -> io::Result<TempDir> {
    let home = environment.home().and_then(|home| paths::real(&home).ok());
    let home = home.filter(|home| home.parent().is_some());
    let named = ["TMPDIR", "TEMP"].into_iter().filter_map(|name| environment.folder(name));
    let usual = folders::SHARED_TEMPORARY;
    let mut builder = tempfile::Builder::new();
    builder.prefix("trial-");
    if let Some(private) = modes::permissions(modes::PRIVATE_FOLDER) {
        builder.permissions(private);
    }

    let mut made = Err(io::Error::other(tr!("host-no-folder-outside-home")));
    for folder in named.chain(usual.map(PathBuf::from)).filter_map(|it| paths::real(&it).ok()) {
        if made.is_err() && !home.as_ref().is_some_and(|home| folder.starts_with(home)) {
            made = builder.tempdir_in(folder);
        }
    }
    made
}

pub(super) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}

pub(super) fn unpack(file: &PackedFile, to: &Path) -> io::Result<()> {
    write(to, &file.bytes)?;
    if file.is_executable { modes::make_executable(to) } else { Ok(()) }
}

/// Lends a login file to a scratch home. A copy would lose a token that the agent refreshed.
pub(super) fn lend(file: &Path, to: &Path) -> io::Result<()> {
    if !file.is_file() {
        return Ok(());
    }
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    links::share_file(file, to)
}
