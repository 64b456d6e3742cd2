//! Giving a skill to agents: one real copy, and links or copies in as few other folders as will do.

use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_skill::paths;
use skillmark_skill::tree::Tree;

use super::folder::{OnDisk, is_taken, relative_target, write_tree};
use super::{FileMarks, Installation, Place, Reach};
use crate::Result;

/// What giving a skill to some agents comes to.
#[derive(Debug, Clone, PartialEq)]
pub struct Placing {
    /// The recorded places that still stand, with the agents that they turn out to reach.
    kept: Vec<Place>,
    pub new: Vec<Place>,
    /// Something else that one of the agents already finds under the skill's name.
    pub clash: Option<PathBuf>,
}

impl Placing {
    /// `original` is the real folder that links should show, if the skill has one already.
    pub fn of(
        reach: &Reach,
        record: &Installation,
        wanted: &[String],
        original: Option<&Path>,
        tree: &Tree,
    ) -> Result<Self> {
        let mut kept = record.places.clone();
        let at = |folder: &Path| folder.join(&record.name);
        let shows_original =
            |path: &Path| original.is_some() && paths::real(path).ok().as_deref() == original;
        let mut open = Vec::new();
        for agent in wanted {
            if kept.iter().any(|place| place.agents.contains(agent)) {
                continue;
            }
            let mut folders = reach.folders_of(std::slice::from_ref(agent));
            match kept.iter_mut().find(|place| reach.reads(agent, place.parent())) {
                Some(place) => place.agents.push(agent.clone()),
                None if folders.any(|folder| shows_original(&at(folder))) => {}
                None => open.push(agent.clone()),
            }
        }

        let mut clash =
            reach.folders_of(&open).map(at).find(|it| is_taken(it) || reach.is_reserved(it));
        let (mut new, mut original) = (Vec::new(), original.map(Path::to_owned));
        let mut served = reach.cover(&open, &[])?;
        // A folder in which a removal left the user's notes cannot become a link.
        served.sort_by_key(|(folder, _)| !at(folder).is_dir());
        for (folder, agents) in served {
            let path = at(&folder);
            let is_there = path.is_dir();
            if is_there && clash.is_none() && holds_other_files(&path, tree)? {
                clash = Some(path.clone());
            }
            let target = original.as_deref().filter(|_| !record.by_copy && !is_there);
            let link = target.map(|target| relative_target(&folder, target));
            original.get_or_insert_with(|| path.clone());
            new.push(Place { path, link, agents });
        }
        Ok(Self { kept, new, clash })
    }

    /// Makes the new places, and records them.
    pub fn make(self, set: &mut ChangeSet, record: &mut Installation, tree: &Tree) -> Result<()> {
        for place in &self.new {
            match &place.link {
                Some(target) => drop(set.link(place.parent(), &record.name, target)?),
                None => write_tree(set, &place.path, tree)?,
            }
        }
        record.places = [self.kept, self.new].concat();
        Ok(())
    }
}

impl Installation {
    /// The real folder that agents see: a copy that still holds a skill, or what a link shows.
    pub fn original(&self) -> Option<PathBuf> {
        self.places.iter().find(|place| is_standing(place)).map(Place::shown_folder)
    }

    /// Forgets the places that the user has deleted or replaced, and returns their agents.
    pub fn drop_fallen_places(&mut self) -> Vec<String> {
        let fallen = self.places.extract_if(.., |place| !is_standing(place));
        fallen.flat_map(|place| place.agents).collect()
    }

    /// Puts `tree` in each place again, whatever has become of it. Returns what is in the way: the
    /// files in which that discards something of the user's, and places that are no longer ours.
    pub fn refill(&self, set: &mut ChangeSet, base: &FileMarks, tree: &Tree) -> Result<Refilled> {
        let mut refilled = Refilled::default();
        for place in &self.places {
            let is_missing = place.path.symlink_metadata().is_err();
            match &place.link {
                _ if !is_missing && !place.is_as_recorded() => {
                    refilled.replaced.push(place.path.clone());
                }
                Some(target) if is_missing => drop(set.link(place.parent(), &self.name, target)?),
                Some(_) => {}
                None => refilled.edits.extend(OnDisk::read(&place.path)?.replace(set, base, tree)?),
            }
        }
        Ok(refilled)
    }
}

#[derive(Debug, Default)]
pub struct Refilled {
    pub edits: Vec<PathBuf>,
    pub replaced: Vec<PathBuf>,
}

fn is_standing(place: &Place) -> bool {
    place.is_as_recorded() && is_taken(&place.shown_folder())
}

fn holds_other_files(dir: &Path, tree: &Tree) -> Result<bool> {
    let there = OnDisk::read(dir)?;
    let differs = |(path, file): (&String, &_)| tree.get(path).is_some_and(|it| it != file);
    Ok(there.files.iter().any(differs) || there.links.keys().any(|path| tree.contains_key(path)))
}
