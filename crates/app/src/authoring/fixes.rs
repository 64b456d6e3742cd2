//! Previewing and applying the mechanical fixes.

use std::path::PathBuf;

use rayon::prelude::*;
use skillmark_checks::fixes::{Fix, Remedy, Safety, fixes};
use skillmark_skill::resave::to_plain_utf8;
use skillmark_skill::{Problem, paths};

use super::workbench::would_lose;
use super::{Applied, FixChoice, FixPreview, Workbench};
use crate::reports::nothing_found;
use crate::{App, Error, Result, shown, tr};

/// Far more than any skill needs. It ends a fix that would somehow call for itself again.
const MOST_FIXES: usize = 2000;

/// The fixes for several skills, which are applied as one change.
pub struct FixPlan {
    /// The skills that have a fix, chosen or held back.
    pub skills: Vec<FixPreview>,
    /// What could not be fixed, and why.
    pub problems: Vec<Problem>,
    benches: Vec<Workbench>,
}

impl App {
    /// Plans the fixes for the skills under `paths`, but for those that their agent would overwrite.
    pub fn plan_fixes(&self, paths: &[PathBuf], choice: &FixChoice) -> Result<FixPlan> {
        let targets = self.targets(paths)?;
        if targets.skills.is_empty() {
            return Err(nothing_found(paths, &targets.problems));
        }
        let rewritten = self.rewritten_folders();
        let plan_one = |dir: &PathBuf| {
            let mut bench = Workbench::at(dir);
            fixes(bench.skill()).next()?;
            let real = paths::real_or_given(dir);
            if rewritten.holds(&real) {
                return Some(Err(Problem::new(dir, tr!("read-only"))));
            }
            Some(match mend(&mut bench, choice) {
                Ok(preview) => Ok((preview, bench)),
                Err(error) => Err(Problem::new(dir, error.into_sentences())),
            })
        };
        let mut plan = FixPlan { skills: Vec::new(), problems: Vec::new(), benches: Vec::new() };
        for planned in targets.skills.par_iter().filter_map(plan_one).collect::<Vec<_>>() {
            match planned {
                Ok((preview, bench)) => {
                    plan.skills.push(preview);
                    plan.benches.push(bench);
                }
                Err(problem) => plan.problems.push(problem),
            }
        }
        Ok(plan)
    }

    pub fn apply_fix_plan(&self, plan: &FixPlan) -> Result<Applied> {
        self.commit_all(&plan.benches, "fix", summary(&plan.skills))
    }

    pub fn preview_fixes(&self, id: &str, choice: &FixChoice) -> Result<FixPreview> {
        mend(&mut self.workbench(id)?, choice)
    }

    /// Applies exactly what the preview with this `token` showed.
    pub fn apply_fixes(&self, id: &str, choice: &FixChoice, token: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        let preview = mend(&mut bench, choice)?;
        if preview.token != token {
            let error = Error::changed(tr!("fix-preview-outdated"));
            return Err(error.with_hint(tr!("fix-preview-outdated-hint")));
        }
        self.commit(&bench, "fix", summary(&[preview]))
    }
}

/// One fix at a time, as each moves the text and may uncover the next.
fn mend(bench: &mut Workbench, choice: &FixChoice) -> Result<FixPreview> {
    let mut applied = Vec::new();
    while applied.len() < MOST_FIXES {
        let Some((fix, remedy)) = fixes(bench.skill()).find(|(fix, _)| choice.includes(fix)) else {
            break;
        };
        match remedy {
            Remedy::Rewrite(text) => bench.write_text(&fix.file, &text)?,
            Remedy::Rename(to) => bench.rename(&fix.file, &to)?,
            Remedy::Recode => {
                let plain = to_plain_utf8(bench.bytes(&fix.file)?.unwrap_or_default());
                bench.write_bytes(&fix.file, plain.map_err(|it| would_lose(&fix.file, it))?)?;
            }
        }
        applied.push(fix);
    }
    bench.verify()?;
    let skill = bench.skill();
    Ok(FixPreview {
        path: shown(&skill.dir),
        name: skill.name(),
        fixes: applied,
        held_back: fixes(skill).map(|(fix, _)| fix).collect(),
        files: bench.diffs(),
        token: bench.token(),
    })
}

impl FixChoice {
    fn includes(&self, fix: &Fix) -> bool {
        match self {
            Self::Safe => fix.safety == Safety::Safe,
            Self::All => true,
            Self::These { keys } => keys.contains(&fix.key),
        }
    }
}

fn summary(skills: &[FixPreview]) -> String {
    let fixed: Vec<_> = skills.iter().filter(|skill| !skill.fixes.is_empty()).collect();
    let count: usize = fixed.iter().map(|skill| skill.fixes.len()).sum();
    let (name, first) = fixed.first().map_or(("", ""), |it| (&it.name, &it.fixes[0].summary));
    tr!("fix-summary", count = count, skills = fixed.len(), name = name, first = first)
}
