//! Copying a catalog's files into a project, and taking them out again.

use std::collections::BTreeMap;

use skillmark_messages::tr;
use skillmark_skill::subpath;

use super::Planner;
use crate::catalog::Asset;
use crate::manifest::{Manifest, in_hub};
use crate::problem::Checked;
use crate::records::scaffold::Scaffold;
use crate::{Catalog, HUB, Kind, Preset, content};

/// By their paths in the project.
pub(super) type Assets = BTreeMap<String, Asset>;

/// Everything of the catalog's that the manifest publishes, and what comes with its preset.
pub(super) fn assets(catalog: &Catalog, preset: &Preset, manifest: &Manifest) -> Assets {
    let harness = catalog.preset_asset(preset, "harness").into_iter();
    let mut assets: Assets = harness.map(|it| (subpath::join(HUB, &it.path), it)).collect();
    assets.extend(mcp_file(catalog, preset));
    for kind in Kind::ALL {
        for id in manifest.list(kind).ids() {
            assets.extend(item(catalog, preset, manifest, kind, &id));
        }
    }
    assets
}

pub(super) fn item(
    catalog: &Catalog,
    preset: &Preset,
    manifest: &Manifest,
    kind: Kind,
    id: &str,
) -> Assets {
    let placed = |asset: Asset| (subpath::join(&manifest.list(kind).source, &asset.path), asset);
    catalog.item(preset, kind, id).into_iter().map(placed).collect()
}

/// A preset may name its list of servers by its place in the preset, or by its place in a project.
pub(super) fn mcp_file(catalog: &Catalog, preset: &Preset) -> Option<(String, Asset)> {
    let named = preset.mcp.as_deref()?;
    let in_preset = subpath::below(named, HUB).unwrap_or(named);
    let asset =
        catalog.preset_asset(preset, in_preset).into_iter().find(|it| it.path == in_preset)?;
    let is_in_harness = subpath::is_at(in_preset, "harness");
    Some((if is_in_harness { subpath::join(HUB, in_preset) } else { in_hub(named) }, asset))
}

impl Planner<'_> {
    /// Writes what is absent, and leaves everything that is there.
    pub(super) fn copy_in(&mut self, scaffold: &mut Scaffold, assets: &Assets) -> Checked<()> {
        for (path, asset) in assets {
            let Some(found) = self.folder.read(path)? else {
                self.folder.write(path, asset.file.clone());
                scaffold.record(path, asset);
                self.report.written.push(path.clone());
                continue;
            };
            let list = match scaffold.files.get_mut(path) {
                Some(copied) if content::has_hash(path, &found, &copied.sha256) => {
                    copied.source.clone_from(&asset.key);
                    &mut self.report.kept
                }
                _ if content::hash(path, &found) == asset.file.sha256() => {
                    scaffold.record(path, asset);
                    &mut self.report.kept
                }
                _ => &mut self.report.collisions,
            };
            list.push(path.clone());
        }
        Ok(())
    }

    /// Deletes the source at `place` if all of it is as it was copied. Else it takes force.
    pub(super) fn take_out(
        &mut self,
        scaffold: &mut Scaffold,
        place: &str,
        force: bool,
    ) -> Checked<()> {
        let files: Vec<_> = match self.folder.root.join(place).is_dir() {
            true => {
                let files = self.folder.contents(place)?.files.into_iter();
                files.map(|(path, file)| (subpath::join(place, &path), file)).collect()
            }
            false => {
                self.folder.read(place)?.map(|file| (place.to_owned(), file)).into_iter().collect()
            }
        };
        let is_edited = |(path, file): &&(String, _)| {
            scaffold.files.get(path).is_none_or(|it| !content::has_hash(path, file, &it.sha256))
        };
        let edited: Vec<_> = files.iter().filter(is_edited).map(|(path, _)| path.clone()).collect();
        if self.folder.link_towards(place).is_some() || (!edited.is_empty() && !force) {
            self.notice(place, tr!("projects-source-kept"));
            self.report.collisions.extend(edited);
            return Ok(());
        }
        self.report.discarded.extend(edited);
        for (path, _) in files {
            self.folder.delete(&path);
            self.report.removed.push(path);
        }
        scaffold.forget(place);
        Ok(())
    }
}
