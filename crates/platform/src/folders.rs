//! Where each system keeps things.

use std::path::PathBuf;

pub const HOME_VARIABLE: &str = if cfg!(windows) { "USERPROFILE" } else { "HOME" };

/// Temporary folders that lie outside every home.
pub const SHARED_TEMPORARY: [&str; 2] =
    if cfg!(windows) { [r"C:\Windows\Temp", r"C:\Temp"] } else { ["/tmp", "/var/tmp"] };

/// Where programs keep a user's data. `variable` gives the folder that a variable names.
pub fn user_data(
    home: Option<PathBuf>,
    variable: impl Fn(&str) -> Option<PathBuf>,
) -> Option<PathBuf> {
    if cfg!(windows) {
        variable("APPDATA")
    } else if cfg!(target_os = "macos") {
        Some(home?.join("Library/Application Support"))
    } else {
        variable("XDG_DATA_HOME").or_else(|| Some(home?.join(".local/share")))
    }
}
