//! The project page: every source against every tool.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use skillmark_projects::{
    Catalog, Folder, Generated, Kind, MANIFEST, Manifest, Origin, State, Survey, Target,
};
use skillmark_skill::{paths, subpath};

use super::catalogs::CatalogVersion;
use super::set_up::offers;
use super::{GeneratedFile, ProjectOffer, ProjectPage, ProjectRow, open};
use crate::library::id_of;
use crate::views::ChangedFile;
use crate::{App, Error, Result, diff, tr};

impl App {
    /// `None` for a folder that is not set up.
    pub fn project_page(&self, id: &str) -> Result<Option<ProjectPage>> {
        let folder = open(&self.known_project(id)?)?;
        if !folder.has(MANIFEST) {
            return Ok(None);
        }
        let catalog = self.own_catalog(&folder, CatalogVersion::Held).unwrap_or_default();
        let survey = Survey::take(&folder, catalog.as_ref());
        let manifest = &survey.manifest;
        // A tool that was dropped keeps its column until its files have gone.
        let is_shown = |target: &Target| {
            let mut files = survey.files.iter().filter(|file| file.state != State::Foreign);
            manifest.targets.contains(target) || files.any(|file| file.target == Some(*target))
        };
        let columns: Vec<_> = Target::ALL.into_iter().filter(is_shown).collect();
        let others = Target::ALL.into_iter().filter(|it| !manifest.targets.contains(it));
        let name = Some(manifest.project_name.clone()).filter(|name| !name.is_empty());
        Ok(Some(ProjectPage {
            name: name.unwrap_or_else(|| paths::file_name(&folder.root)),
            preset: manifest.preset.as_ref().map(|it| it.id.clone()),
            has_upgrade: survey.has_upgrade || self.has_fetched_newer(&folder),
            is_in_sync: survey.problems().is_empty(),
            errors: survey.errors(),
            notices: survey.notices(),
            rows: rows(&folder, &survey, &columns),
            targets: columns.into_iter().map(Into::into).collect(),
            other_targets: others.map(Into::into).collect(),
            other_items: unpublished(&folder, manifest, catalog.as_ref()),
            catalog: catalog.map(|it| (it.address, it.version)),
        }))
    }

    /// A hand edit as it was made. For any other state, what a sync would do.
    pub fn generated_diff(&self, id: &str, path: &str) -> Result<ChangedFile> {
        let survey = Survey::take(&open(&self.known_project(id)?)?, None);
        let file = survey.files.into_iter().find(|file| file.path == path);
        let Generated { path, state, now, wanted, .. } =
            file.ok_or_else(|| Error::not_found(tr!("path-missing", path = path)))?;
        let (before, after) =
            if state == State::HandEdited { (wanted, now) } else { (now, wanted) };
        Ok(diff::file(path, before.as_deref(), after.as_deref()))
    }

    fn has_fetched_newer(&self, folder: &Folder) -> bool {
        let origin = Origin::read(folder).ok().flatten().filter(|it| it.commit.is_some());
        origin.is_some_and(|origin| {
            let pinned = self.own_catalog(folder, CatalogVersion::Pinned).unwrap_or_default();
            pinned.is_some_and(|pinned| pinned.content_hash() != origin.content)
        })
    }
}

fn rows(folder: &Folder, survey: &Survey, columns: &[Target]) -> Vec<ProjectRow> {
    let cells = |files: &[&Generated]| {
        let cell = |target: &Target| {
            let files = files.iter().filter(|file| file.target == Some(*target));
            let mut cell: Vec<_> = files.map(|&file| GeneratedFile::from(file)).collect();
            cell.sort_by_key(|file| Reverse(file.state));
            cell
        };
        columns.iter().map(cell).collect::<Vec<_>>()
    };
    let (settings, files): (Vec<_>, Vec<_>) =
        survey.files.iter().partition(|file| is_settings(file));
    let (mut rows, mut placed) = (Vec::new(), BTreeSet::new());
    for kind in Kind::ALL {
        for name in survey.manifest.list(kind).ids() {
            let source = survey.manifest.place(kind, &name);
            let is_its = |file: &&Generated| {
                let mut sources = survey.sources_of(&file.path).iter().chain([&file.source]);
                sources.any(|it| subpath::is_at(it, &source))
            };
            let its: Vec<_> = files.iter().copied().filter(is_its).collect();
            placed.extend(its.iter().map(|file| &file.path));
            let real = paths::real(&folder.root.join(&source)).ok().filter(|_| kind == Kind::Skill);
            let skill = real.map(|real| id_of(&real));
            rows.push(ProjectRow { kind: Some(kind), name, source, skill, cells: cells(&its) });
        }
    }
    let other = |name, source, files: &[_]| ProjectRow {
        kind: None,
        name,
        source,
        skill: None,
        cells: cells(files),
    };
    let mcp = survey.manifest.mcp_source(folder).map_or_else(|| MANIFEST.to_owned(), |it| it.0);
    let mut others = vec![other(tr!("projects-row-settings"), mcp, &settings)];
    let mut by_source: BTreeMap<&str, Vec<&Generated>> = BTreeMap::new();
    for file in files.into_iter().filter(|file| !placed.contains(&file.path)) {
        by_source.entry(&file.source).or_default().push(file);
    }
    others.extend(
        by_source.into_iter().map(|(source, its)| other(source.into(), source.into(), &its)),
    );
    rows.extend(others.into_iter().filter(|row| row.cells.iter().any(|cell| !cell.is_empty())));
    rows
}

fn is_settings(file: &Generated) -> bool {
    file.target.and_then(|it| it.layout().mcp).is_some_and(|(path, _)| path == file.path)
}

/// The catalog's items, and the project's own, that the manifest does not publish.
fn unpublished(
    folder: &Folder,
    manifest: &Manifest,
    catalog: Option<&Catalog>,
) -> Vec<ProjectOffer> {
    let preset = catalog.zip(manifest.preset.as_ref()).and_then(|(catalog, named)| {
        Some((catalog, catalog.preset(&named.id, (MANIFEST, None)).ok()?))
    });
    let mut all = Vec::new();
    for kind in Kind::ALL.into_iter().filter(|_| manifest.knows_outputs) {
        let mut found =
            preset.as_ref().map(|(catalog, it)| offers(catalog, it, kind)).unwrap_or_default();
        let sources = folder.contents(&manifest.list(kind).source).unwrap_or_default().files;
        let own = sources.keys().filter_map(|path| kind.id_at(path)).map(str::to_owned);
        found.extend(own.map(|id| ProjectOffer { kind, id, description: None }));
        found.retain(|offer| !manifest.list(kind).has(&offer.id));
        found.sort_by(|a, b| a.id.cmp(&b.id));
        found.dedup_by(|a, b| a.id == b.id);
        all.extend(found);
    }
    all
}
