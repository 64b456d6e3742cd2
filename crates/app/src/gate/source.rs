//! The lines that findings point at. They are read only for a report that shows them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillmark_skill::paths;
use skillmark_skill::text::Text;

/// For one skill, with each file read once.
pub struct SourceLines {
    dir: PathBuf,
    files: HashMap<String, Vec<String>>,
}

impl SourceLines {
    pub fn of(skill_dir: impl AsRef<Path>) -> Self {
        Self { dir: skill_dir.as_ref().to_owned(), files: HashMap::new() }
    }

    /// Without its indent.
    pub fn get(&mut self, file: &str, line: u32) -> Option<&str> {
        self.whole(file, line).map(str::trim)
    }

    /// `None` for a file that lies outside the skill: a link must not put a key in a public log.
    pub(super) fn whole(&mut self, file: &str, line: u32) -> Option<&str> {
        let read = || {
            let path = paths::real(&self.dir.join(file)).ok()?;
            let is_inside = path.starts_with(paths::real(&self.dir).ok()?);
            let text = is_inside.then(|| Text::read(&path))?.ok()?.value;
            (!text.contains('\0')).then(|| text.lines().map(str::to_owned).collect())
        };
        let lines = self.files.entry(file.to_owned()).or_insert_with(|| read().unwrap_or_default());
        lines.get((line as usize).checked_sub(1)?).map(String::as_str)
    }
}
