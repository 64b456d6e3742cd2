//! A folder's files in memory, byte for byte: one version of a skill.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use skillmark_messages::tr;
use skillmark_platform::modes;

use crate::limits::{MIB, TREE_BYTES};
use crate::listing::{Gap, Listing};
use crate::text::{Text, read_bytes};
use crate::{hash, paths};

/// By relative path, with `/` separators.
pub type Tree = BTreeMap<String, TreeFile>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TreeFile {
    pub bytes: Arc<[u8]>,
    pub is_executable: bool,
}

impl TreeFile {
    pub fn plain(bytes: impl AsRef<[u8]>) -> Self {
        Self { bytes: bytes.as_ref().into(), is_executable: false }
    }

    pub fn sha256(&self) -> String {
        hash::bytes(&self.bytes)
    }

    pub fn decode(&self) -> Text {
        Text::decode(self.bytes.to_vec())
    }
}

/// Changes with any file's path, bytes or execute bit.
pub fn digest(tree: &Tree) -> String {
    hash::parts(tree.iter().flat_map(|(path, file)| {
        [path.as_bytes(), &file.bytes[..], if file.is_executable { b"x" } else { b"-" }]
    }))
}

/// Every file of `dir` but tool folders and junk, or else a sentence that says which one could not
/// be had. A link is read as its target, which must lie inside `boundary` if there is one.
pub fn read(dir: &Path, boundary: Option<&Path>) -> Result<Tree, String> {
    let failed = |path: &Path, cause: String| {
        tr!("tree-unreadable", path = path.display().to_string(), cause = cause)
    };
    let real = |path| paths::real(path).map_err(|error| failed(path, error.to_string()));
    let listing = Listing::of(dir);
    if let Some(boundary) = boundary {
        let (boundary, itself) = (real(boundary)?, (String::new(), real(dir)?));
        let mut targets = listing.outside_links.iter().chain([&itself]);
        if let Some((path, target)) = targets.find(|(_, target)| !target.starts_with(&boundary)) {
            let cause = tr!("tree-link-outside", target = target.display().to_string());
            return Err(failed(&dir.join(path), cause));
        }
    }
    if let Some(Gap { path, message, .. }) = listing.gaps.first() {
        return Err(failed(&dir.join(path), message.clone()));
    }
    if listing.files.iter().map(|file| file.size).sum::<u64>() > TREE_BYTES {
        return Err(failed(dir, tr!("tree-too-large", limit = TREE_BYTES / MIB)));
    }
    let files = listing.files.into_iter().map(|file| {
        if file.on_disk.strip_prefix(dir).is_ok_and(|name| name.to_str().is_none()) {
            return Err(failed(&file.on_disk, tr!("tree-name-not-unicode")));
        }
        let bytes = read_bytes(&file.on_disk, TREE_BYTES);
        let bytes = bytes.map_err(|error| failed(&file.on_disk, error.to_string()))?;
        Ok((file.path, TreeFile { bytes: bytes.into(), is_executable: file.is_executable }))
    });
    files.collect()
}

/// Lays `tree` out in a folder of Skillmark's own. A user's folders take a change set.
pub fn write_scratch(tree: &Tree, dir: &Path) -> io::Result<()> {
    fs::create_dir_all(dir)?;
    for (path, file) in tree {
        let path = dir.join(paths::confine(path).ok_or(io::ErrorKind::InvalidFilename)?);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&path, &file.bytes)?;
        if file.is_executable {
            modes::make_executable(&path)?;
        }
    }
    Ok(())
}
