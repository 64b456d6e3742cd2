//! The command line, of this process or of a second launch that hands over to it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use skillmark_app::{Language, inert_line, tr};
use tauri::AppHandle;

use crate::{navigation, tray, window};

pub const HIDDEN: &str = "--hidden";

/// At login, the panel that hosts the tray may start after Skillmark.
const TRAY_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub enum Request {
    Launch(Launch),
    Print(String),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Launch {
    pub folder: Option<PathBuf>,
    pub hidden: bool,
    /// An app that is running already keeps its own.
    pub language: Option<Language>,
}

pub fn parse(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Request, String> {
    let mut launch = Launch::default();
    let mut arguments = arguments.into_iter().map(Into::<OsString>::into);
    while let Some(argument) = arguments.next() {
        match argument.to_string_lossy().as_ref() {
            HIDDEN => launch.hidden = true,
            "--lang" => {
                let tag = arguments.next().ok_or_else(|| tr!("desktop-needs-language"))?;
                launch.language = Some(tag.to_string_lossy().parse()?);
            }
            text if let Some(tag) = text.strip_prefix("--lang=") => {
                launch.language = Some(tag.parse()?)
            }
            "-h" | "--help" => return Ok(Request::Print(tr!("desktop-usage"))),
            "-V" | "--version" => {
                let version = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));
                return Ok(Request::Print(version.to_owned()));
            }
            text if text.starts_with('-') || launch.folder.is_some() => {
                return Err(tr!("desktop-unexpected-argument", argument = inert_line(text)));
            }
            _ => launch.folder = Some(PathBuf::from(&argument)),
        }
    }
    Ok(Request::Launch(launch))
}

impl Launch {
    pub fn perform(self, handle: &AppHandle) {
        let handle = handle.clone();
        thread::spawn(move || match self.folder {
            Some(folder) => navigation::add_and_show(&handle, &[folder]),
            None if self.hidden && tray::appears_within(&handle, TRAY_PATIENCE) => {}
            None => window::show(&handle),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_and_the_flag_come_in_any_order() {
        let expected = Request::Launch(Launch {
            folder: Some("my skills".into()),
            hidden: true,
            language: None,
        });
        assert_eq!(parse(["my skills", "--hidden"]).unwrap(), expected);
        assert_eq!(parse(["--hidden", "my skills"]).unwrap(), expected);
    }

    #[test]
    fn a_language_is_one_of_ours() {
        let language = Some(Language::Japanese);
        let expected = Request::Launch(Launch { language, ..Launch::default() });
        assert_eq!(parse(["--lang", "ja"]).unwrap(), expected);
        assert_eq!(parse(["--lang=ja"]).unwrap(), expected);
        assert!(parse(["--lang", "fr"]).unwrap_err().ends_with("Choose from en, zh, ja."));
        assert!(parse(["--lang"]).unwrap_err().starts_with("--lang needs"));
    }

    #[test]
    fn an_unknown_option_or_a_second_folder_is_named() {
        assert_eq!(parse(["--hiden"]).unwrap_err(), "Unexpected argument: --hiden");
        assert_eq!(parse(["one", "two"]).unwrap_err(), "Unexpected argument: two");
    }
}
