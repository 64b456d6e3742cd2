use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use skillmark_platform::{folders, names};

/// A snapshot of the process's variables. Nothing else reads them, so a test can supply its own.
#[derive(Debug, Clone, Default)]
pub struct Environment {
    variables: HashMap<OsString, OsString>,
}

impl Environment {
    pub fn current() -> Self {
        let variables = std::env::vars_os().map(|(name, value)| (names::variable(name), value));
        Self { variables: variables.collect() }
    }

    pub fn with(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.insert(names::variable(name), value.into());
        self
    }

    /// An empty variable counts as unset.
    pub fn get(&self, name: &str) -> Option<&OsStr> {
        let value = self.variables.get(&names::variable(name));
        value.map(OsString::as_os_str).filter(|value| !value.is_empty())
    }

    pub fn variables(&self) -> impl Iterator<Item = (&OsStr, &OsStr)> {
        self.variables.iter().map(|(name, value)| (name.as_os_str(), value.as_os_str()))
    }

    /// A variable that names a folder, made absolute.
    pub fn folder(&self, name: &str) -> Option<PathBuf> {
        self.expand(Path::new(self.get(name)?))
    }

    /// `path` made absolute, with a leading `~` as the home folder.
    pub fn expand(&self, path: &Path) -> Option<PathBuf> {
        match path.strip_prefix("~") {
            Ok(rest) => crate::paths::absolute(&self.home()?.join(rest)).ok(),
            Err(_) => crate::paths::absolute(path).ok(),
        }
    }

    /// With no variable there is no home: a cleared environment must not lead to the real one.
    pub fn home(&self) -> Option<PathBuf> {
        crate::paths::absolute(Path::new(self.get(folders::HOME_VARIABLE)?)).ok()
    }

    pub fn config_home(&self) -> Option<PathBuf> {
        self.folder("XDG_CONFIG_HOME").or_else(|| Some(self.home()?.join(".config")))
    }
}
