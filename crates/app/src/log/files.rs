//! The log's folder, which every Skillmark process writes to.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_platform::modes::{create_private_folder, open_private};
use skillmark_skill::limits::MIB;
use tracing_appender::rolling::{RollingFileAppender, Rotation};
use tracing_subscriber::fmt::MakeWriter;

const PREFIX: &str = "skillmark";
const EXTENSION: &str = "log";
const MOST_FILES: usize = 8;
const LARGEST_FILE: u64 = MIB;

pub struct Files {
    pub folder: PathBuf,
}

impl Files {
    pub fn of(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("logs") }
    }

    pub fn oldest_first(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.is_file() && file.extension().is_some_and(|it| it == EXTENSION));
        files.sort();
        files
    }

    /// Lines are few, so each opens the log anew: another process may have rotated it meanwhile.
    fn append(&self, line: &[u8]) -> io::Result<()> {
        create_private_folder(&self.folder)?;
        let lock = open_private(&self.folder.join("lock"))?;
        lock.lock()?;

        // The appender rotates by date alone, and would make the file readable by all.
        let now = Timestamp::now();
        let today = self.folder.join(format!("{PREFIX}.{}.{EXTENSION}", now.strftime("%F")));
        if today.metadata().is_ok_and(|file| file.len() + line.len() as u64 > LARGEST_FILE) {
            let time = now.strftime("%H%M%S%6f");
            fs::rename(&today, today.with_extension(format!("{time}.{EXTENSION}")))?;
        }
        open_private(&today)?;

        let appender = RollingFileAppender::builder()
            .rotation(Rotation::DAILY)
            .filename_prefix(PREFIX)
            .filename_suffix(EXTENSION)
            // It leaves room for a file that it expects to make.
            .max_log_files(MOST_FILES + 1);
        appender.build(&self.folder).map_err(io::Error::other)?.write_all(line)
    }
}

impl<'a> MakeWriter<'a> for Files {
    type Writer = &'a Self;

    fn make_writer(&'a self) -> &'a Self {
        self
    }
}

impl Write for &Files {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.append(line).map(|()| line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_is_bounded_in_files_and_in_size_and_keeps_its_end() {
        let data = tempfile::tempdir().unwrap();
        let files = Files::of(data.path());
        create_private_folder(&files.folder).unwrap();
        let old = files.folder.join("skillmark.2001-01-01.log");
        fs::write(&old, "Long ago\n").unwrap();

        let filler = "-".repeat(LARGEST_FILE as usize / 3);
        (0..30).for_each(|n| files.append(format!("{n}{filler}\n").as_bytes()).unwrap());
        let kept = files.oldest_first();
        assert!(kept.len() == MOST_FILES && !old.exists(), "{kept:?}");
        assert!(kept.iter().all(|file| file.metadata().unwrap().len() <= LARGEST_FILE));
        let text: String = kept.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        let numbers: Vec<u32> =
            text.lines().map(|it| it.trim_matches('-').parse().unwrap()).collect();
        assert_eq!(numbers, Vec::from_iter(numbers[0]..30));
    }
}
