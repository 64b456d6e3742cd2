//! Finding the catalog that a project is made from.

use std::path::Path;

use skillmark_catalog::sources::{Address, BUILT_IN, Checkout, SourcePlace};
use skillmark_projects::{Catalog, Folder, Origin};
use skillmark_skill::paths;

use crate::{App, Error, Result};

/// Which version of a git catalog is meant, and whether the network may be used to get it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CatalogVersion {
    /// The one that the project records, if it is on this computer.
    Held,
    /// That one, fetched if need be.
    Recorded,
    /// The newest on this computer.
    Pinned,
    /// The newest there is.
    Latest,
}

impl App {
    /// A folder or a git source, as the user typed it.
    pub(super) fn named_catalog(
        &self,
        root: &Path,
        text: &str,
        version: CatalogVersion,
    ) -> Result<Catalog> {
        let (address, cache) = (self.address_of(text)?, self.source_cache());
        if address.place == SourcePlace::BuiltIn {
            return Ok(Catalog::built_in());
        }
        let checkout = match version {
            CatalogVersion::Latest => cache.latest(&address)?,
            _ => cache.get(&address)?,
        };
        read(root, &checkout)
    }

    /// `None` if the project records none, or if that `version` of it cannot be had.
    pub(super) fn own_catalog(
        &self,
        folder: &Folder,
        version: CatalogVersion,
    ) -> Result<Option<Catalog>> {
        // A damaged record is the survey's to report.
        let Ok(Some(origin)) = Origin::read(folder) else { return Ok(None) };
        if origin.catalog == BUILT_IN {
            return Ok(Some(Catalog::built_in()));
        }
        let inside = origin.catalog.strip_prefix("./").and_then(paths::confine);
        let address = match inside {
            Some(inside) => Address::of(SourcePlace::Folder(folder.root.join(inside))),
            None => origin.catalog.parse()?,
        };
        let cache = self.source_cache();
        let checkout = match (&address.place, origin.commit.as_deref(), version) {
            (SourcePlace::Folder(path) | SourcePlace::Archive(path), ..) if !path.exists() => None,
            (_, _, CatalogVersion::Latest) => Some(cache.latest(&address)?),
            (_, Some(commit), CatalogVersion::Held) => cache.held(&address, commit)?,
            (_, Some(commit), CatalogVersion::Recorded) => Some(cache.at(&address, commit)?),
            _ => cache.pinned(&address)?,
        };
        checkout.map(|checkout| read(&folder.root, &checkout)).transpose()
    }
}

/// A catalog inside the project is recorded by its place there, which holds in every checkout.
fn read(project: &Path, checkout: &Checkout) -> Result<Catalog> {
    let root = checkout.root.join(&checkout.address.path);
    let inside = paths::relative(&root, project).filter(|_| checkout.address.is_folder());
    let address = inside.map_or_else(|| checkout.address.to_string(), |it| format!("./{it}"));
    let mut catalog = Catalog::read(&address, &root).map_err(|it| Error::invalid(it.sentence()))?;
    catalog.commit = checkout.commit.clone().filter(|_| checkout.address.url().is_some());
    Ok(catalog)
}
