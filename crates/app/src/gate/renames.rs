//! Recognises a skill in a new folder. Git cannot, until the move is staged.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_skill::{Skill, hash};

/// The share of its lines that a skill with another name must keep, as in git.
const LEAST_LIKENESS: f64 = 0.5;

/// Gives each new folder its past, if it has one, and takes that out of `vanished`.
pub fn pair(new: Vec<PathBuf>, vanished: &mut Vec<PathBuf>) -> Vec<(PathBuf, Option<PathBuf>)> {
    let mut pairs: Vec<_> = new.into_iter().map(|dir| (dir, None)).collect();
    if vanished.is_empty() {
        return pairs;
    }
    let olds: Vec<_> = vanished.iter().map(|dir| (dir.clone(), Looks::of(dir))).collect();
    let candidates = |(index, (dir, _)): (usize, &(PathBuf, _))| {
        let looks = Looks::of(dir);
        olds.iter().filter_map(move |(old, theirs)| Some((looks.likeness(theirs)?, index, old)))
    };
    let mut candidates: Vec<_> = pairs.par_iter().enumerate().flat_map_iter(candidates).collect();
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, index, old) in candidates {
        if let (None, Some(at)) = (&pairs[index].1, vanished.iter().position(|it| it == old)) {
            pairs[index].1 = Some(vanished.remove(at));
        }
    }
    pairs
}

struct Looks {
    name: String,
    /// Hashes of the description and of the body's lines.
    lines: HashSet<String>,
}

impl Looks {
    fn of(dir: &Path) -> Self {
        let skill = Skill::load(dir);
        let lines = skill.document.body().lines().chain(skill.document.field("description"));
        let lines = lines.map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
        Self { name: skill.name(), lines: lines.map(hash::bytes).collect() }
    }

    /// The same name outweighs any likeness of text.
    fn likeness(&self, other: &Self) -> Option<f64> {
        let most = self.lines.len().max(other.lines.len()).max(1);
        let shared = self.lines.intersection(&other.lines).count() as f64 / most as f64;
        let likeness = shared + if self.name == other.name { 2.0 } else { 0.0 };
        (likeness >= LEAST_LIKENESS).then_some(likeness)
    }
}
