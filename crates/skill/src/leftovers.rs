//! Files that a listing passes over, and that the skill names all the same.

use std::borrow::Cow;
use std::collections::BTreeSet;

use skillmark_messages::tr;

use crate::limits::{TEXT_FILE_BYTES, TEXT_IN_SKILL_BYTES};
use crate::listing::{Gap, GapKind};
use crate::text::read_bytes;
use crate::{Skill, paths, subpath};

/// A checkout makes these, so a skill cannot ship anything in them.
const VERSION_CONTROL: [&str; 4] = [".git", ".hg", ".svn", ".jj"];

impl Skill {
    /// With each file that its text names, such as `node_modules/setup.sh` or `setup.sh~`: an
    /// agent would run those too. Reads the disk only if there is one.
    pub fn with_named_leftovers(&self) -> Cow<'_, Self> {
        let mut skill = Cow::Borrowed(self);
        let mut budget = TEXT_IN_SKILL_BYTES;
        for path in self.named_leftovers() {
            let on_disk = self.dir.join(&path);
            // A virtual environment's `python` is a link to the system's.
            let is_own = paths::real(&on_disk).is_ok_and(|real| {
                real.is_file() && paths::real(&self.dir).is_ok_and(|dir| real.starts_with(dir))
            });
            if !is_own || self.file(&path).is_some() {
                continue;
            }
            match read_bytes(&on_disk, TEXT_FILE_BYTES.min(budget)) {
                Ok(bytes) => {
                    budget = budget.saturating_sub(bytes.len() as u64);
                    skill.to_mut().assume_file(&path, bytes);
                }
                Err(error) => {
                    let message = tr!("cannot-read", cause = error.to_string());
                    skill.to_mut().gaps.push(Gap { path, kind: GapKind::Unreadable, message });
                }
            }
        }
        skill
    }

    fn named_leftovers(&self) -> BTreeSet<String> {
        let is_in_path = |c: char| c.is_alphanumeric() || "/\\._-~@+#".contains(c);
        let mut named = BTreeSet::new();
        for skipped in &self.skipped {
            let name = subpath::file_name(skipped);
            if VERSION_CONTROL.contains(&name) {
                continue;
            }
            // Such a list names a file in order to leave it out.
            let files = self.files.iter().filter(|file| !file.path.ends_with("ignore"));
            for text in files.filter_map(|file| file.text()) {
                let mut end = 0;
                for (at, _) in text.match_indices(name) {
                    if at < end {
                        continue;
                    }
                    let after = &text[at + name.len()..];
                    let below = after.split(|c| !is_in_path(c)).next().unwrap_or_default();
                    end = at + name.len() + below.len();
                    let below = below.trim_end_matches('.');
                    named.extend(paths::confine(&format!("{skipped}{below}")));
                }
            }
        }
        named
    }
}
