//! A run that can be stopped.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Output};
use std::time::Duration;

use skillmark_platform::processes::{end_group, spawn_group};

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
    let mut child = spawn_group(&mut command)?;
    let mut pause = Duration::from_millis(1);
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Output { status, stdout: contents(printed)?, stderr: contents(complaint)? });
        }
        if should_stop() {
            // With the helper that holds the connection.
            end_group(&mut child)?;
            child.wait()?;
            return Err(io::ErrorKind::Interrupted.into());
        }
        std::thread::sleep(pause);
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
