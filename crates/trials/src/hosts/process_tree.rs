//! A child process that takes all its descendants with it: by a warden on Unix, by a job on Windows.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};
use skillmark_platform::shell;

use super::variables::Variables;

pub(super) struct ProcessTree {
    /// Dropped first, while the child still links its descendants to the group.
    #[cfg(unix)]
    _warden: Warden,
    pub child: Box<dyn ChildWrapper>,
}

impl ProcessTree {
    pub fn start(
        program: &Path,
        args: &[OsString],
        folder: &Path,
        variables: &Variables,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        shell::add_arguments(&mut command, args);
        command.current_dir(folder).env_clear().envs(variables.iter());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(tokio::process::Command::from(command));
        command.wrap(KillOnDrop);
        Self::spawn(command, variables)
    }
}

#[cfg(windows)]
impl ProcessTree {
    fn spawn(mut command: CommandWrap, _: &Variables) -> io::Result<Self> {
        use process_wrap::tokio::{CreationFlags, JobObject};
        use skillmark_platform::processes::CREATE_NO_WINDOW;

        // The job overwrites flags that are set on the command itself.
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject);
        Ok(Self { child: command.spawn()? })
    }

    /// Ctrl-C reaches only programs that share our console.
    pub fn interrupt(&self) -> bool {
        false
    }
}

#[cfg(unix)]
impl ProcessTree {
    fn spawn(mut command: CommandWrap, variables: &Variables) -> io::Result<Self> {
        let warden = Warden::start(variables)?;
        command.command_mut().process_group(warden.0.id().cast_signed());
        Ok(Self { child: command.spawn()?, _warden: warden })
    }

    /// Whether the child could be asked to stop.
    pub fn interrupt(&self) -> bool {
        const SIGINT: i32 = 2;
        self.child.signal(SIGINT).is_ok()
    }
}

/// A running `warden.sh`.
#[cfg(unix)]
struct Warden(std::process::Child);

#[cfg(unix)]
impl Warden {
    fn start(variables: &Variables) -> io::Result<Self> {
        let mut path = OsString::from("/usr/bin:/bin:");
        path.extend(variables.get("PATH"));
        let mut command = Command::new(shell::PROGRAM);
        command.args(shell::arguments(include_str!("warden.sh"))).env_clear().env("PATH", path);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        skillmark_platform::processes::spawn_group(command.current_dir("/")).map(Self)
    }
}

#[cfg(unix)]
impl Drop for Warden {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.0.wait();
    }
}
