//! Removing a folder that Skillmark did not install, which a person names by its path.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use skillmark_catalog::install::{OnDisk, Place, Reach};
use skillmark_changes::ChangeSet;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;

use super::{RemovePlan, RemovePreview, RemoveSkill, preview};
use crate::{App, Error, Result, shown, tr};

impl App {
    /// A link goes alone. A real folder takes the agents' links to it along.
    pub fn plan_path_removal(&self, named: &Path) -> Result<RemovePlan> {
        let path = real_name(named)?;
        let link = path.read_link().ok();
        if link.is_none() && !path.join(SKILL_MD).exists() {
            return Err(Error::not_found(tr!("not-a-skill", path = shown(&path))));
        }
        self.refuse_to_remove(&path)?;
        let (agents, name) = (self.agents(), paths::file_name(&path));
        let summary = tr!("remove-summary", names = shown(&path));
        let mut set = ChangeSet::new("remove", summary);
        let mut places = vec![Place { path: path.clone(), link, agents: Vec::new() }];
        let mut left = Vec::new();
        if places[0].link.is_none() {
            let folder = OnDisk::read(&path)?;
            folder.delete_all(&mut set)?;
            left = preview::paths(&folder.others);
            places.extend(self.links_to(&path));
            // Its only places were links to this folder.
            let shared = self.records().holding(&path)?.filter(|it| it.copies().next().is_none());
            self.records().forget(&mut set, shared.as_slice())?;
        }
        for place in places.iter().filter(|place| place.link.is_some()) {
            set.unlink(place.parent(), &paths::file_name(&place.path))?;
        }
        let places = preview::places(&Reach::new(&agents, None), &places);
        let skill = RemoveSkill { name, places, left, ..RemoveSkill::default() };
        Ok(RemovePlan::of(RemovePreview { skills: vec![skill], ..RemovePreview::default() }, set))
    }

    fn refuse_to_remove(&self, path: &Path) -> Result<()> {
        if self.rewritten_folders().holds(path) {
            return Err(Error::refused(tr!("remove-not-ours-to-remove", path = shown(path))));
        }
        let vital = self.environment.home().into_iter().chain([self.data.path.clone()]);
        if vital.filter_map(|it| paths::real(&it).ok()).any(|it| it.starts_with(path)) {
            return Err(Error::refused(tr!("remove-holds-too-much", path = shown(path))));
        }
        let mut records = self.records().readable().0.into_iter();
        match records.find(|record| record.places.iter().any(|place| place.path == path)) {
            None => Ok(()),
            Some(record) => Err(Error::refused(tr!("remove-is-recorded", path = shown(path)))
                .with_hint(tr!("remove-is-recorded-hint", name = record.name))),
        }
    }

    /// Those in the user's folders, and in those of the projects that it or the library knows.
    fn links_to(&self, real: &Path) -> Vec<Place> {
        let agents = self.agents();
        let everyone: Vec<_> = agents.all.iter().map(|agent| agent.rules.id.clone()).collect();
        let added = self.data.settings.read_or_default().folders.into_iter().map(PathBuf::from);
        let recorded = self.records().readable().0.into_iter().filter_map(|it| it.project);
        let projects: BTreeSet<_> =
            added.chain(recorded).chain(real.ancestors().map(Path::to_owned)).collect();
        let mut folders = BTreeSet::new();
        for project in projects.iter().map(|it| Some(it.as_path())).chain([None]) {
            folders.extend(Reach::new(&agents, project).folders_of(&everyone).map(Path::to_owned));
        }
        let entries =
            folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let link = |path: PathBuf| {
            let link = path.read_link().ok().filter(|_| !path.starts_with(real))?;
            let is_to_it = paths::real(&path).ok()? == real;
            is_to_it.then(|| Place { path, link: Some(link), agents: Vec::new() })
        };
        entries.filter_map(|entry| link(entry.path())).collect()
    }
}

/// Its name in the real path of its folder, so that a link stays the link.
fn real_name(named: &Path) -> Result<PathBuf> {
    let reading = |error| Error::reading(named, &error);
    let path = paths::absolute(named).map_err(reading)?;
    path.symlink_metadata().map_err(reading)?;
    match path.parent().zip(path.file_name()) {
        Some((parent, name)) => Ok(paths::real(parent).map_err(reading)?.join(name)),
        None => Ok(path),
    }
}
