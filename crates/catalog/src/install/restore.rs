//! Bringing a project to what its lock says, whether its skills are absent, committed or older.

use std::path::Path;

use skillmark_messages::tr;
use skillmark_platform::modes::HAS_EXECUTE_BIT;
use skillmark_skill::names::SKILL_MD;

use super::folder::OnDisk;
use super::{
    Choices, FileMarks, Installation, Installer, LOCK_FILE, Locked, Package, Place, Placing,
    Planned, Reach,
};
use crate::{Error, Result};

impl Installer<'_> {
    /// Fails unless `package` is, file for file, what `locked` says.
    pub fn restore(&mut self, package: &Package, locked: &Locked) -> Result<Planned> {
        if let Some(file) = first_difference(&package.files, &locked.files) {
            let source = &locked.source;
            let message =
                tr!("install-lock-mismatch", name = &package.name, source = source, file = file);
            return Err(Error::changed(message).with_hint(tr!("install-lock-mismatch-hint")));
        }
        let before = self.records.find(&package.name, self.reach.project)?;
        let mut record =
            Installation { by_copy: locked.copy, pinned: locked.pinned, ..self.record_of(package) };
        let mut planned = Planned::default();
        if let Some(before) = before.clone() {
            planned.was_installed = before.files == package.files;
            (record.places, record.extras, record.made, record.filled) =
                (before.places, before.extras, before.made, before.filled);
            record.installed_at =
                if planned.was_installed { before.installed_at } else { self.now };
        }
        take_in_places(self.reach, &mut record, &locked.agents)?;
        let is_missing = |place: &&Place| place.path.symlink_metadata().is_err();
        planned.new_places = record.places.iter().filter(is_missing).cloned().collect();

        let base = before.as_ref().map(|it| it.files.clone()).unwrap_or_default();
        let refilled = record.refill(&mut self.set, &base, &package.tree)?;
        let original = record.copies().next().map(Path::to_owned);
        let placing =
            Placing::of(self.reach, &record, &locked.agents, original.as_deref(), &package.tree)?;
        if let Some(path) = refilled.replaced.first().or(placing.clash.as_ref()) {
            return Err(in_the_way(path));
        }
        planned.edits = refilled.edits;
        planned.new_places.extend(placing.new.iter().cloned());
        placing.make(&mut self.set, &mut record, &package.tree)?;

        let (with_extras, activation) = (locked.extras, locked.activation);
        let choices = Choices { with_extras, activation, ..Choices::default() };
        self.extras.trust_what_matches();
        self.renew_extras(&mut record, package, &choices, &mut planned)?;
        record.activation = activation;
        self.finish(record, before, package, &mut planned);
        Ok(planned)
    }
}

impl Locked {
    /// The files of a copy in the project that is just as locked, so that nothing need be fetched.
    pub fn intact_copy(&self, reach: &Reach, name: &str) -> Result<Option<OnDisk>> {
        for path in reach.folders_of(&self.agents).map(|folder| folder.join(name)) {
            let mut copy = OnDisk::read(&path)?;
            copy.files.retain(|path, _| self.files.contains_key(path));
            if copy.files.contains_key(SKILL_MD) && super::marks_of(&copy.files) == self.files {
                return Ok(Some(copy));
            }
        }
        Ok(None)
    }
}

/// Records the copies and links that came with the repository. The lock says that they are ours.
fn take_in_places(reach: &Reach, record: &mut Installation, agents: &[String]) -> Result<()> {
    let found = reach.folders_of(agents).map(|folder| folder.join(&record.name));
    let found: Vec<_> = found.filter(|path| path.symlink_metadata().is_ok()).collect();
    for path in found {
        let place = Place { link: path.read_link().ok(), path, agents: Vec::new() };
        let shown = Place { path: place.shown_folder(), link: None, agents: Vec::new() };
        reach.confine(&place.path)?;
        // A link to anywhere else shows a folder that the lock does not speak for.
        let is_ours = shown.path.ends_with(&record.name) && reach.may_hold_copies(shown.parent());
        if !is_ours || reach.confine(&shown.path).is_err() {
            return Err(in_the_way(&place.path));
        }
        for place in [shown, place] {
            if record.places.iter().all(|known| known.path != place.path) {
                record.places.push(place);
            }
        }
    }
    Ok(())
}

fn first_difference<'a>(a: &'a FileMarks, b: &'a FileMarks) -> Option<&'a String> {
    let seen = |files: &'a FileMarks, path| {
        files.get(path).map(|mark| (&mark.sha256, mark.executable && HAS_EXECUTE_BIT))
    };
    a.keys().chain(b.keys()).find(|path| seen(a, *path) != seen(b, *path))
}

fn in_the_way(path: &Path) -> Error {
    let path = path.display().to_string();
    Error::refused(tr!("install-lock-in-the-way", path = path, lock = LOCK_FILE))
        .with_hint(tr!("install-lock-in-the-way-hint"))
}
