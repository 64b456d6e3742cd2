//! `.zip` and `.skill` files: reading one into the cache, and writing a skill as one.

use std::io::{self, BufReader, Cursor, Write};
use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_skill::tree::Tree;
use skillmark_skill::{paths, text};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::unpack::{Unpacking, check_size};
use crate::{Error, Result};

/// Returns the source's root.
pub(super) fn unpack(file: &Path, destination: &Path, name: &str) -> Result<PathBuf> {
    let shown = file.display().to_string();
    let broken = |error: zip::result::ZipError| {
        Error::invalid(tr!("source-bad-archive", path = &shown, cause = error.to_string()))
    };
    let opened = text::open_regular(file).map_err(|error| Error::reading(file, &error))?;
    let mut archive = ZipArchive::new(BufReader::new(opened)).map_err(broken)?;

    let (mut names, mut sizes) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(broken)?;
        let written = entry.name().map_err(broken)?;
        let path = paths::confine(&written).ok_or_else(|| {
            Error::refused(tr!("source-archive-escapes", path = &shown, entry = &*written))
        })?;
        let is_folder = path.is_empty() || written.ends_with(['/', '\\']);
        names.extend((!is_folder).then(|| (index, PathBuf::from(path))));
        sizes.push(entry.size());
    }
    check_size(sizes.into_iter())?;

    let mut unpacking = Unpacking::beside(destination)?;
    for (index, path) in names {
        let mut entry = archive.by_index(index).map_err(broken)?;
        if entry.is_symlink() {
            unpacking.link(&path, &mut entry)?;
        } else {
            let is_executable = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            unpacking.file(&path, &mut entry, is_executable)?;
        }
    }
    unpacking.finish_unwrapped(destination, name)
}

/// `files` in one folder called `name`. The same files always give the same bytes.
pub fn zip_of(name: &str, files: &Tree) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, file) in files {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .unix_permissions(if file.is_executable { 0o755 } else { 0o644 });
        archive.start_file(format!("{name}/{path}"), options)?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
