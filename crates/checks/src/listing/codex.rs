//! Codex shortens every description alike, and drops skills when their names alone do not fit.

use std::path::{Path, PathBuf};

use skillmark_skill::agents::{CODEX, Scope};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;
use skillmark_skill::text::on_one_line;

use super::{Allowed, Candidate, Cause, Line, ListedAs, SkillListing, in_order, shortened};

const LONGEST_DESCRIPTION: usize = 1024;
const BYTES_PER_TOKEN: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Codex {
    pub budget_tokens: usize,
    pub has_listing: bool,
    pub has_descriptions: bool,
    pub has_bundled_skills: bool,
    /// The folders that it searches, in the order in which it numbers them `r0`, `r1`…
    pub roots: Vec<PathBuf>,
}

/// A line whose description may yet be shortened.
struct Draft {
    candidate: usize,
    name: String,
    description: String,
    is_cut: bool,
    file: String,
    /// The bytes of the description that there is room for.
    kept: usize,
}

impl Codex {
    pub(super) fn budget(&self) -> usize {
        self.budget_tokens * BYTES_PER_TOKEN
    }

    pub(super) fn list(&self, candidates: &[Candidate]) -> SkillListing {
        let ordered = in_order(candidates, |it| (scope_order(it.scope), &it.name, it.folder));
        let (mut shown, mut hidden) = (Vec::new(), Vec::new());
        for (at, candidate) in ordered {
            match self.reason_to_hide(candidate) {
                Some(cause) => hidden.push(Line::hidden(at, cause)),
                None => shown.push((at, candidate)),
            }
        }
        let roots = self.roots_in_use(shown.iter().map(|(_, it)| it.folder));
        let mut drafts: Vec<_> = shown.iter().map(|&(at, it)| self.draft(at, it, &roots)).collect();
        let mut lines: Vec<_> = drafts.iter().map(|draft| self.whole_line(draft)).collect();

        let mut room = self.budget();
        for (draft, line) in drafts.iter().zip(&mut lines) {
            match room.checked_sub(draft.cost(0)) {
                Some(left) => room = left,
                None => line.squeeze(ListedAs::Dropped, None, 0),
            }
        }
        if lines.iter().all(|line| line.listed != ListedAs::Dropped) {
            share_out(room, &mut drafts);
        }
        for (draft, line) in drafts.iter().zip(&mut lines) {
            if line.listed != ListedAs::Dropped && draft.kept < draft.description.len() {
                let listed = if draft.kept == 0 { ListedAs::NameOnly } else { ListedAs::Cut };
                line.squeeze(listed, Some(draft.text(draft.kept)), draft.cost(draft.kept));
            }
        }
        lines.extend(hidden);
        SkillListing { lines, ..SkillListing::default() }
    }

    fn reason_to_hide(&self, candidate: &Candidate) -> Option<Cause> {
        if !self.has_listing || (candidate.scope == Scope::Bundled && !self.has_bundled_skills) {
            return Some(Cause::ListingOff);
        }
        let is_manual =
            candidate.allowed == Allowed::Nothing || candidate.traits.is_manual_in(CODEX);
        is_manual.then_some(Cause::ManualOnly)
    }

    /// A folder with nothing to list gets no number.
    fn roots_in_use<'a>(&self, folders: impl Iterator<Item = &'a Path>) -> Vec<&Path> {
        let all: Vec<_> = self.roots.iter().map(PathBuf::as_path).collect();
        let mut used: Vec<_> = folders.filter_map(|folder| nearest(&all, folder)).collect();
        used.sort_unstable();
        used.dedup();
        used.into_iter().map(|index| all[index]).collect()
    }

    fn draft(&self, at: usize, candidate: &Candidate, roots: &[&Path]) -> Draft {
        let file = candidate.folder.join(SKILL_MD);
        let aliased = nearest(roots, &file)
            .and_then(|index| Some(format!("r{index}/{}", paths::relative(&file, roots[index])?)));
        let description = candidate.description.filter(|_| self.has_descriptions);
        let description = on_one_line(description.unwrap_or_default());
        let start = shortened(&description, LONGEST_DESCRIPTION, "...");
        Draft {
            candidate: at,
            name: candidate.name.clone(),
            is_cut: start.is_some(),
            description: start.unwrap_or(description),
            file: aliased.unwrap_or_else(|| file.display().to_string()),
            kept: 0,
        }
    }

    fn whole_line(&self, draft: &Draft) -> Line {
        let whole = draft.description.len();
        let line = Line::new(draft.candidate, draft.text(whole), draft.cost(whole));
        if !self.has_descriptions {
            line.marked(ListedAs::NameOnly, Cause::NamesOnly)
        } else if draft.is_cut {
            line.marked(ListedAs::Cut, Cause::TooLong(LONGEST_DESCRIPTION))
        } else {
            line
        }
    }
}

impl Draft {
    fn text(&self, kept: usize) -> String {
        let gap = if kept == 0 { "" } else { " " };
        format!("- {}: {}{gap}(file: {})", self.name, &self.description[..kept], self.file)
    }

    /// The bytes of [`Self::text`] and its line break, rounded up to whole tokens.
    fn cost(&self, kept: usize) -> usize {
        let fixed = "- : (file: )\n".len() + self.name.len() + self.file.len();
        (fixed + kept + usize::from(kept > 0)).next_multiple_of(BYTES_PER_TOKEN)
    }
}

/// Deals the room out to the descriptions, one character at a time.
fn share_out(mut room: usize, drafts: &mut [Draft]) {
    let mut growing: Vec<_> = drafts.iter_mut().collect();
    while !growing.is_empty() {
        growing.retain_mut(|draft| {
            let Some(next) = draft.description[draft.kept..].chars().next() else { return false };
            let longer = draft.kept + next.len_utf8();
            let left = room.checked_sub(draft.cost(longer) - draft.cost(draft.kept));
            left.map(|left| (room, draft.kept) = (left, longer)).is_some()
        });
    }
}

fn nearest(roots: &[&Path], path: &Path) -> Option<usize> {
    let above = (0..roots.len()).rev().filter(|&index| path.starts_with(roots[index]));
    above.max_by_key(|&index| roots[index].as_os_str().len())
}

fn scope_order(scope: Scope) -> u8 {
    match scope {
        Scope::Bundled => 0,
        Scope::Managed => 1,
        Scope::Project => 2,
        Scope::User | Scope::Plugin | Scope::Folder => 3,
    }
}
