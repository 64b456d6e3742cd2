//! Starting programs out of sight, and ending them with all that they started.

use std::ffi::OsStr;
use std::io;
use std::process::{Child, Command};

/// Without this flag, each console program that the desktop app starts opens a window.
#[cfg(windows)]
pub const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// A command that opens no console window.
#[cfg(unix)]
pub fn command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}

#[cfg(windows)]
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    command
}

/// Starts a program that [`end_group`] can end. It gets no Ctrl-C from the terminal.
pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

/// Asks politely, so that the program may tidy up.
#[cfg(unix)]
pub fn end_group(leader: &mut Child) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    kill_process_group(Pid::from_child(leader), Signal::TERM)?;
    // One that tried to prompt at a terminal is suspended. The others may be gone by now.
    let _ = kill_process_group(Pid::from_child(leader), Signal::CONT);
    Ok(())
}

/// Windows has no polite way for a program without a window.
#[cfg(windows)]
pub fn end_group(leader: &mut Child) -> io::Result<()> {
    let ended = command("taskkill").args(["/F", "/T", "/PID", &leader.id().to_string()]).output();
    if ended.is_ok_and(|it| it.status.success()) { Ok(()) } else { leader.kill() }
}

/// In doubt, it is alive.
#[cfg(unix)]
pub fn is_alive(id: u32) -> bool {
    use rustix::io::Errno;
    use rustix::process::{Pid, test_kill_process};

    let pid = i32::try_from(id).ok().and_then(Pid::from_raw);
    // A killed process can be signalled until its parent collects it.
    let is_zombie = || {
        let status = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        status.rsplit_once(") ").is_some_and(|(_, fields)| fields.starts_with('Z'))
    };
    pid.is_some_and(|pid| test_kill_process(pid) != Err(Errno::SRCH)) && !is_zombie()
}

#[cfg(windows)]
pub fn is_alive(id: u32) -> bool {
    let filter = format!("PID eq {id}");
    let listed = command("tasklist").args(["/NH", "/FO", "CSV", "/FI", &filter]).output();
    let listed = listed.ok().filter(|output| output.status.success());
    listed.is_none_or(|it| String::from_utf8_lossy(&it.stdout).contains(&format!("\",\"{id}\",")))
}

/// Lets other threads and programs go before the calling thread. Only Linux keeps a priority for
/// each thread this way; elsewhere it would slow the whole program.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
