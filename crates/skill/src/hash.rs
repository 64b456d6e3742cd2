//! The one hasher: SHA-256 in lowercase hex, for writers and checkers of results alike.

use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::text::{is_binary, open_regular, utf16_order};

pub fn bytes(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// A hash of several values, in which no two different lists run together.
pub fn parts<Part: AsRef<[u8]>>(parts: impl IntoIterator<Item = Part>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_be_bytes());
        hasher.update(part);
    }
    hex::encode(hasher.finalize())
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileHash {
    /// Of the raw bytes.
    pub sha256: String,
    /// With each CRLF as LF. For a binary file, the same as `sha256`.
    pub sha256_lf: String,
}

impl FileHash {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut hasher = FileHasher::default();
        hasher.update(bytes);
        hasher.finish()
    }
}

/// Hashes a regular file of any size.
pub fn file(path: &Path) -> io::Result<FileHash> {
    const CHUNK: u64 = 256 * 1024;
    let mut file = open_regular(path)?;
    let mut hasher = FileHasher::default();
    let mut chunk = Vec::with_capacity(16 * 1024);
    while file.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
        hasher.update(&chunk);
        chunk.clear();
    }
    Ok(hasher.finish())
}

/// A folder's hash: its children's names, in JavaScript's string order, joined by LF.
pub fn names(mut names: Vec<String>) -> String {
    names.sort_by(|a, b| utf16_order(a, b));
    bytes(names.join("\n"))
}

#[derive(Default)]
struct FileHasher {
    raw: Sha256,
    /// Forked from `raw` at the first CR, so that most files are hashed once.
    lf: Option<Sha256>,
    binary: Option<bool>,
    /// The last chunk ended in a CR, whose LF may open the next.
    held_cr: bool,
}

impl FileHasher {
    fn update(&mut self, chunk: &[u8]) {
        let binary = *self.binary.get_or_insert_with(|| is_binary(chunk));
        if !binary && (self.lf.is_some() || memchr::memchr(b'\r', chunk).is_some()) {
            let lf = self.lf.get_or_insert_with(|| self.raw.clone());
            for (index, piece) in chunk.split(|&byte| byte == b'\r').enumerate() {
                if index > 0 && std::mem::replace(&mut self.held_cr, true) {
                    lf.update(b"\r");
                }
                if let Some(&first) = piece.first() {
                    if std::mem::take(&mut self.held_cr) && first != b'\n' {
                        lf.update(b"\r");
                    }
                    lf.update(piece);
                }
            }
        }
        self.raw.update(chunk);
    }

    fn finish(self) -> FileHash {
        let sha256 = hex::encode(self.raw.finalize());
        let tail: &[u8] = if self.held_cr { b"\r" } else { b"" };
        let lf = self.lf.map(|lf| hex::encode(lf.chain_update(tail).finalize()));
        FileHash { sha256_lf: lf.unwrap_or_else(|| sha256.clone()), sha256 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_normalised_wherever_a_chunk_ends() {
        let saved = b"a\r\nb\r\r\nc\rd\r";
        for cut in 1..saved.len() {
            let mut hasher = FileHasher::default();
            hasher.update(&saved[..cut]);
            hasher.update(&saved[cut..]);
            let expected = FileHash { sha256: bytes(saved), sha256_lf: bytes("a\nb\r\nc\rd\r") };
            assert_eq!(hasher.finish(), expected, "cut at {cut}");
        }
    }

    #[test]
    fn a_binary_file_is_never_normalised() {
        let hash = FileHash::of_bytes(b"\x89PNG\r\n\x1a\n\0\0");
        assert_eq!(hash.sha256_lf, hash.sha256);
    }

    #[test]
    fn names_sort_by_utf16_unit() {
        assert_eq!(names(vec!["Ａ.md".into(), "🍵.md".into()]), bytes("🍵.md\nＡ.md"));
    }
}
