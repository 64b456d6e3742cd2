//! A run that can be stopped.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, Output};
use std::time::Duration;

const LONGEST_PAUSE: Duration = Duration::from_millis(40);

/// Fails with `Interrupted` once `should_stop` says so. Output goes to files, as a pipe would stay
/// open for as long as a shared SSH connection does.
pub(crate) fn run_until(
    mut command: Command,
    output: Option<File>,
    should_stop: &dyn Fn() -> bool,
) -> io::Result<Output> {
    let scratch = || tempfile::tempfile().map_err(io::Error::other);
    let (printed, complaint) = (scratch()?, scratch()?);
    command.stdout(output.map_or_else(|| printed.try_clone(), Ok)?).stderr(complaint.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    let mut pause = Duration::from_millis(1);
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Output { status, stdout: contents(printed)?, stderr: contents(complaint)? });
        }
        if should_stop() {
            end(&mut child)?;
            child.wait()?;
            return Err(io::ErrorKind::Interrupted.into());
        }
        std::thread::sleep(pause);
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

/// Asked politely, git removes its lock files. The whole group is asked, or the helper that holds
/// the connection would stay.
#[cfg(unix)]
fn end(child: &mut Child) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    kill_process_group(Pid::from_child(child), Signal::TERM)?;
    // One that tried to prompt at a terminal is suspended. The others may be gone by now.
    let _ = kill_process_group(Pid::from_child(child), Signal::CONT);
    Ok(())
}

#[cfg(not(unix))]
fn end(child: &mut Child) -> io::Result<()> {
    child.kill()
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
