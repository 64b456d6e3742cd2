//! A child process that takes all its descendants with it.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Stdio;

use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};

use super::variables::Variables;

#[cfg(unix)]
const SIGINT: i32 = 2;

pub(super) struct Tree {
    /// Dropped first, while the child still links its descendants to the group.
    #[cfg(unix)]
    _warden: Warden,
    pub child: Box<dyn ChildWrapper>,
}

impl Tree {
    /// Whether the child could be asked to stop.
    pub fn interrupt(&self) -> bool {
        #[cfg(unix)]
        return self.child.signal(SIGINT).is_ok();
        #[cfg(not(unix))]
        return false;
    }

    pub fn start(
        program: &Path,
        args: &[OsString],
        folder: &Path,
        variables: &Variables,
    ) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(args).current_dir(folder);
            command.env_clear().envs(variables.iter());
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        command.wrap(KillOnDrop);
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::JobObject);
        #[cfg(unix)]
        let warden = Warden::start(variables)?;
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
