//! A JSON file of the user's with a format version. One that cannot be read is never overwritten.

use std::fs::File;
use std::marker::PhantomData;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_platform::modes::create_private_folder;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

use crate::{Error, Result, shown, tr};

const FORMAT: u64 = 1;

pub struct DataFile<T> {
    pub path: PathBuf,
    contents: PhantomData<fn() -> T>,
}

#[derive(Default, Serialize, Deserialize)]
struct Versioned<T> {
    #[serde(default)]
    format: u64,
    #[serde(flatten)]
    contents: T,
    /// What a later release wrote and this one does not know.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl<T: Default + Serialize + DeserializeOwned> DataFile<T> {
    pub fn new(path: PathBuf) -> Self {
        Self { path, contents: PhantomData }
    }

    /// A missing file reads as the default.
    pub fn read(&self) -> Result<T> {
        Ok(self.read_versioned()?.contents)
    }

    /// For readers that carry on past a broken file; [`crate::App::warnings`] reports it.
    pub fn read_or_default(&self) -> T {
        self.read().unwrap_or_default()
    }

    /// Reads, changes and writes under a lock that every Skillmark process respects.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        let writing = |error| Error::writing(&self.path, &error);
        create_private_folder(self.path.parent().unwrap_or(&self.path)).map_err(writing)?;
        let lock = File::create(self.path.with_extension("lock")).map_err(writing)?;
        lock.lock().map_err(writing)?;

        let mut file = self.read_versioned()?;
        let outcome = change(&mut file.contents)?;
        file.format = FORMAT;
        let json =
            serde_json::to_string_pretty(&file).map_err(|error| writing(error.into()))? + "\n";
        skillmark_changes::write_private(&self.path, json.as_bytes()).map_err(writing)?;
        Ok(outcome)
    }

    fn read_versioned(&self) -> Result<Versioned<T>> {
        let text = match Text::read(&self.path) {
            Ok(text) => text.value,
            Err(e) if paths::is_absent(&e) => {
                return Ok(Versioned::default());
            }
            Err(error) => return Err(Error::reading(&self.path, &error)),
        };
        let path = shown(&self.path);
        let broken = |error: serde_json::Error| {
            let error = Error::invalid(tr!("data-broken", path = &path, cause = error.to_string()));
            error.with_hint(tr!("data-broken-hint"))
        };
        let format = serde_json::from_str::<Value>(&text).map_err(broken)?["format"].as_u64();
        if format.is_some_and(|format| format > FORMAT) {
            return Err(
                Error::invalid(tr!("data-newer", path = &path)).with_hint(tr!("data-newer-hint"))
            );
        }
        // Flattened fields are buffered and lose their position; read alone, they name their line.
        let located = |error| serde_json::from_str::<T>(&text).err().unwrap_or(error);
        serde_json::from_str(&text).map_err(located).map_err(broken)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::DataFile;
    use crate::data::Settings;

    #[test]
    fn a_first_setting_makes_a_folder_that_others_cannot_read() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("skillmark");
        DataFile::<Settings>::new(folder.join("settings.json")).update(|_| Ok(())).unwrap();
        assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}
