//! From a skill's name or folder to its id, and from an id to its entry in the library.

use std::path::{Path, PathBuf};

use skillmark_messages::Join;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;

use crate::library::{Entry, Library, Scope, Shelf, id_of};
use crate::naming::{like, suggestion};
use crate::projects::with_sources;
use crate::{App, Error, Result, folder_argument, lock, tr};

impl App {
    /// The id of the skill in a folder, or of the installed skill with that name.
    pub fn locate(&self, skill: &Path) -> Result<String> {
        self.locate_in(skill, false)
    }

    /// As [`Self::locate`], and a folder's page also knows its links and copies in the library.
    pub fn locate_among_installed(&self, skill: &Path) -> Result<String> {
        self.locate_in(skill, true)
    }

    fn locate_in(&self, skill: &Path, installed: bool) -> Result<String> {
        let name = skill.to_string_lossy();
        let is_path = is_path(skill);
        let paths = if is_path { vec![folder_argument(skill)?] } else { Vec::new() };
        let real = paths.first().and_then(|folder| paths::real(folder).ok());
        let scope = Scope { installed: installed || !is_path, paths: with_sources(paths) };
        let entries = Shelf::of(self, &Library::scan(self, &scope)).entries.into_iter();
        let (mut matches, others): (Vec<_>, Vec<_>) =
            entries.partition(|Entry { card, listing, parent, .. }| match &real {
                Some(real) => Path::new(&card.path) == real,
                None => card.name == name && (listing.is_some() || parent.is_some()),
            });
        if matches.len() > 1 {
            let paths: Vec<_> = matches.iter().map(|entry| entry.card.path.as_str()).collect();
            let error =
                Error::invalid(tr!("skill-ambiguous", name = &*name, paths = paths.join_items()));
            return Err(error.with_hint(tr!("skill-by-path-hint")));
        }
        let entry = matches.pop().ok_or_else(|| match real {
            Some(_) => Error::not_found(tr!("not-a-skill", path = &*name)),
            None => {
                let similar = like(&name, others.iter().map(|entry| entry.card.name.as_str()));
                let hint = suggestion(&similar).unwrap_or_else(|| tr!("skill-by-path-hint"));
                Error::not_found(tr!("skill-unknown", name = &*name)).with_hint(hint)
            }
        })?;
        let id = entry.id().to_owned();
        lock(&self.located).insert(id.clone(), entry);
        Ok(id)
    }

    pub fn folder_of(&self, id: &str) -> Result<PathBuf> {
        Ok(self.entry(id)?.card.path.into())
    }

    pub(crate) fn entry(&self, id: &str) -> Result<Entry> {
        let located = lock(&self.located).get(id).cloned();
        // A watched index is kept true, while what was located once grows old.
        let entry = match located {
            Some(entry) if !self.monitor.is_connected() => Some(entry),
            located => self.index.entry(id)?.or(located).or_else(|| self.entry_of_last_scan(id)),
        };
        entry.filter(|entry| entry.dir.exists()).ok_or_else(|| Error::not_found(tr!("skill-gone")))
    }

    /// After a change of language or a rebuild, the index is empty until a scan has filled it.
    fn entry_of_last_scan(&self, id: &str) -> Option<Entry> {
        let library = self.monitor.library().filter(|_| self.monitor.progress().running)?;
        Shelf::of(self, &library).entries.into_iter().find(|entry| entry.id() == id)
    }

    /// As [`Self::locate`] for each, with one scan.
    pub(crate) fn locate_all(&self, folders: Vec<PathBuf>) -> Vec<String> {
        let real = folders.iter().filter_map(|folder| paths::real(folder).ok());
        let mut ids: Vec<_> = real.map(|real| id_of(&real)).collect();
        let library = Library::scan(self, &Scope::under(with_sources(folders)));
        let entries = Shelf::of(self, &library).entries;
        let mut located = lock(&self.located);
        located.extend(entries.into_iter().map(|entry| (entry.id().to_owned(), entry)));
        ids.retain(|id| located.contains_key(id));
        ids
    }
}

/// Whether a skill is named by its folder, and not by its name.
pub(crate) fn is_path(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    text.contains(['/', '\\']) || text.starts_with('.') || argument.join(SKILL_MD).exists()
}
