//! Many objects in one file, since making a file costs more than filling it.
//!
//! A pack starts with a line for each object, sorted by hash: the hash, an offset and a length.
//! The lines are of one width, so one is found by bisection. The objects follow.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::disk;

pub(super) const EXTENSION: &str = "pack";
const LINE: u64 = 64 + 1 + 16 + 1 + 16 + 1;

pub(super) struct Pack {
    file: File,
    count: u64,
}

pub(super) struct Packed {
    pub hash: String,
    offset: u64,
    length: u64,
}

impl Pack {
    /// It is named after what it holds, so the same objects make the same file.
    pub fn write(folder: &Path, objects: &BTreeMap<&str, &[u8]>) -> io::Result<()> {
        let (mut index, mut offset) = (Vec::new(), objects.len() as u64 * LINE);
        for (hash, bytes) in objects {
            writeln!(index, "{hash} {offset:016x} {:016x}", bytes.len())?;
            offset += bytes.len() as u64;
        }
        let path = folder.join(disk::sha256(&index)).with_extension(EXTENSION);
        disk::fill_private(&path, |file| {
            let mut file = BufWriter::with_capacity(1 << 18, file);
            file.write_all(&index)?;
            objects.values().try_for_each(|bytes| file.write_all(bytes))?;
            file.flush()
        })
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        let mut pack = Self { file: File::open(path)?, count: 0 };
        // The first object starts where the lines end.
        pack.count = pack.line(0)?.offset / LINE;
        Ok(pack)
    }

    pub fn get(&self, hash: &str) -> io::Result<Option<Vec<u8>>> {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            let object = self.line(middle)?;
            match object.hash.as_str().cmp(hash) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return self.bytes(&object).map(Some),
            }
        }
        Ok(None)
    }

    pub fn objects(&self) -> io::Result<Vec<Packed>> {
        (0..self.count).map(|number| self.line(number)).collect()
    }

    /// Unchecked: a damaged pack gives other bytes.
    pub fn bytes(&self, object: &Packed) -> io::Result<Vec<u8>> {
        self.read(object.offset, object.length)
    }

    fn line(&self, number: u64) -> io::Result<Packed> {
        let line = self.read(number * LINE, LINE)?;
        let parse = || {
            let mut fields = str::from_utf8(&line).ok()?.split_ascii_whitespace();
            let hash = fields.next().filter(|hash| disk::is_sha256(hash))?.to_owned();
            let mut number = || u64::from_str_radix(fields.next()?, 16).ok();
            Some(Packed { hash, offset: number()?, length: number()? })
        };
        parse().ok_or(io::ErrorKind::InvalidData.into())
    }

    fn read(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (&self.file, Vec::new());
        file.seek(SeekFrom::Start(offset))?;
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
