//! Opening a file in the user's editor for plain text. The handler for the file's own type is never
//! used: for a script, that may be the shell.

use std::io;
use std::path::Path;

#[cfg(target_os = "linux")]
pub fn open(file: &Path) -> io::Result<()> {
    use gio::prelude::AppInfoExt;

    let editor = gio::AppInfo::default_for_type("text/plain", false);
    let editor = editor.ok_or_else(|| io::Error::other(skillmark_app::tr!("desktop-no-editor")))?;
    editor
        .launch(&[gio::File::for_path(file)], gio::AppLaunchContext::NONE)
        .map_err(io::Error::other)
}

#[cfg(not(target_os = "linux"))]
pub fn open(file: &Path) -> io::Result<()> {
    let (program, flags) = if cfg!(windows) { ("notepad", &[][..]) } else { ("open", &["-t"][..]) };
    std::process::Command::new(program).args(flags).arg(file).spawn().map(drop)
}
