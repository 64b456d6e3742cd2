//! Taking away recorded places, for every agent or for some. Nothing else is touched.

use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_messages::tr;
use skillmark_skill::tree::Tree;

use super::folder::{OnDisk, is_taken, relative_target};
use super::reach::Served;
use super::{Installation, Place, Reach};
use crate::{Error, Result};

#[derive(Debug, Default)]
pub struct Removal {
    pub removed: Vec<Place>,
    /// Made so that the other agents keep the skill.
    pub made: Vec<Place>,
    /// Recorded files that the user has changed. The set deletes them: ask before applying it.
    pub edits: Vec<PathBuf>,
    /// What Skillmark did not put there, and so stays.
    pub left: Vec<PathBuf>,
}

impl Removal {
    pub fn of_all(set: &mut ChangeSet, record: &mut Installation) -> Result<Self> {
        let mut removal = Self::default();
        for place in std::mem::take(&mut record.places) {
            removal.take_away(set, record, place)?;
        }
        Ok(removal)
    }

    /// Some agents stay. They keep the skill, with the user's edits, wherever it has to move.
    pub fn for_agents(
        set: &mut ChangeSet,
        reach: &Reach,
        record: &mut Installation,
        leaving: &[String],
    ) -> Result<Self> {
        let (mut dropped, mut wanted) = split(reach, record, leaving)?;
        let mut removal = Self::default();
        let seen_before = dropped.first().map(Place::shown_folder).unwrap_or_default();
        let mut original = seen_before.clone();

        let is_needed = |place: &Place| {
            let is_shown = record.places.iter().any(|kept| kept.shown_folder() == place.path);
            place.link.is_none() && (is_shown || !wanted.is_empty() && place.path == seen_before)
        };
        if let Some(index) = dropped.iter().position(|it| is_needed(it) && it.is_as_recorded()) {
            let store = || (reach.store_folder().unwrap_or_default(), Vec::new());
            let (folder, agents) = if wanted.is_empty() { store() } else { wanted.remove(0) };
            let home = Place { path: free_path(reach, &folder, &record.name)?, link: None, agents };
            original.clone_from(&home.path);
            removal.relocate(set, record, dropped.remove(index), home)?;
        }
        for (folder, agents) in wanted {
            let path = free_path(reach, &folder, &record.name)?;
            let link = (!record.by_copy).then(|| relative_target(&folder, &original));
            match &link {
                Some(target) => drop(set.link(&folder, &record.name, target)?),
                None => OnDisk::read(&seen_before)?.copy_to(set, &path)?,
            }
            removal.made.push(Place { path, link, agents });
        }
        for place in dropped {
            removal.take_away(set, record, place)?;
        }
        record.places.splice(..0, removal.made.iter().cloned());
        Ok(removal)
    }

    fn take_away(
        &mut self,
        set: &mut ChangeSet,
        record: &Installation,
        place: Place,
    ) -> Result<()> {
        if !place.is_as_recorded() {
            self.left.extend(place.path.symlink_metadata().is_ok().then_some(place.path));
            return Ok(());
        }
        if place.link.is_some() {
            set.unlink(place.parent(), &record.name)?;
        } else {
            let copy = OnDisk::read(&place.path)?;
            self.edits.extend(copy.replace(set, &record.files, &Tree::new())?);
            self.left.extend(copy.beyond(&record.files));
        }
        self.removed.push(place);
        Ok(())
    }

    /// Moves a real copy, and the links that show it follow.
    fn relocate(
        &mut self,
        set: &mut ChangeSet,
        record: &mut Installation,
        from: Place,
        to: Place,
    ) -> Result<()> {
        let copy = OnDisk::read(&from.path)?;
        copy.copy_to(set, &to.path)?;
        copy.delete_all(set)?;
        let follows = |it: &&mut Place| it.is_as_recorded() && it.shown_folder() == from.path;
        for place in record.places.iter_mut().filter(follows) {
            let target = relative_target(place.parent(), &to.path);
            set.link(place.parent(), &record.name, &target)?;
            place.link = Some(target);
        }
        self.left.extend(copy.others);
        self.removed.push(from);
        self.made.push(to);
        Ok(())
    }
}

/// Takes the places that can go out of the record, and says which folders must stand in for them.
fn split(
    reach: &Reach,
    record: &mut Installation,
    leaving: &[String],
) -> Result<(Vec<Place>, Vec<Served>)> {
    let can_go = |place: &mut Place| {
        let is_theirs = place.agents.iter().any(|agent| leaving.contains(agent))
            || leaving.iter().any(|agent| reach.reads(agent, place.parent()));
        let mut staying = place.agents.clone();
        staying.retain(|agent| !leaving.contains(agent));
        let can_go = is_theirs && reach.cover(&staying, leaving).is_ok();
        if !can_go {
            place.agents = staying;
        }
        can_go
    };
    let dropped: Vec<_> = record.places.extract_if(.., can_go).collect();
    let mut homeless = Vec::new();
    for agent in dropped.iter().flat_map(|it| &it.agents).filter(|it| !leaving.contains(it)) {
        match record.places.iter_mut().find(|place| reach.reads(agent, place.parent())) {
            Some(place) => place.agents.push(agent.clone()),
            None => homeless.push(agent.clone()),
        }
    }
    Ok((dropped, reach.cover(&homeless, leaving)?))
}

fn free_path(reach: &Reach, folder: &Path, name: &str) -> Result<PathBuf> {
    let path = super::reach::real_so_far(folder).join(name);
    reach.confine(&path)?;
    let there = OnDisk::read(&path)?;
    if is_taken(&path) || !there.files.is_empty() || !there.links.is_empty() {
        return Err(Error::refused(tr!("remove-no-room", path = path.display().to_string())));
    }
    Ok(path)
}
