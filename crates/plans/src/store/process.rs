//! Whether a lock's holder still runs.

#[cfg(unix)]
pub(super) fn is_alive(id: u32) -> bool {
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

/// In doubt, it is alive.
#[cfg(windows)]
pub(super) fn is_alive(id: u32) -> bool {
    use std::os::windows::process::CommandExt;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let listed = std::process::Command::new("tasklist")
        .args(["/NH", "/FO", "CSV", "/FI", &format!("PID eq {id}")])
        .creation_flags(CREATE_NO_WINDOW)
        .output();
    let listed = listed.ok().filter(|output| output.status.success());
    listed.is_none_or(|it| String::from_utf8_lossy(&it.stdout).contains(&format!("\",\"{id}\",")))
}
