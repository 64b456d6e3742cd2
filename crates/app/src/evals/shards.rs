//! `eval merge`: from the shards of runs to their summaries and records.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use skillmark_skill::paths;
use skillmark_trials::runner::{self, Archive};

use super::history::subfolders;
use super::kinds::restore;
use super::{RunEnding, RunReport};
use crate::{App, Error, Result, shown, tr};

const DEEPEST: usize = 6;

impl App {
    /// Each of `named` is a shard's id or folder, or a folder to search for shards. `skill` says
    /// where the skill is now. It calls no model.
    pub fn merge_shards(&self, named: &[PathBuf], skill: Option<&Path>) -> Result<RunReport> {
        let mut runs: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for shard in self.find_shards(named)? {
            let key = (shard.meta.provenance.skill.clone(), shard.meta.kind.clone());
            runs.entry(key).or_default().push(shard);
        }
        // All are checked before any is merged.
        let mut checked = Vec::new();
        for shards in runs.values() {
            let first = runner::check_shards(shards)?;
            let estimate = self.blank_estimate(&self.skill_of(&first.meta, skill)?)?;
            checked.push((shards, restore(first)?, estimate));
        }
        let mut report = RunReport { ending: RunEnding::Done, results: Vec::new() };
        for (shards, design, estimate) in checked {
            let (folder, path) = (self.runs_folder(), estimate.path.clone());
            let merged = runner::merge(shards, &*design, &folder, path, self.now())?;
            let (result, ending) = self.close_run((&estimate).into(), merged, &*design, None)?;
            report.results.push(result);
            report.ending = if ending == RunEnding::Done { report.ending } else { ending };
        }
        Ok(report)
    }

    fn find_shards(&self, named: &[PathBuf]) -> Result<Vec<Archive>> {
        let mut folders = Vec::new();
        for name in named {
            if name.is_dir() && !Archive::is_at(name) {
                let found = shards_under(name, DEEPEST);
                if found.is_empty() {
                    return Err(Error::not_found(tr!("merge-none-under", path = shown(name))));
                }
                folders.extend(found);
            } else {
                folders.push(self.locate_run(name)?);
            }
        }
        let mut real: Vec<_> =
            folders.into_iter().map(|it| paths::real(&it).unwrap_or(it)).collect();
        real.sort();
        real.dedup();
        real.iter().map(|folder| Ok(Archive::read(folder)?)).collect()
    }
}

fn shards_under(folder: &Path, depth: usize) -> Vec<PathBuf> {
    if Archive::read_meta(folder).is_ok_and(|meta| meta.shard.is_some()) {
        return vec![folder.to_owned()];
    }
    let deeper = if depth == 0 { Vec::new() } else { subfolders(folder) };
    deeper.iter().flat_map(|inner| shards_under(inner, depth - 1)).collect()
}
