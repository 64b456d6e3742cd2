//! Running a program within limits of time and output.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use skillmark_messages::tr;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use super::process_tree::ProcessTree;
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
    /// It tells what it has spent if it is interrupted before it is ended.
    pub reports_when_interrupted: bool,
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
        Self {
            program,
            args: Vec::new(),
            folder,
            variables,
            input: String::new(),
            reports_when_interrupted: false,
        }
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

    /// For a program that exits before a pipe has taken all of its output.
    pub fn through_file(mut self, file: &Path) -> Self {
        if cfg!(unix) {
            let program = std::mem::replace(&mut self.program, "/bin/sh".into());
            let script = r#""$@" > "$0" && command -p cat "$0""#;
            self.args.splice(0..0, ["-c".into(), script.into(), file.into(), program.into()]);
        }
        self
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
        let mut tree =
            ProcessTree::start(&self.program, &self.args, &self.folder, &self.variables)?;
        let child = &mut tree.child;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let mut lines = BufReader::new(stdout).take(MOST_OUTPUT_MIB << 20);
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
            while let Some(line) = next_line(&mut lines).await {
                if lines.limit() == 0 {
                    return Err(Exit::Flooded);
                } else if !wants_more(&line) {
                    return Err(Exit::Stopped);
                }
            }
            Ok(())
        };
        let watch = async {
            let mut reading = std::pin::pin!(async { tokio::try_join!(read_output, read_errors) });
            // The inner child is the program alone. A Windows job waits for all that it started.
            let status = tokio::select! {
                read = &mut reading => {
                    read?;
                    child.inner_mut().wait().await
                }
                status = child.inner_mut().wait() => {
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
        if exit == Exit::Stopped && self.reports_when_interrupted && tree.interrupt() {
            let read_rest = async {
                while let Some(line) = next_line(&mut lines).await {
                    wants_more(&line);
                }
            };
            let _ = tokio::time::timeout(LINGER, read_rest).await;
        }
        // Ending a tree waits for its warden, which must not hold up other trials.
        let _ = tokio::task::spawn_blocking(|| drop(tree)).await;
        Ok((exit, String::from_utf8_lossy(&errors).into_owned()))
    }
}

async fn next_line(from: &mut (impl AsyncBufRead + Unpin)) -> Option<String> {
    let mut line = Vec::new();
    from.read_until(b'\n', &mut line).await.ok().filter(|&count| count > 0)?;
    Some(String::from_utf8_lossy(&line).into_owned())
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
