//! The two ways in which `npx skills` names a version of a source's folder.

use std::fs;
use std::path::Path;

use skillmark_skill::{hash, paths};
use walkdir::WalkDir;

use crate::sources::{Cache, Offer};
use crate::{Error, Result};

/// How JavaScript's `localeCompare` orders ASCII, in English. Capitals differ only in a tie.
const ORDER: &str = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
const SKIPPED_FOLDERS: [&str; 2] = [".git", "node_modules"];

/// SHA-256 over each file's path and then its bytes.
///
/// `files` are a source folder's regular files, junk included and links left out.
pub fn of_files<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> String {
    let is_counted = |path: &str| !path.rsplit('/').skip(1).any(|it| SKIPPED_FOLDERS.contains(&it));
    let mut files: Vec<_> = files.filter(|(path, _)| is_counted(path)).collect();
    files.sort_by_cached_key(|(path, _)| collation_key(path));
    let parts: Vec<&[u8]> =
        files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]).collect();
    hash::bytes(parts.concat())
}

pub fn of_folder(folder: &Path) -> Result<String> {
    let is_skipped = |entry: &walkdir::DirEntry| {
        entry.file_type().is_dir() && SKIPPED_FOLDERS.iter().any(|name| entry.file_name() == *name)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|it| !is_skipped(it)) {
        let entry = entry.map_err(|error| Error::reading(folder, &error.into()))?;
        if entry.file_type().is_file() {
            let bytes = fs::read(entry.path()).map_err(|it| Error::reading(entry.path(), &it))?;
            files.extend(paths::relative(entry.path(), folder).map(|path| (path, bytes)));
        }
    }
    Ok(of_files(files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))))
}

/// For a user's skill from GitHub, the lock has the folder's git object in place of that hash.
pub fn is_tree_id(hash: &str) -> bool {
    hash.len() == 40
}

/// `None` if the source is no repository, or had no such folder at `commit`.
pub fn tree_id(cache: &Cache, offer: &Offer, commit: &str) -> Result<Option<String>> {
    let address = &offer.checkout.address;
    if address.url().is_none() {
        return Ok(None);
    }
    cache.mirror(address)?.object_id(&format!("{commit}:{}", offer.path))
}

/// Beyond ASCII it goes by code point, which may differ from JavaScript and then matches no lock.
fn collation_key(path: &str) -> (Vec<usize>, Vec<bool>) {
    let weight =
        |it: char| ORDER.find(it.to_ascii_lowercase()).unwrap_or(ORDER.len() + it as usize);
    path.chars().map(|it| (weight(it), it.is_ascii_uppercase())).unzip()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected value is what `skills` 1.5.18 wrote into `skills-lock.json` for these files.
    #[test]
    fn it_is_the_hash_that_the_other_tool_writes() {
        let skill = "---\nname: brew\ndescription: Steeps tea.\n---\n";
        let names = [
            "LICENSE.txt",
            "_a.md",
            "a-b.md",
            "a.md",
            "a/B.md",
            "a/b.md",
            "a_b.md",
            "scripts/10.sh",
            "scripts/9.sh",
            "茶.md",
            ".hidden",
            "metadata.json",
            "node_modules/x.js",
        ];
        let files = names.map(|name| (name, name.as_bytes())).into_iter();
        assert_eq!(
            of_files(files.chain([("SKILL.md", skill.as_bytes())])),
            "de20e6eb2b3adb17da193fe60ef80d35a83525dc5e3fc5924d683237605a2c0e"
        );
    }
}
