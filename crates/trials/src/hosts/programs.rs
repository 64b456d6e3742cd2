//! Finding an agent's program.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use skillmark_messages::tr;
use skillmark_skill::Environment;

use super::process::Invocation;
use super::variables::Variables;
use super::{HostId, Secrets, Workspace, failures};
use crate::Failure;
use crate::literals::regex;

/// For a command that calls no model. A Node program on a busy computer needs much of it.
pub(super) const QUESTION_LIMIT: Duration = Duration::from_secs(60);
const SHELL_LIMIT: Duration = Duration::from_secs(5);

static VERSION: LazyLock<Regex> = LazyLock::new(|| regex(r"[0-9]+\.[0-9]+[0-9A-Za-z.+-]*"));

pub(super) struct Program {
    pub path: PathBuf,
    pub version: String,
}

impl Program {
    pub async fn find(
        host: HostId,
        named: Option<&Path>,
        environment: &Environment,
    ) -> Result<Self, Failure> {
        let path = match named {
            Some(path) => environment.expand(path).filter(|it| it.is_file()).ok_or_else(|| {
                tr!("host-not-at", host = host.label(), path = path.display().to_string())
            }),
            None => on_path(host.program_name(), environment)
                .ok_or_else(|| tr!("host-not-on-path", program = host.program_name())),
        };
        let path = path.map_err(|message| failures::missing(host, message))?;

        let workspace = Workspace::create(environment, &[])?;
        let mut asking =
            Invocation::new(&path, workspace.path(), Variables::for_agents(environment));
        let answer = asking.args(["--version"]).capture(QUESTION_LIMIT).await;
        let answer = answer.map_err(|error| failures::cannot_start(host, &error))?;
        match VERSION.find(&answer.output).filter(|_| answer.succeeded()) {
            Some(version) => Ok(Self { path, version: version.as_str().to_owned() }),
            None => {
                let cause = Secrets::of(environment).redact_and_cut(&answer.complaint(), 200);
                let path = path.display().to_string();
                Err(failures::missing(host, tr!("host-no-version", path = path, cause = cause)))
            }
        }
    }
}

/// Relative entries are left out: they would find a program in a stranger's folder. On Windows it
/// tries each ending in `PATHEXT`, and so finds npm's `.cmd` shims.
pub(super) fn on_path(name: &str, environment: &Environment) -> Option<PathBuf> {
    let folders = join_paths(folders_of(environment).filter(|it| it.is_absolute())).ok()?;
    which::which_in_global(name, Some(folders)).ok()?.next()
}

fn folders_of(environment: &Environment) -> impl Iterator<Item = PathBuf> {
    environment.get("PATH").into_iter().flat_map(split_paths)
}

/// Adds the folders that the user's login shell has on its `PATH`, which a program that was started
/// from a menu lacks.
pub async fn with_login_path(environment: &Environment) -> Environment {
    let mut folders: Vec<_> = folders_of(environment).collect();
    for folder in login_path(environment).await.iter().flat_map(split_paths) {
        if !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    match join_paths(folders) {
        Ok(path) => environment.clone().with("PATH", path),
        Err(_) => environment.clone(),
    }
}

async fn login_path(environment: &Environment) -> Option<String> {
    let shell = Path::new(environment.get("SHELL")?);
    let shell = Invocation::new(shell, &environment.home()?, Variables::for_agents(environment));
    // Version managers are set up in the files that only an interactive shell reads. An interactive
    // shell that finds a terminal waits for it, so the plain login shell is asked next.
    for flags in [&["-i", "-l"][..], &["-l"]] {
        let mut path = None;
        let find = |line: &str| {
            path = line.strip_prefix("PATH=").map(|it| it.trim_end().to_owned());
            path.is_none()
        };
        let args = flags.iter().copied().chain(["-c", "echo; /usr/bin/env"]);
        shell.asking(args).stream(SHELL_LIMIT, find).await.ok()?;
        if path.is_some() {
            return path;
        }
    }
    None
}
