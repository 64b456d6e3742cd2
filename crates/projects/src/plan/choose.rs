//! Adding to what a project publishes, and removing from it.

use skillmark_messages::tr;

use super::{Item, Planner, copy};
use crate::manifest::{MANIFEST, Manifest, ManifestEdit};
use crate::problem::Checked;
use crate::records::scaffold::Scaffold;
use crate::{Kind, ProjectProblem, Selection};

type Step<'a> = fn(&mut Planner<'a>, &Manifest, &mut Scaffold, &Item) -> Checked<()>;

impl<'a> Planner<'a> {
    pub(super) fn add(&mut self, items: &[Item]) -> Checked<()> {
        self.choose(items, Self::add_one)
    }

    pub(super) fn remove(&mut self, items: &[Item]) -> Checked<()> {
        self.choose(items, Self::remove_one)
    }

    fn choose(&mut self, items: &[Item], step: Step<'a>) -> Checked<()> {
        let (before, recorded) = (self.manifest()?, Scaffold::read(&self.folder)?);
        let (mut scaffold, mut problems) = (recorded.clone(), Vec::new());
        for item in items {
            let manifest = self.manifest()?;
            problems.extend(step(self, &manifest, &mut scaffold, item).err().unwrap_or_default());
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        // A seal that was broken before stays so.
        if let Some(seal) = before.seal.as_ref().filter(|it| it.hash == before.catalog_hash()) {
            ManifestEdit(&mut self.folder).seal(&seal.version)?;
        }
        if scaffold != recorded {
            scaffold.save(&mut self.folder)?;
        }
        Ok(())
    }

    fn add_one(
        &mut self,
        manifest: &Manifest,
        scaffold: &mut Scaffold,
        item: &Item,
    ) -> Checked<()> {
        let (kind, id) = match item {
            Item::Source { of, id } => (*of, of.id(id).map_err(refusal)?),
            Item::Target { target } if manifest.targets.contains(target) => return Ok(()),
            Item::Target { target } => {
                return Ok(ManifestEdit(&mut self.folder)
                    .target(&[&manifest.targets[..], &[*target]].concat())?);
            }
        };
        let assets = match self.options.catalog {
            Some(catalog) => copy::item(catalog, &self.preset(manifest)?, manifest, kind, &id),
            None => copy::Assets::new(),
        };
        let main = manifest.main_file(kind, &id);
        if assets.is_empty() && !self.folder.has(&main) {
            let key = if self.options.catalog.is_some() {
                "projects-nowhere"
            } else {
                "projects-nowhere-no-catalog"
            };
            return Err(refusal(tr!(key, kind = kind.word(), id = id, path = main)).into());
        }
        self.copy_in(scaffold, &assets)?;
        if manifest.list(kind).has(&id) {
            return Ok(());
        }
        self.publish_by_choice(manifest, kind, &[manifest.list(kind).ids(), vec![id]].concat())
    }

    fn remove_one(
        &mut self,
        manifest: &Manifest,
        scaffold: &mut Scaffold,
        item: &Item,
    ) -> Checked<()> {
        let (kind, id) = match item {
            Item::Source { of, id } => (*of, of.id(id).map_err(refusal)?),
            Item::Target { target } => {
                let left: Vec<_> =
                    manifest.targets.iter().copied().filter(|it| it != target).collect();
                return match left.len() {
                    0 => Err(refusal(tr!("projects-no-target")).into()),
                    count if count == manifest.targets.len() => {
                        Err(not_listed("target", target.layout().id))
                    }
                    _ => Ok(ManifestEdit(&mut self.folder).target(&left)?),
                };
            }
        };
        let (mut ids, force) = (manifest.list(kind).ids(), self.options.force);
        if manifest.list(kind).has(&id) {
            ids.retain(|it| *it != id);
            self.publish_by_choice(manifest, kind, &ids)?;
        } else if !force || !self.folder.has(&manifest.main_file(kind, &id)) {
            // With force, it is what an earlier removal kept.
            return Err(not_listed(kind.word(), &id));
        }
        self.take_out(scaffold, &manifest.place(kind, &id), force)
    }

    fn publish_by_choice(
        &mut self,
        manifest: &Manifest,
        kind: Kind,
        ids: &[String],
    ) -> Checked<()> {
        let mut edit = ManifestEdit(&mut self.folder);
        edit.publish(kind, ids)?;
        edit.set(&[kind.plural(), "selection"], Selection::Custom.word())?;
        if manifest.list(kind).selection() != Selection::Custom {
            self.notice(MANIFEST, tr!("projects-now-custom", key = kind.plural()));
        }
        Ok(())
    }
}

fn not_listed(kind: &str, id: &str) -> Vec<ProjectProblem> {
    refusal(tr!("projects-not-listed", kind = kind, id = id)).into()
}

fn refusal(message: String) -> ProjectProblem {
    ProjectProblem::invalid(MANIFEST, None, message)
}
