//! What the user changed, carried over to the source's files as they are today.

use std::collections::BTreeSet;
use std::path::Path;

use skillmark_messages::tr;
use skillmark_platform::modes::HAS_EXECUTE_BIT;
use skillmark_skill::resave::resave;
use skillmark_skill::text::is_binary;
use skillmark_skill::tree::{Tree, TreeFile};

use super::shareable::is_local_notes;
use super::{Shareable, Target, may_hold_secrets};
use crate::Result;
use crate::merge::{merge_file, same_content};

#[derive(Debug, Clone)]
pub struct Edit {
    /// In the user's folder.
    pub path: String,
    /// From the root of the source.
    pub to: String,
    /// What the source has today.
    pub before: Option<TreeFile>,
    pub after: Option<TreeFile>,
    /// The source has changed it too. Those changes are kept.
    pub drifted: bool,
    /// Why it is sent only if the user says so.
    pub doubt: Option<String>,
    /// Why it cannot be sent. `before` and `after` are then the user's own edit.
    pub obstacle: Option<String>,
}

/// `base` is the skill as it was installed. With none, every difference from the source counts.
pub fn edits(base: Option<&Tree>, local: &Shareable, target: &Target) -> Result<Vec<Edit>> {
    let upstream =
        target.offer.as_ref().map(|offer| offer.files()).transpose()?.unwrap_or_default();
    let is_private = |path: &str| {
        is_local_notes(path.as_ref())
            || local.left_out.iter().any(|it| Path::new(path).starts_with(it))
    };
    let known = base.unwrap_or(&upstream);
    let paths: BTreeSet<_> = known.keys().chain(local.files.keys()).collect();
    let mut edits: Vec<Edit> = Vec::new();
    for path in paths.into_iter().filter(|path| !is_private(path)) {
        let original = target.original_of(path);
        let (was, mine, theirs) = (known.get(path), local.files.get(path), upstream.get(&original));
        let (was, mine) = comparable(was, mine, theirs);
        if mine == was {
            continue;
        }
        let to = target.path_of(&original);
        let carried = merge_file(was.as_ref(), mine.as_ref(), theirs);
        if carried.as_ref().is_some_and(|after| after.as_ref() == theirs) {
            continue;
        }
        let obstacle = if carried.is_none() {
            Some(tr!("contribute-conflict"))
        } else if target.is_in_the_way(&to) {
            Some(tr!("contribute-in-the-way"))
        } else {
            let twin = edits.iter().find(|edit| edit.to == to);
            twin.map(|twin| tr!("contribute-twice", path = &twin.path))
        };
        let doubt = doubt(path, mine.is_some(), theirs.is_some(), base.is_some());
        let drifted = was.as_ref() != theirs;
        let (before, after) = carried.map_or((was, mine), |after| (theirs.cloned(), after));
        edits.push(Edit { path: path.clone(), to, before, after, drifted, doubt, obstacle });
    }
    Ok(edits)
}

/// Takes out of the two sides what is nobody's edit: line ends and encoding that an editor chose,
/// and a mode that installing gave.
fn comparable(
    was: Option<&TreeFile>,
    mine: Option<&TreeFile>,
    theirs: Option<&TreeFile>,
) -> (Option<TreeFile>, Option<TreeFile>) {
    let (mut was, mut mine) = (was.cloned(), mine.cloned());
    let is_executable = theirs.or(was.as_ref()).is_some_and(|file| file.is_executable);
    let modes =
        was.as_ref().zip(mine.as_ref()).map(|(was, mine)| (was.is_executable, mine.is_executable));
    if !HAS_EXECUTE_BIT || modes.is_none_or(|(was, mine)| was == mine) {
        was.iter_mut().for_each(|was| was.is_executable = is_executable);
    }
    if let (Some(was), Some(mine)) = (&was, &mut mine) {
        if !HAS_EXECUTE_BIT || modes.is_some_and(|(was, mine)| was == mine) {
            mine.is_executable = is_executable;
        }
        if same_content(was, mine) {
            mine.bytes = was.bytes.clone();
        } else if let Some(bytes) = saved_like(was, mine) {
            mine.bytes = bytes.into();
        }
    }
    (was, mine)
}

fn saved_like(model: &TreeFile, file: &TreeFile) -> Option<Vec<u8>> {
    let is_text = !is_binary(&model.bytes) && !is_binary(&file.bytes);
    let text = is_text.then(|| file.decode()).filter(|it| it.damaged_line.is_none())?;
    resave(&model.bytes, &text.value).ok()
}

fn doubt(path: &str, is_here: bool, is_there: bool, has_base: bool) -> Option<String> {
    let is_hidden = path.split('/').any(|name| name.starts_with('.'));
    match (is_here, is_there) {
        (false, _) => (!has_base).then(|| tr!("contribute-doubt-removal")),
        _ if may_hold_secrets(path) => Some(tr!("contribute-doubt-secret")),
        _ if path.starts_with("evals/results/") => Some(tr!("contribute-doubt-result")),
        (true, false) if is_hidden => Some(tr!("contribute-doubt-hidden")),
        _ => None,
    }
}
