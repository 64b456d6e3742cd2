//! What a stretch of work cost in Claude Code, and how that divides among its agents.

mod session;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Dialect;
use crate::transcript::Transcript;
use session::Session;

/// Claude Code cuts a longer folder name, and adds a hash.
const LONGEST_FOLDER_NAME: usize = 200;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Effort {
    pub transcripts: Vec<PathBuf>,
    /// What each of them records of its own conversation.
    pub conversations: Vec<Spend>,
    /// Each dispatched agent's label and spend, in the order of dispatch.
    pub agents: Vec<(String, Spend)>,
}

/// `None` is a figure that the transcript does not record.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spend {
    pub milliseconds: Option<u64>,
    pub tool_calls: Option<u64>,
    pub tokens: Option<Tokens>,
}

/// Input, output, read from the cache, written to it.
pub type Tokens = [u64; 4];

impl Effort {
    /// One whole session, with its subagents.
    pub fn of_transcript(path: &Path) -> io::Result<Self> {
        let session = Session::read(path, &(i64::MIN..=i64::MAX), &mut HashSet::new())?;
        Ok(Self::of([session]))
    }

    /// The work done in `trees` during `period`, in milliseconds since 1970. If some sessions
    /// there ran a command that `is_wanted` accepts, the others were about something else.
    pub fn during(
        home: &Path,
        trees: &[PathBuf],
        period: &RangeInclusive<i64>,
        is_wanted: fn(&str) -> bool,
    ) -> Self {
        let names: Vec<_> = trees.iter().map(|tree| folder_name(tree)).collect();
        let projects = Dialect::ClaudeCode.folders(home).into_iter().flat_map(fs::read_dir);
        // A session is filed where it began, which may be above or below the tree.
        let folders = projects.flatten().flatten().map(|entry| entry.path()).filter(|folder| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            names.iter().any(|it| name.starts_with(it) || it.starts_with(&*name))
        });
        let main_files = |folder: PathBuf| {
            Transcript::all_in(&folder).filter(move |it| it.path.parent() == Some(&folder))
        };
        let mut files: Vec<_> = folders.flat_map(main_files).collect();
        files.retain(|it| it.stamp.modified / 1_000_000 >= *period.start());
        files.sort_by_key(|it| it.stamp.modified);
        // A resumed session begins with a copy of the one before.
        let mut rows = HashSet::new();
        let sessions = files.iter().flat_map(|it| Session::read(&it.path, period, &mut rows));
        let is_inside = |folder: &PathBuf| trees.iter().any(|tree| folder.starts_with(tree));
        let (wanted, others): (Vec<_>, Vec<_>) = sessions
            .filter(|session| session.folders.iter().any(is_inside))
            .partition(|session| session.commands.iter().any(|command| is_wanted(command)));
        Self::of(if wanted.is_empty() { others } else { wanted })
    }

    fn of(sessions: impl IntoIterator<Item = Session>) -> Self {
        let mut effort = Self::default();
        for session in sessions {
            effort.conversations.push(session.own_spend());
            effort.agents.extend(session.agents());
            effort.transcripts.push(session.path);
        }
        effort
    }
}

fn folder_name(tree: &Path) -> String {
    let dashed = |unit| match char::from_u32(u32::from(unit)) {
        Some(letter) if letter.is_ascii_alphanumeric() => letter,
        _ => '-',
    };
    tree.to_string_lossy().encode_utf16().map(dashed).take(LONGEST_FOLDER_NAME).collect()
}

pub fn add_tokens(one: Tokens, other: Tokens) -> Tokens {
    std::array::from_fn(|kind| one[kind].saturating_add(other[kind]))
}
