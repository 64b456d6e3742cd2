//! From a merge and the user's decisions to the files.

use skillmark_messages::tr;
use skillmark_skill::subpath;
use skillmark_skill::tree::{Tree, TreeFile};

use super::file::Sides;
use super::{
    Merge, MergeConflict, MergeConflictKind as Kind, MergeHunkChoice as Choice, MergePart,
    MergeResolution as Resolution, Resolutions,
};

#[derive(Debug, Clone)]
pub struct Resolved {
    /// A conflict that is still open is as the user has it, in its hunks.
    pub tree: Tree,
    /// The paths of the conflicts that are still open. Nothing may be applied while there is one.
    pub open: Vec<String>,
    /// The paths where a decision drops or replaces something that the user wrote.
    pub discarded: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ResolveError {
    #[error("{}", tr!("merge-no-such-conflict", path = .path))]
    NoSuchConflict { path: String },
    #[error("{}", tr!("merge-resolution-does-not-fit", path = .path))]
    DoesNotFit { path: String },
    #[error("{}", tr!("merge-would-lose-bytes", path = .path, line = *.line))]
    WouldLoseBytes { path: String, line: u32 },
}

impl Merge {
    /// The same decision for every conflict.
    pub fn all(&self, resolution: &Resolution) -> Resolutions {
        self.conflicts.iter().map(|it| (it.path.clone(), resolution.clone())).collect()
    }

    pub fn resolve(&self, resolutions: &Resolutions) -> Result<Resolved, ResolveError> {
        let is_known = |path: &&String| self.conflicts.iter().any(|it| it.path == **path);
        if let Some(path) = resolutions.keys().find(|path| !is_known(path)) {
            return Err(ResolveError::NoSuchConflict { path: path.clone() });
        }
        let mut resolved =
            Resolved { tree: self.settled.clone(), open: Vec::new(), discarded: Vec::new() };
        for conflict in &self.conflicts {
            let decided = resolutions.get(&conflict.path).filter(|resolution| match resolution {
                Resolution::Hunks { choices } => choices.iter().all(Option::is_some),
                _ => true,
            });
            if decided.is_none() {
                resolved.open.push(conflict.path.clone());
            }
            let resolution = decided.unwrap_or(&Resolution::Mine);
            resolved.tree.extend(self.files_for(conflict, resolution)?);
            if discards(conflict, resolution) {
                resolved.discarded.push(conflict.path.clone());
            }
        }
        Ok(resolved)
    }

    fn files_for(
        &self,
        conflict: &MergeConflict,
        resolution: &Resolution,
    ) -> Result<Tree, ResolveError> {
        let path = &conflict.path;
        let sides = Sides::at(path, &self.base, &self.mine, &self.theirs);
        let whole = |side: &Tree| {
            let files = side.iter().filter(|(it, _)| subpath::is_at(it, path));
            let file = |(path, file): (&String, &TreeFile)| {
                let is_executable = match conflict.kind {
                    Kind::Binary => sides.is_executable(),
                    _ => file.is_executable,
                };
                (path.clone(), TreeFile { is_executable, ..file.clone() })
            };
            Ok(files.map(file).collect())
        };
        let text = match (resolution, conflict.kind.has_hunks()) {
            (Resolution::Mine, false) => return whole(&self.mine),
            (Resolution::Theirs, false) => return whole(&self.theirs),
            (Resolution::Text { text }, _) if !conflict.parts.is_empty() => text.clone(),
            (_, true) => {
                let choices = choices(conflict, resolution)
                    .ok_or_else(|| ResolveError::DoesNotFit { path: path.clone() })?;
                sides.ended(&joined(&conflict.parts, choices))
            }
            _ => return Err(ResolveError::DoesNotFit { path: path.clone() }),
        };
        let file = (sides.save(&text))
            .map_err(|lost| ResolveError::WouldLoseBytes { path: path.clone(), line: lost.line })?;
        Ok(Tree::from([(path.clone(), file)]))
    }
}

/// The user's side of each hunk.
fn my_hunks(conflict: &MergeConflict) -> impl Iterator<Item = &String> {
    conflict.parts.iter().filter_map(|part| match part {
        MergePart::Hunk { mine, .. } => Some(mine),
        MergePart::Agreed { .. } => None,
    })
}

fn choices(conflict: &MergeConflict, resolution: &Resolution) -> Option<Vec<Choice>> {
    let count = my_hunks(conflict).count();
    match resolution {
        Resolution::Mine => Some(vec![Choice::Mine; count]),
        Resolution::Theirs => Some(vec![Choice::Theirs; count]),
        Resolution::Hunks { choices } if choices.len() == count => {
            choices.iter().cloned().collect()
        }
        _ => None,
    }
}

fn joined(parts: &[MergePart], choices: Vec<Choice>) -> String {
    let mut choices = choices.into_iter();
    let text = |part: &MergePart| match part {
        MergePart::Agreed { text } => text.clone(),
        MergePart::Hunk { mine, theirs, .. } => match choices.next() {
            Some(Choice::Mine) | None => mine.clone(),
            Some(Choice::Theirs) => theirs.clone(),
            Some(Choice::Both) => format!("{mine}{theirs}"),
            Some(Choice::Text { text }) if text.is_empty() || text.ends_with('\n') => text,
            Some(Choice::Text { text }) => text + "\n",
        },
    };
    parts.iter().map(text).collect()
}

/// Text that the user gives as the resolution is itself their edit.
fn discards(conflict: &MergeConflict, resolution: &Resolution) -> bool {
    match choices(conflict, resolution).filter(|_| conflict.kind.has_hunks()) {
        Some(choices) => choices.contains(&Choice::Theirs),
        None => *resolution == Resolution::Theirs && conflict.kind != Kind::DeletedByMe,
    }
}

impl From<ResolveError> for crate::Error {
    fn from(error: ResolveError) -> Self {
        Self::invalid(error.to_string())
    }
}
