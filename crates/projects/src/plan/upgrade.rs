//! Bringing a project's copies up to today's catalog.

use std::collections::BTreeSet;

use serde_json::json;
use skillmark_catalog::merge::{MergeOutcome, Resolutions, merge};
use skillmark_messages::tr;
use skillmark_skill::subpath;
use skillmark_skill::tree::{Tree, TreeFile};

use super::Planner;
use super::copy::{self, Assets};
use crate::manifest::{MANIFEST, Manifest, ManifestEdit};
use crate::problem::Checked;
use crate::records::inventory::Inventory;
use crate::records::origin::Origin;
use crate::records::scaffold::{Copied, Scaffold};
use crate::{HUB, Kind, ProjectProblem, content};

#[derive(Default)]
struct Sides {
    base: Tree,
    mine: Tree,
    theirs: Tree,
}

impl Planner<'_> {
    pub(super) fn upgrade(&mut self, resolutions: &Resolutions) -> Checked<()> {
        let (before, mut scaffold) = (self.manifest()?, Scaffold::read(&self.folder)?);
        Origin::read(&self.folder)?;
        let (catalog, preset) = (self.catalog()?, self.preset(&before)?);
        let commands = Inventory::read(&self.folder)?.command_skills();
        let mut edit = ManifestEdit(&mut self.folder);
        edit.set(&["preset", "version"], preset.version)?;
        for kind in Kind::ALL {
            if let Some(ids) =
                catalog.selected(&preset, kind, before.list(kind).selection(), &commands)
            {
                edit.publish(kind, &ids)?;
            }
        }
        // A list that was copied once and is no longer named was dropped on purpose.
        if let Some((path, _)) = copy::mcp_file(catalog, &preset)
            && !scaffold.files.contains_key(&path)
            && before.mcp_source(edit.0).is_none()
        {
            edit.set(&["mcp"], json!({ "source": path }))?;
        }
        edit.seal(&catalog.version)?;
        let manifest = self.manifest()?;
        let mut assets = copy::assets(catalog, &preset, &manifest);
        let followed = self.settle_items(&before, &manifest, &mut scaffold, &mut assets)?;

        let (recorded, new): (Assets, Assets) =
            assets.into_iter().partition(|(path, _)| scaffold.files.contains_key(path));
        let is_followed = |path: &&String| followed.iter().any(|it| subpath::is_at(path, it));
        let paths = scaffold.files.keys().filter(is_followed).chain(recorded.keys());
        let mut sides = Sides::default();
        for path in BTreeSet::from_iter(paths.cloned()) {
            let theirs = recorded.get(&path).map(|it| &it.file);
            self.gather(&mut sides, &path, &scaffold.files[&path], theirs)?;
            scaffold.files.remove(&path);
        }
        self.merge_sides(&sides, resolutions)?;
        recorded.iter().for_each(|(path, asset)| scaffold.record(path, asset));
        self.copy_in(&mut scaffold, &new)?;
        self.keep_bases(&scaffold)?;
        scaffold.save(&mut self.folder)?;
        Ok(Origin::save(&mut self.folder, catalog)?)
    }

    /// Deals with whole items that have gone. Returns the places that follow the catalog file by file.
    fn settle_items(
        &mut self,
        before: &Manifest,
        manifest: &Manifest,
        scaffold: &mut Scaffold,
        assets: &mut Assets,
    ) -> Checked<Vec<String>> {
        let mut followed = vec![subpath::join(HUB, "harness")];
        for kind in Kind::ALL {
            for id in before.list(kind).ids().iter().filter(|id| !manifest.list(kind).has(id)) {
                self.take_out(scaffold, &manifest.place(kind, id), false)?;
            }
            for id in manifest.list(kind).ids() {
                let (place, main) = (manifest.place(kind, &id), manifest.main_file(kind, &id));
                let is_copy = scaffold.files.contains_key(&main);
                match (assets.get(&main), self.folder.read(&main)?) {
                    (None, _) => {
                        if is_copy {
                            self.notice(&place, tr!("projects-left-catalog"));
                        }
                        scaffold.forget(&place);
                    }
                    // A published item cannot do without its main file.
                    (Some(_), None) => scaffold.forget(&place),
                    // The project's own item, which only shares its name with the catalog's.
                    (Some(asset), Some(own))
                        if !is_copy && content::hash(&main, &own) != asset.file.sha256() =>
                    {
                        assets.retain(|path, _| !subpath::is_at(path, &place));
                        self.report.collisions.push(main);
                    }
                    _ => followed.push(place),
                }
            }
        }
        Ok(followed)
    }

    fn gather(
        &mut self,
        sides: &mut Sides,
        path: &str,
        copied: &Copied,
        theirs: Option<&TreeFile>,
    ) -> Checked<()> {
        let mine = self.folder.read(path)?;
        let unchanged = [theirs, mine.as_ref()]
            .into_iter()
            .flatten()
            .find(|it| content::has_hash(path, it, &copied.sha256));
        let base = unchanged.cloned().or_else(|| self.earlier(path, &copied.sha256));
        let base = match (base, mine.is_some() && theirs.is_some()) {
            (None, true) => {
                self.report.without_base.push(path.to_owned());
                None
            }
            // Against a deletion it matters only that the other side has changed.
            (None, false) => Some(TreeFile::plain(&copied.sha256)),
            (base, _) => base,
        };
        let base = base.map(|base| TreeFile { is_executable: copied.executable, ..base });
        for (tree, file) in
            [(&mut sides.base, base), (&mut sides.mine, mine), (&mut sides.theirs, theirs.cloned())]
        {
            tree.extend(file.map(|file| (path.to_owned(), file)));
        }
        Ok(())
    }

    fn merge_sides(&mut self, sides: &Sides, resolutions: &Resolutions) -> Checked<()> {
        let merge = merge(&sides.base, &sides.mine, &sides.theirs);
        let resolved = merge
            .resolve(resolutions)
            .map_err(|error| ProjectProblem::invalid(MANIFEST, None, error.to_string()))?;
        for file in &merge.files {
            let (path, report) = (&file.path, &mut self.report);
            let (mine, result) = (sides.mine.get(path), resolved.tree.get(path));
            let list = match (file.outcome, result) {
                (MergeOutcome::Untouched, None) | (MergeOutcome::Kept, None) => continue,
                (MergeOutcome::Untouched, _) => &mut report.kept,
                _ if mine == result => &mut report.collisions,
                (_, None) => &mut report.removed,
                (MergeOutcome::Taken, _) => &mut report.written,
                _ => &mut report.merged,
            };
            list.push(path.clone());
            match result {
                _ if mine == result || file.outcome == MergeOutcome::Untouched => {}
                Some(result) => self.folder.write(path, result.clone()),
                None => self.folder.delete(path),
            }
        }
        self.report.without_base.retain(|path| merge.conflicts.iter().any(|it| it.path == *path));
        self.report.discarded.extend(resolved.discarded);
        (self.report.open, self.report.conflicts) = (resolved.open, merge.conflicts);
        Ok(())
    }
}
