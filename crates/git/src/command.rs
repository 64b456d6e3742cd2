//! One run of git, in which no program that a repository names is started.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use skillmark_platform::processes;

use crate::{Error, Result, failed, path_from, process, records};

const SETTINGS: [&str; 3] =
    ["core.fsmonitor=false", "core.hooksPath=/dev/null", "submodule.recurse=false"];
const LOCAL: [&str; 1] = ["protocol.allow=never"];
/// An `ext::` address is a command. A server that says nothing for a minute is given up.
const ONLINE: [&str; 3] =
    ["protocol.ext.allow=never", "http.lowSpeedLimit=1", "http.lowSpeedTime=60"];

/// Git sets these for a hook. They would tie every folder to the hook's repository and index.
const HOOK_VARIABLES: [&str; 6] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_PREFIX",
];

/// Asked again and again while git runs.
pub type ShouldStop = Arc<dyn Fn() -> bool + Send + Sync>;

type Variables = Vec<(OsString, OsString)>;

pub struct Git {
    folder: PathBuf,
    options: Vec<OsString>,
    arguments: Vec<String>,
    is_online: bool,
    /// Stands in for the process's own variables.
    environment: Option<Variables>,
    variables: Variables,
    should_stop: Option<ShouldStop>,
    input: Option<File>,
    output: Option<File>,
}

impl Git {
    pub fn at(folder: &Path, arguments: &[&str]) -> Self {
        Self {
            folder: folder.to_owned(),
            options: Vec::new(),
            arguments: arguments.iter().map(|&it| it.to_owned()).collect(),
            is_online: false,
            environment: None,
            variables: Vec::new(),
            should_stop: None,
            input: None,
            output: None,
        }
    }

    /// Lets it fetch or push, with the user's own credential helpers, proxies and SSH.
    pub fn online(self) -> Self {
        Self { is_online: true, ..self }
    }

    /// Gives git these variables, and none of the process's.
    pub fn within<'a>(self, variables: impl Iterator<Item = (&'a OsStr, &'a OsStr)>) -> Self {
        let owned = variables.map(|(name, value)| (name.to_owned(), value.to_owned()));
        Self { environment: Some(owned.collect()), ..self }
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// `setting` is `key=value`, as for `git -c`.
    pub fn with_setting(mut self, setting: &str) -> Self {
        self.options.extend(["-c".into(), setting.into()]);
        self
    }

    /// A run that can be stopped is apart from the terminal: it gets no Ctrl-C, and cannot prompt.
    pub fn until(self, should_stop: Option<ShouldStop>) -> Self {
        Self { should_stop, ..self }
    }

    /// To compare a file on disk, git would first run its `clean` filter.
    pub fn without_filters(mut self) -> Result<Self> {
        let list = ["config", "-z", "--name-only", "--get-regexp", r"^filter\..*\."];
        let list = Self { environment: self.environment.clone(), ..Self::at(&self.folder, &list) };
        let keys = list.attempt()?.unwrap_or_default();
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

    /// Gives git `bytes` as its standard input.
    pub fn reading(self, bytes: &[u8]) -> Result<Self> {
        let mut input = tempfile::tempfile().map_err(failed)?;
        input.write_all(bytes).and_then(|()| input.rewind()).map_err(failed)?;
        Ok(Self { input: Some(input), ..self })
    }

    pub(crate) fn writing(self, output: File) -> Self {
        Self { output: Some(output), ..self }
    }

    pub fn output(self) -> Result<Vec<u8>> {
        self.attempt()?.map_err(failed)
    }

    /// What git printed, trimmed.
    pub fn text(self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.output()?).trim().to_owned())
    }

    /// What git printed, or else its complaint. The outer error is that git did not run to its end.
    pub fn attempt(mut self) -> Result<Result<Vec<u8>, String>> {
        let (output, should_stop) = (self.output.take(), self.should_stop.take());
        let mut command = self.into_command();
        let ended = match should_stop {
            Some(should_stop) => process::run_until(command, output, &*should_stop),
            None => command.stdout(output.map_or_else(Stdio::piped, Stdio::from)).output(),
        };
        let ended = ended.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::Missing,
            io::ErrorKind::Interrupted => Error::Stopped,
            _ => failed(error),
        })?;
        let complaint = || String::from_utf8_lossy(&ended.stderr).trim().to_owned();
        Ok(if ended.status.success() { Ok(ended.stdout) } else { Err(complaint()) })
    }

    fn into_command(self) -> Command {
        let mut command = processes::command("git");
        let reach = if self.is_online { &ONLINE[..] } else { &LOCAL };
        let settings = SETTINGS.iter().chain(reach).flat_map(|&it| ["-c", it]);
        command.arg("-C").arg(self.folder).args(settings).args(self.options).args(self.arguments);
        if let Some(environment) = self.environment {
            command.env_clear().envs(environment);
        }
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
        command.envs(self.variables).stdin(self.input.map_or_else(Stdio::null, Stdio::from));
        command
    }
}
