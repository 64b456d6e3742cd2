//! A child process that takes its whole tree with it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};
use skillmark_messages::tr;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use super::variables::Variables;

const MOST_OUTPUT_MIB: u64 = 64;
const KEPT_OF_ERRORS: usize = 64 * 1024;
/// How long a pipe may stay open after the program has exited.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(super) struct Invocation {
    program: PathBuf,
    args: Vec<OsString>,
    folder: PathBuf,
    pub variables: Variables,
    pub input: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// By itself. A signal leaves no code.
    Ended(Option<i32>),
    /// The reader had seen enough.
    Stopped,
    TimedOut,
    Flooded,
}

pub(super) struct Captured {
    pub exit: Exit,
    pub output: String,
    pub errors: String,
}

impl Invocation {
    pub fn new(program: &Path, folder: &Path, mut variables: Variables) -> Self {
        variables.set("PWD", folder);
        let (program, folder) = (program.to_owned(), folder.to_owned());
        Self { program, args: Vec::new(), folder, variables, input: String::new() }
    }

    pub fn args(&mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> &mut Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// The same program in the same surroundings, for a command that takes no prompt.
    pub fn asking<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Self {
        let args = args.into_iter().map(OsString::from).collect();
        Self { args, input: String::new(), ..self.clone() }
    }

    pub async fn capture(&self, limit: Duration) -> io::Result<Captured> {
        let mut output = String::new();
        let keep = |line: &str| {
            output.push_str(line);
            true
        };
        let (exit, errors) = self.stream(limit, keep).await?;
        Ok(Captured { exit, output, errors })
    }

    /// Hands over each line of output until `wants_more` says no, and returns the end of stderr.
    /// No process of the tree outlives this call, even if it is dropped.
    pub async fn stream(
        &self,
        limit: Duration,
        mut wants_more: impl FnMut(&str) -> bool,
    ) -> io::Result<(Exit, String)> {
        let mut tree = Tree::start(self)?;
        let child = &mut tree.child;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let mut errors = Vec::new();
        let feed = async {
            // A program that stops reading explains itself by its exit.
            let _ = stdin.write_all(self.input.as_bytes()).await;
            drop(stdin);
            std::future::pending().await
        };
        let read_errors = async {
            while stderr.read_buf(&mut errors).await.is_ok_and(|count| count > 0) {
                errors.drain(..errors.len().saturating_sub(KEPT_OF_ERRORS));
            }
            Ok(())
        };
        let read_output = async {
            let mut lines = BufReader::new(stdout).take(MOST_OUTPUT_MIB << 20);
            let mut line = Vec::new();
            while lines.read_until(b'\n', &mut line).await.is_ok_and(|count| count > 0) {
                if lines.limit() == 0 {
                    return Err(Exit::Flooded);
                } else if !wants_more(&String::from_utf8_lossy(&line)) {
                    return Err(Exit::Stopped);
                }
                line.clear();
            }
            Ok(())
        };
        let watch = async {
            let mut reading = std::pin::pin!(async { tokio::try_join!(read_output, read_errors) });
            let status = tokio::select! {
                read = &mut reading => {
                    read?;
                    child.wait().await
                }
                status = child.wait() => {
                    tokio::time::timeout(LINGER, reading).await.unwrap_or(Ok(((), ())))?;
                    status
                }
            };
            Ok(Exit::Ended(status.ok().and_then(|status| status.code())))
        };
        let exit = tokio::select! {
            watched = watch => watched.unwrap_or_else(|early| early),
            () = tokio::time::sleep(limit) => Exit::TimedOut,
            never = feed => never,
        };
        // Ending a tree waits for its warden, which must not hold up other trials.
        let _ = tokio::task::spawn_blocking(|| drop(tree)).await;
        Ok((exit, String::from_utf8_lossy(&errors).into_owned()))
    }
}

impl Exit {
    pub fn describe(self) -> String {
        match self {
            Self::Ended(Some(code)) => tr!("host-exit-code", code = code),
            Self::Ended(None) | Self::Stopped => tr!("host-exit-signal"),
            Self::TimedOut => tr!("host-exit-time"),
            Self::Flooded => tr!("host-exit-flood", limit = MOST_OUTPUT_MIB),
        }
    }
}

impl Captured {
    pub fn succeeded(&self) -> bool {
        self.exit == Exit::Ended(Some(0))
    }

    /// Why it did not succeed.
    pub fn complaint(&self) -> String {
        let last = self.errors.lines().rfind(|line| !line.trim().is_empty());
        last.map_or_else(|| self.exit.describe(), |line| line.trim().to_owned())
    }
}

struct Tree {
    /// Dropped first, while the child still links its descendants to the group.
    #[cfg(unix)]
    _warden: Warden,
    child: Box<dyn ChildWrapper>,
}

impl Tree {
    fn start(invocation: &Invocation) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&invocation.program, |command| {
            command.args(&invocation.args).current_dir(&invocation.folder);
            command.env_clear().envs(invocation.variables.iter());
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        command.wrap(KillOnDrop);
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::JobObject);
        #[cfg(unix)]
        let warden = Warden::start(&invocation.variables)?;
        #[cfg(unix)]
        command.command_mut().process_group(warden.0.id().cast_signed());
        Ok(Self {
            child: command.spawn()?,
            #[cfg(unix)]
            _warden: warden,
        })
    }
}

/// A running `warden.sh`.
#[cfg(unix)]
struct Warden(std::process::Child);

#[cfg(unix)]
impl Warden {
    fn start(variables: &Variables) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut path = OsString::from("/usr/bin:/bin:");
        path.extend(variables.get("PATH"));
        let mut command = std::process::Command::new("/bin/sh");
        command.args(["-c", include_str!("warden.sh")]).env_clear().env("PATH", path);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.current_dir("/").process_group(0).spawn().map(Self)
    }
}

#[cfg(unix)]
impl Drop for Warden {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.0.wait();
    }
}
