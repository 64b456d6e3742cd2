//! What a catalog puts outside a skill's folder. In a shared file, only our key or block changes.

mod destinations;
mod layout;
mod shared;
mod wishes;

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::Value;
use skillmark_changes::{ChangeSet, Key};
use skillmark_messages::tr;
use skillmark_skill::hash;
use skillmark_skill::tree::TreeFile;

use super::{Extra, ExtraPart, FileMark, Installation};
use crate::Result;
pub(crate) use layout::in_own_folder;
pub use layout::{arranged, has_extras, missing_file};
use shared::SharedFiles;
pub use wishes::Wishes;

/// One extra as the catalog would have it.
#[derive(Debug, Clone, PartialEq)]
pub struct Wish {
    pub agent: String,
    pub root: PathBuf,
    pub file: String,
    pub content: Wished,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Wished {
    File(TreeFile),
    Key { key: Key, value: Value },
    Block(String),
    RemoveScript { folder: String },
}

/// A catalog's bash script. It runs only after a person has seen it.
#[derive(Debug, Clone, PartialEq)]
pub struct Script {
    pub path: PathBuf,
    /// Where it is run.
    pub folder: PathBuf,
    pub bytes: Vec<u8>,
}

/// The extras of one change set, which may serve many skills.
pub struct Extras {
    files: SharedFiles,
    /// How many recorded extras stand for each thing. Two skills may ask for the same server.
    holders: HashMap<Slot, usize>,
    trusts_what_matches: bool,
}

/// A file, and the part of it.
type Slot = (PathBuf, String);

/// How a recorded extra stands now.
#[derive(PartialEq)]
enum Standing {
    Gone,
    AsRecorded,
    Edited,
}

impl Extras {
    /// `recorded` is every installation there is.
    pub fn new(recorded: &[Installation]) -> Self {
        let mut holders = HashMap::new();
        for record in recorded {
            for extra in &record.extras {
                *holders.entry(extra.slot(&record.name)).or_default() += 1;
            }
        }
        let files = SharedFiles::new(recorded);
        Self { files, holders, trusts_what_matches: false }
    }

    /// For a lock's skills: an extra that came with the repository is ours, though unrecorded.
    pub fn trust_what_matches(&mut self) {
        self.trusts_what_matches = true;
    }

    /// Gives `record` these extras in place of those it has. What the user has changed, or had
    /// there before, stays; the sentences that come back say so.
    pub fn renew(
        &mut self,
        set: &mut ChangeSet,
        record: &mut Installation,
        wishes: &[Wish],
    ) -> Result<Vec<String>> {
        let name = record.name.clone();
        let wanted: Vec<_> = wishes.iter().map(Wish::recorded).collect();
        let (mut notes, mut edited) = (Vec::new(), Vec::new());
        for old in record.extras.extract_if(.., |old| !wanted.contains(old)).collect::<Vec<_>>() {
            if self.standing(&name, &old)? == Standing::Edited {
                notes.push(tr!("install-extra-edited", what = old.describe()));
                edited.push(old.slot(&name));
                record.extras.push(old);
            } else {
                self.take_away(set, &name, &old)?;
            }
        }
        let open = wishes.iter().filter(|it| !edited.contains(&it.recorded().slot(&name)));
        notes.extend(self.add(set, record, open)?);
        Ok(notes)
    }

    /// Adds those that `record` does not have yet, or has lost.
    pub fn add<'a>(
        &mut self,
        set: &mut ChangeSet,
        record: &mut Installation,
        wishes: impl IntoIterator<Item = &'a Wish>,
    ) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for wish in wishes {
            let (extra, name) = (wish.recorded(), &record.name);
            let (slot, is_recorded) = (extra.slot(name), record.extras.contains(&extra));
            let is_held = self.holders.get(&slot).is_some_and(|&count| count > 0);
            match self.standing(name, &extra)? {
                Standing::Gone => self.files.put(set, name, wish)?,
                _ if is_recorded => {}
                Standing::AsRecorded
                    if is_held || self.trusts_what_matches || extra.is_script() => {}
                // The user's own, which a removal must leave.
                Standing::AsRecorded => continue,
                Standing::Edited => {
                    notes.push(tr!("install-extra-taken", what = extra.describe()));
                    continue;
                }
            }
            if !is_recorded {
                *self.holders.entry(slot).or_default() += 1;
                record.made.extend(self.files.made_around(&extra));
                record.filled.extend(self.files.filled_in(&extra.path()));
                record.extras.push(extra);
            }
        }
        Ok(notes)
    }

    /// Takes away the extras of the agents that `is_leaving`. Returns the files in which that
    /// discards an edit.
    pub fn remove(
        &mut self,
        set: &mut ChangeSet,
        record: &mut Installation,
        is_leaving: impl Fn(&String) -> bool,
    ) -> Result<(Vec<Extra>, Vec<PathBuf>)> {
        let (mut removed, mut edits) = (Vec::new(), Vec::new());
        for extra in record.extras.extract_if(.., |extra| is_leaving(&extra.agent)) {
            let standing = self.standing(&record.name, &extra)?;
            if self.take_away(set, &record.name, &extra)? {
                edits.extend((standing == Standing::Edited).then(|| extra.path()));
                removed.push(extra);
            }
        }
        Ok((removed, edits))
    }

    /// False if there was nothing to take, or another skill still needs it.
    fn take_away(&mut self, set: &mut ChangeSet, name: &str, extra: &Extra) -> Result<bool> {
        let holders = self.holders.entry(extra.slot(name)).or_default();
        *holders = holders.saturating_sub(1);
        if *holders > 0 || extra.is_script() || self.standing(name, extra)? == Standing::Gone {
            return Ok(false);
        }
        self.files.take(set, name, extra).map(|()| true)
    }

    fn standing(&mut self, name: &str, extra: &Extra) -> Result<Standing> {
        let path = extra.path();
        let is_same = match &extra.what {
            ExtraPart::File(_) if path.is_symlink() => Some(false),
            ExtraPart::File(mark) => {
                self.files.bytes(&path)?.map(|it| hash::bytes(it) == mark.sha256)
            }
            ExtraPart::Key { key, value } => {
                self.files.value(&path, name, key)?.map(|it| it == *value)
            }
            ExtraPart::Block { sha256 } => {
                self.files.block(&path, name)?.map(|text| block_hash(&text) == *sha256)
            }
            ExtraPart::RemoveScript { .. } => Some(true),
        };
        Ok(is_same
            .map_or(Standing::Gone, |it| if it { Standing::AsRecorded } else { Standing::Edited }))
    }
}

impl Wish {
    pub fn recorded(&self) -> Extra {
        let what = match self.content.clone() {
            Wished::File(file) => ExtraPart::File(FileMark::of(&file)),
            Wished::Key { key, value } => ExtraPart::Key { key, value },
            Wished::Block(text) => ExtraPart::Block { sha256: block_hash(&text) },
            Wished::RemoveScript { folder } => ExtraPart::RemoveScript { folder },
        };
        Extra { agent: self.agent.clone(), root: self.root.clone(), file: self.file.clone(), what }
    }
}

impl Extra {
    pub fn path(&self) -> PathBuf {
        self.root.join(&self.file)
    }

    /// Such as "the MCP server tides in /work/.mcp.json".
    pub fn describe(&self) -> String {
        let path = self.path().display().to_string();
        match &self.what {
            ExtraPart::Key { key: Key::Field { path: names }, .. } => {
                tr!(
                    "install-the-server",
                    name = names.last().cloned().unwrap_or_default(),
                    path = path
                )
            }
            ExtraPart::Key { .. } => tr!("install-the-hook", path = path),
            ExtraPart::Block { .. } => tr!("install-the-block", path = path),
            ExtraPart::File(_) | ExtraPart::RemoveScript { .. } => path,
        }
    }

    /// As it is on disk now. `None` for any other extra, and for a script that is gone.
    pub fn script(&self) -> Result<Option<Script>> {
        let ExtraPart::RemoveScript { folder } = &self.what else { return Ok(None) };
        let (path, folder) = (self.path(), self.root.join(folder));
        let bytes = SharedFiles::default().bytes(&path)?.map(<[u8]>::to_vec);
        Ok(bytes.map(|bytes| Script { path, folder, bytes }))
    }

    fn is_script(&self) -> bool {
        matches!(self.what, ExtraPart::RemoveScript { .. })
    }

    fn slot(&self, name: &str) -> Slot {
        let part = match &self.what {
            ExtraPart::File(_) => String::new(),
            ExtraPart::Key { key: key @ Key::Field { .. }, .. } => key.to_string(),
            ExtraPart::Key { .. } | ExtraPart::Block { .. } => format!("of {name}"),
            ExtraPart::RemoveScript { .. } => format!("run for {name}"),
        };
        (self.path(), part)
    }
}

/// The same whatever line ends the shared file has, and with the blank line that the catalogs' own
/// installer leaves at the end.
fn block_hash(text: &str) -> String {
    hash::parts(text.trim_end().lines())
}
