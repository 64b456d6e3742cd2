//! A library as the window shows it.

use std::collections::HashMap;

use super::{Entry, Groups, Library, notices, shelver};
use crate::App;
use crate::views::InboxRow;

pub struct Shelf {
    /// The skills that have been read, in the survey's order, then the lone eval suites.
    pub entries: Vec<Entry>,
    /// The Inbox rows that belong to no entry.
    pub general_notices: Vec<InboxRow>,
    pub groups: Groups,
}

impl Shelf {
    pub fn of(app: &App, library: &Library) -> Self {
        let entries = shelver::entries(app, library, library.place());
        let groups = Groups::count(&entries, &library.survey);
        Self { entries, general_notices: notices::general(library), groups }
    }

    /// Makes the entries of `relatives` again, and returns the places of all that may have changed.
    ///
    /// Every skill must have been read. With what [`super::Ties`] gives, the result is that of
    /// [`Self::of`].
    pub fn renew(&mut self, app: &App, library: &Library, relatives: &[usize]) -> Vec<usize> {
        let mut renewed = shelver::entries(app, library, library.place_only(relatives));
        let (lone_suites, skills) = (renewed.split_off(relatives.len()), library.assessments.len());
        let mut tags_changed = !lone_suites.is_empty() || self.entries.len() > skills;
        for (&index, entry) in relatives.iter().zip(renewed) {
            tags_changed |= self.entries[index].listing != entry.listing;
            self.entries[index] = entry;
        }
        self.entries.splice(skills.., lone_suites);
        self.general_notices = notices::general(library);
        if tags_changed {
            self.groups.recount(&self.entries, &library.survey);
        }
        relatives.iter().copied().chain(skills..self.entries.len()).collect()
    }

    pub fn into_notices(self) -> Vec<InboxRow> {
        let of_entries = self.entries.into_iter().flat_map(|entry| entry.notices);
        notices::by_urgency(of_entries.chain(self.general_notices).collect())
    }

    /// The page on which a skill's or an eval node's results are shown, by its real folder.
    pub fn pages_by_folder(&self) -> HashMap<&str, &Entry> {
        let folders = |entry| std::iter::repeat(entry).zip(Entry::folders(entry));
        self.entries.iter().flat_map(folders).map(|(entry, folder)| (folder, entry)).collect()
    }
}
