//! Skills that a person names, where a folder would do as well.

use std::path::PathBuf;

use skillmark_messages::Join;

use crate::views::ErrorCode;
use crate::{App, Result, tr};

const MOST_SUGGESTED: usize = 5;

impl App {
    /// Puts the installed skill's folder in the place of each bare name that is no file here.
    pub fn folders_for_names(&self, arguments: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let folder = |argument: &PathBuf| {
            if argument.file_name() != Some(argument.as_os_str()) || argument.exists() {
                return Ok(argument.clone());
            }
            match self.locate(argument) {
                Err(error) if error.code == ErrorCode::NotFound => Ok(argument.clone()),
                located => self.folder_of(&located?),
            }
        };
        arguments.iter().map(folder).collect()
    }
}

/// Those of `names` that hold what was typed, or differ from it by a slip.
pub(crate) fn like<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let typed = typed.to_lowercase();
    let is_like = |name: &&str| {
        name.contains(&typed)
            || similar::TextDiff::from_chars(*name, typed.as_str()).ratio() >= 0.75
    };
    names.filter(is_like).map(str::to_owned).collect()
}

/// `None` without any.
pub(crate) fn suggestion(similar: &[String]) -> Option<String> {
    let names = &similar[..similar.len().min(MOST_SUGGESTED)];
    (!names.is_empty()).then(|| tr!("source-name-similar", names = names.join_items()))
}
