//! Deciding a merge's conflicts from flags, for every command that merges.

use std::path::Path;

use clap::Args;
use skillmark_app::update::merge::{
    MergeConflict, MergeHunkChoice, MergePart, MergeResolution, Resolutions,
};
use skillmark_app::update::resolution_from_file;
use skillmark_app::{Error, Result, tr};

use crate::terminal::{BAD, GOOD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct ResolveArgs {
    /// In a conflict, keep your lines; for one file with =PATH, else for all
    #[arg(long, value_name = "PATH", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    keep_mine: Vec<String>,
    /// In a conflict, keep your lines and add the new ones after them
    #[arg(long, value_name = "PATH", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    keep_both: Vec<String>,
    /// In a conflict, take the new lines in place of yours; needs --force
    #[arg(long, value_name = "PATH", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    take_theirs: Vec<String>,
    /// Settle the conflict in PATH with the text of FILE
    #[arg(long, value_name = "PATH=FILE")]
    resolve: Vec<String>,
}

#[derive(Clone, Copy)]
enum Decision<'a> {
    Mine,
    Both,
    Theirs,
    File(&'a str),
}

impl ResolveArgs {
    /// A flag that names a path with no conflict is an error.
    pub fn resolutions(&self, conflicts: &[MergeConflict]) -> Result<Resolutions> {
        let is_stray =
            |path: &&str| !path.is_empty() && !conflicts.iter().any(|it| it.path == *path);
        if let Some(path) = self.decisions()?.into_iter().map(|(path, _)| path).find(is_stray) {
            return Err(Error::invalid(tr!("merge-no-such-conflict", path = path)));
        }
        self.resolutions_for_some(conflicts)
    }

    /// For one of several merges: a flag may be meant for another.
    pub fn resolutions_for_some(&self, conflicts: &[MergeConflict]) -> Result<Resolutions> {
        let decisions = self.decisions()?;
        let find = |path: &str| decisions.iter().find(|it| it.0 == path).map(|it| it.1);
        let mut resolutions = Resolutions::new();
        for conflict in conflicts {
            let resolution = match find(&conflict.path).or(find("")) {
                Some(Decision::Mine) => MergeResolution::Mine,
                Some(Decision::Theirs) => MergeResolution::Theirs,
                Some(Decision::File(file)) => resolution_from_file(Path::new(file))?,
                Some(Decision::Both) if conflict.kind.has_hunks() => {
                    let hunks =
                        conflict.parts.iter().filter(|it| matches!(it, MergePart::Hunk { .. }));
                    MergeResolution::Hunks {
                        choices: hunks.map(|_| Some(MergeHunkChoice::Both)).collect(),
                    }
                }
                Some(Decision::Both) | None => continue,
            };
            resolutions.insert(conflict.path.clone(), resolution);
        }
        Ok(resolutions)
    }

    /// By path; the empty one stands for every other.
    fn decisions(&self) -> Result<Vec<(&str, Decision<'_>)>> {
        let flags = [
            (&self.keep_mine, Decision::Mine),
            (&self.keep_both, Decision::Both),
            (&self.take_theirs, Decision::Theirs),
        ];
        let mut decisions: Vec<_> = (flags.into_iter())
            .flat_map(|(paths, decision)| paths.iter().map(move |path| (path.as_str(), decision)))
            .collect();
        for text in &self.resolve {
            let pair =
                text.split_once('=').filter(|(path, file)| !path.is_empty() && !file.is_empty());
            let (path, file) =
                pair.ok_or_else(|| Error::invalid(tr!("merge-bad-resolve", text = text)))?;
            decisions.push((path, Decision::File(file)));
        }
        decisions.iter_mut().for_each(|(path, _)| *path = path.trim_start_matches("./"));
        decisions.sort_by_key(|(path, _)| *path);
        match decisions.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| pair[0].0) {
            Some("") => Err(Error::invalid(tr!("merge-decided-twice-all"))),
            Some(path) => Err(Error::invalid(tr!("merge-decided-twice", path = path))),
            None => Ok(decisions),
        }
    }
}

pub fn print_conflicts(page: &mut Page, conflicts: &[MergeConflict]) {
    for MergeConflict { path, kind, parts } in conflicts {
        page.heading(&tr!("merge-conflict-in", path = path));
        page.row(2, &[(WARN, &kind.describe())]);
        let mut line = 1;
        for part in parts {
            let (MergePart::Agreed { text: mine } | MergePart::Hunk { mine, .. }) = part;
            if let MergePart::Hunk { base, theirs, .. } = part {
                let sides = [
                    (tr!("merge-side-mine", line = line), BAD, mine),
                    (tr!("merge-side-base"), PLAIN, base),
                    (tr!("merge-side-theirs"), GOOD, theirs),
                ];
                for (label, style, text) in sides {
                    if text.is_empty() {
                        page.row(2, &[(SOFT, &label), (SOFT, &tr!("merge-side-nothing"))]);
                    } else {
                        page.row(2, &[(SOFT, &label)]);
                        page.quote("    | ", style, text);
                    }
                }
            }
            line += mine.lines().count();
        }
    }
}
