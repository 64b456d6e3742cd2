//! Files that a task starts with.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_platform::modes::is_executable;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::text::read_bytes;
use skillmark_skill::{hash, paths};

use crate::PackedFile;

/// At the top of a workspace, these would give an agent other skills, hooks or permissions.
const AGENT_SETTINGS: &[&str] = &[
    ".agents",
    ".claude",
    ".codebuddy",
    ".codewhale",
    ".codex",
    ".gemini",
    ".git",
    ".mcp.json",
    ".opencode",
    "opencode.json",
    "opencode.jsonc",
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub path: String,
    base64: String,
    is_executable: bool,
}

impl Fixture {
    /// Reads `source`, which must really lie in `root`, to be placed at `path`.
    pub fn read(root: &Path, source: &Path, path: &str) -> Result<Self, String> {
        let path = place(path)?;
        let bytes = read_inside(root, source)
            .map_err(|cause| tr!("fixture-unreadable", path = &path, cause = cause))?;
        Ok(Self {
            path,
            base64: BASE64_STANDARD.encode(bytes),
            is_executable: source.metadata().is_ok_and(|it| is_executable(&it)),
        })
    }

    pub fn hash(&self) -> String {
        hash::parts([&self.path, &self.base64])
    }

    pub fn packed(&self) -> Result<PackedFile, String> {
        let bytes = BASE64_STANDARD.decode(&self.base64).map_err(|error| {
            tr!("fixture-unreadable", path = &self.path, cause = error.to_string())
        })?;
        Ok(PackedFile {
            path: place(&self.path)?,
            bytes: bytes.into(),
            is_executable: self.is_executable,
        })
    }
}

/// Where in a workspace a file with this path goes.
pub(crate) fn place(written: &str) -> Result<String, String> {
    let path = paths::confine(written).filter(|path| !path.is_empty());
    let path = path.ok_or_else(|| tr!("fixture-escapes", path = written))?;
    let top = path.split('/').next().unwrap_or_default().to_lowercase();
    if AGENT_SETTINGS.contains(&top.as_str()) {
        return Err(tr!("fixture-configures-agent", path = written));
    }
    Ok(path)
}

/// A link out of `root` could send any of the user's files to a model.
pub(crate) fn read_inside(root: &Path, file: &Path) -> Result<Vec<u8>, String> {
    let real = |path| paths::real(path).map_err(|error| error.to_string());
    let file = real(file)?;
    if !file.starts_with(real(root)?) {
        return Err(tr!("fixture-links-out"));
    }
    read_bytes(&file, TEXT_FILE_BYTES).map_err(|error| error.to_string())
}
