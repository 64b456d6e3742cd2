//! One run of git, in which no program that a repository names is started.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::views::ErrorCode;
use crate::{Error, Result, tr};

const SETTINGS: [&str; 4] = [
    "core.fsmonitor=false",
    "core.hooksPath=/dev/null",
    "submodule.recurse=false",
    "protocol.allow=never",
];

/// Git sets these for a hook. They would tie every folder to the hook's repository and index.
const HOOK_VARIABLES: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX"];

pub struct Git {
    folder: PathBuf,
    options: Vec<OsString>,
    arguments: Vec<String>,
    input: Option<File>,
    output: Option<File>,
}

impl Git {
    pub fn at(folder: &Path, arguments: &[&str]) -> Self {
        Self {
            folder: folder.to_owned(),
            options: SETTINGS.iter().flat_map(|it| ["-c", it]).map(OsString::from).collect(),
            arguments: arguments.iter().map(|&it| it.to_owned()).collect(),
            input: None,
            output: None,
        }
    }

    /// To compare a file on disk, git would first run its `clean` filter.
    pub fn without_filters(mut self) -> Result<Self> {
        let list = ["config", "-z", "--name-only", "--get-regexp", r"^filter\..*\."];
        let keys = Self::at(&self.folder, &list).attempt()?.unwrap_or_default();
        let filter = |key: &[u8]| Some(path_from(&key[..key.iter().rposition(|&it| it == b'.')?]));
        for filter in records(&keys).filter_map(filter).collect::<BTreeSet<_>>() {
            for key in ["clean", "process", "required"] {
                // Unlike `-c`, this allows a name with `=` in it.
                let mut option = OsString::from("--config-env=");
                option.push(&filter);
                option.push(format!(".{key}=SKILLMARK_EMPTY"));
                self.options.push(option);
            }
        }
        Ok(self)
    }

    pub fn between(self, input: File, output: File) -> Self {
        Self { input: Some(input), output: Some(output), ..self }
    }

    pub fn output(self) -> Result<Vec<u8>> {
        self.attempt()?.map_err(failed)
    }

    /// What git printed, or else its complaint. The outer error is that git did not start.
    pub fn attempt(self) -> Result<Result<Vec<u8>, String>> {
        let mut command = Command::new("git");
        command.arg("-C").arg(self.folder).args(self.options).args(self.arguments);
        for name in HOOK_VARIABLES {
            command.env_remove(name);
        }
        command.envs([
            ("LC_ALL", "C"),
            ("GIT_OPTIONAL_LOCKS", "0"),
            ("GIT_NO_LAZY_FETCH", "1"),
            ("GIT_TERMINAL_PROMPT", "0"),
            ("SKILLMARK_EMPTY", ""),
        ]);
        command.stdin(self.input.map_or_else(Stdio::null, Stdio::from));
        command.stdout(self.output.map_or_else(Stdio::piped, Stdio::from));
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let ended = command.output().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                Error::not_found(tr!("git-missing")).with_hint(tr!("git-missing-hint"))
            }
            _ => failed(error),
        })?;
        let complaint = || String::from_utf8_lossy(&ended.stderr).trim().to_owned();
        Ok(if ended.status.success() { Ok(ended.stdout) } else { Err(complaint()) })
    }
}

pub fn failed(cause: impl ToString) -> Error {
    Error::new(ErrorCode::Io, tr!("git-failed", cause = cause.to_string()))
}

/// The entries of what git prints with `-z`.
pub fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|record| !record.is_empty())
}

#[cfg(unix)]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}
