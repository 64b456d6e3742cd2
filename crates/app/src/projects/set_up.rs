//! The choices of the set-up flow.

use std::path::Path;

use skillmark_catalog::sources::{Address, BUILT_IN};
use skillmark_messages::Join;
use skillmark_projects::{Catalog, Kind, Preset, ProjectProblem, Selection, Target, project_name};

use super::catalogs::CatalogVersion;
use super::{PresetChoice, PresetList, ProjectChoices, ProjectOffer};
use crate::{App, Error, Result, tr};

impl App {
    pub fn project_choices(&self, id: &str, catalog: &str) -> Result<ProjectChoices> {
        let root = self.known_project(id)?;
        let catalog =
            self.named_catalog(&root, &self.known_catalog(catalog)?, CatalogVersion::Pinned)?;
        let invalid = |problems: Vec<ProjectProblem>| {
            Error::invalid(
                problems.iter().map(ProjectProblem::sentence).collect::<Vec<_>>().join_sentences(),
            )
        };
        let choice = |id: &String| {
            let preset = catalog.preset(id, (&catalog.address, None)).map_err(invalid)?;
            let lists = Kind::ALL.map(|kind| {
                let of =
                    |selection| catalog.selected(&preset, kind, selection, &[]).unwrap_or_default();
                let offers = offers(&catalog, &preset, kind);
                PresetList {
                    kind,
                    offers,
                    preset: of(Selection::Preset),
                    full: of(Selection::Full),
                }
            });
            Ok(PresetChoice { id: preset.id, description: preset.description, lists })
        };
        Ok(ProjectChoices {
            name: project_name(&root),
            catalogs: self.catalogs_at_hand(),
            detection: catalog.detect(&root).map_err(invalid)?,
            presets: catalog.preset_ids().iter().map(choice).collect::<Result<_>>()?,
            targets: Target::ALL.map(Into::into).into(),
            suggested_targets: Target::used_in(&root),
        })
    }

    /// The window names only a catalog that it was offered.
    pub(super) fn known_catalog(&self, address: &str) -> Result<String> {
        let known = self.catalogs_at_hand().into_iter().find(|known| known == address);
        known.ok_or_else(|| Error::not_found(tr!("projects-catalog-not-added", catalog = address)))
    }

    fn catalogs_at_hand(&self) -> Vec<String> {
        let cache = self.source_cache();
        let is_catalog = |address: &&Address| {
            let checkout = cache.pinned(address).ok().flatten();
            checkout.is_some_and(|it| Catalog::is_at(&it.root.join(Path::new(&address.path))))
        };
        let added = self.source_addresses().unwrap_or_default();
        let others = added.iter().filter(is_catalog).map(Address::to_string);
        [BUILT_IN.to_owned()].into_iter().chain(others.filter(|it| it != BUILT_IN)).collect()
    }
}

pub(super) fn offers(catalog: &Catalog, preset: &Preset, kind: Kind) -> Vec<ProjectOffer> {
    let offer =
        |id: String| ProjectOffer { kind, description: catalog.description(preset, kind, &id), id };
    catalog.offered(preset, kind).into_iter().map(offer).collect()
}
