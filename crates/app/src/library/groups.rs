//! The sidebar's counts.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_skill::paths;

use super::{Entry, Survey, Tag};
use crate::views::{FilterCounts, Group};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Groups {
    pub counts: FilterCounts,
    pub agents: Vec<Group>,
    pub plugins: Vec<Group>,
    pub folders: Vec<Group>,
    /// The real folders of those that are set up to sync.
    pub projects: Vec<String>,
}

impl Groups {
    pub fn count(entries: &[Entry], survey: &Survey) -> Self {
        let roots = crate::projects::roots_in(survey);
        let projects = roots.iter().map(|root| crate::shown(root)).collect();
        let mut groups = Self { projects, ..Self::default() };
        groups.recount(entries, survey);
        groups
    }

    /// After cards have changed within one survey.
    pub fn recount(&mut self, entries: &[Entry], survey: &Survey) {
        let mut counts = FilterCounts::default();
        let [mut agents, mut plugins, mut folders] = [(); 3].map(|()| BTreeMap::<&str, u32>::new());
        for listing in entries.iter().filter_map(|entry| entry.listing.as_ref()) {
            for tag in &listing.tags {
                *match tag {
                    Tag::Filter(filter) => counts.of(*filter),
                    Tag::Agent(id) => agents.entry(id).or_default(),
                    Tag::Plugin(name) => plugins.entry(name).or_default(),
                    Tag::Folder(path) => folders.entry(path).or_default(),
                } += 1;
            }
        }
        let group = |id: &str, name: &str, count| Group { id: id.into(), name: name.into(), count };
        let known = survey.agents.all.iter().map(|agent| &agent.rules);
        let added = |path: &String| {
            group(
                path,
                &paths::file_name(Path::new(path)),
                folders.get(&**path).copied().unwrap_or(0),
            )
        };
        *self = Self {
            counts,
            agents: known
                .filter_map(|it| Some(group(&it.id, &it.name, *agents.get(&*it.id)?)))
                .collect(),
            plugins: plugins.iter().map(|(name, &count)| group(name, name, count)).collect(),
            folders: survey.settings.folders.iter().map(added).collect(),
            projects: std::mem::take(&mut self.projects),
        };
    }
}
