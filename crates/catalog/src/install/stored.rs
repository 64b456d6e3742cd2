//! What records and locks have in common: versioned JSON that names files.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

use crate::{Error, Result};

pub const FORMAT: u64 = 1;

/// `None` only if there is no file. `hint` says what to do about a broken one.
pub fn read_json<T: DeserializeOwned>(path: &Path, hint: impl Fn() -> String) -> Result<Option<T>> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }
    let text = match Text::read(path) {
        Ok(text) => text.value,
        Err(error) if paths::is_absent(&error) => return Ok(None),
        Err(error) => return Err(Error::reading(path, &error)),
    };
    let shown = || path.display().to_string();
    let broken = |error: serde_json::Error| {
        Error::invalid(tr!("data-broken", path = shown(), cause = error.to_string()))
            .with_hint(hint())
    };
    if serde_json::from_str::<Versioned>(&text).map_err(broken)?.format > FORMAT {
        let error = Error::invalid(tr!("data-newer", path = shown()));
        return Err(error.with_hint(tr!("data-newer-hint")));
    }
    serde_json::from_str(&text).map(Some).map_err(broken)
}

pub fn to_json(value: &impl Serialize, path: &Path) -> Result<String> {
    let json = serde_json::to_string_pretty(value);
    Ok(json.map_err(|error| Error::writing(path, &error.into()))? + "\n")
}

/// For a file that names a path which no install could have written there.
pub fn names_stray_path(file: &Path, stray: &str) -> Error {
    Error::invalid(tr!("install-stray-path", path = file.display().to_string(), stray = stray))
}

/// Relative, inside its root, and spelled the one way.
pub fn is_plain_path(path: &str) -> bool {
    let is_a_name = |part: &str| !matches!(part, "" | "." | "..");
    paths::confine(path).is_some() && path.split('/').all(is_a_name)
}

/// One visible name.
pub fn is_folder_name(name: &str) -> bool {
    is_plain_path(name) && !name.starts_with('.') && !name.contains(['/', '\\', '\0'])
}
