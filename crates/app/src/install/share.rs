//! "Also use in…": giving a skill that is here already to more agents.

use std::path::{Path, PathBuf};

use skillmark_catalog::install::{Installation, OnDisk, Placing, Planned, Reach, marks_of};
use skillmark_changes::ChangeSet;
use skillmark_skill::agents::{Scope, Traits};
use skillmark_skill::{Skill, paths, tree};

use super::targets::{named_agents, recorded_project};
use super::{InstallPlan, InstallSkill};
use crate::library::Entry;
use crate::{App, Error, Result, shown, tr};

/// Where the agents are to find it.
#[derive(Debug, Clone)]
pub enum ShareScope {
    /// The project that it is in, or else for the user.
    Same,
    User,
    Project(PathBuf),
}

impl App {
    pub fn plan_sharing(
        &self,
        id: &str,
        agents: &[String],
        scope: &ShareScope,
        by_copy: bool,
    ) -> Result<InstallPlan> {
        let (entry, records) = (self.entry(id)?, self.records());
        if !entry.is_skill() {
            return Err(Error::refused(tr!("edit-suite")));
        }
        let (real, held) = (PathBuf::from(&entry.card.path), records.holding(&entry.dir)?);
        let project = match scope {
            ShareScope::Same => own_project(&entry, held.as_ref()),
            ShareScope::User => None,
            ShareScope::Project(project) => Some(self.install_project(project)?),
        };
        let table = self.agents();
        let reach = Reach::new(&table, project.as_deref());
        let name = held.as_ref().map_or_else(|| folder_name(&entry), |it| it.name.clone());
        let taken = |path: &Path| {
            let error = Error::refused(tr!("install-clash", name = &name, path = shown(path)));
            error.with_hint(tr!("share-clash-hint"))
        };

        let mut notes = Vec::new();
        // An agent replaces a plugin's folder at each version, and a project must work when cloned.
        let cannot_link = self.is_read_only(&entry)
            || project.as_ref().is_some_and(|project| !real.starts_with(project))
            || held.as_ref().is_some_and(|it| it.source.is_some() && it.project != project);
        notes
            .extend((cannot_link && !by_copy).then(|| tr!("share-must-copy", path = shown(&real))));
        let is_of_it = |record: &Installation| {
            let is_copy = || tree::read(&real, None).is_ok_and(|it| marks_of(&it) == record.files);
            record.places.iter().any(|place| place.shown_folder() == real) || is_copy()
        };
        let mut record = match records.find(&name, project.as_deref())? {
            Some(record) if is_of_it(&record) => record,
            Some(other) if other.original().is_some() => {
                return Err(taken(&other.original().unwrap_or_default()));
            }
            _ => {
                let (source, files) = held.map(|it| (it.source, it.files)).unwrap_or_default();
                Installation::new(name.clone(), project.clone(), source, files, self.now())
            }
        };
        let before = record.clone();
        let mut wanted = named_agents(&reach, agents)?;
        wanted.extend(record.drop_fallen_places());
        record.by_copy = by_copy;
        let original = record.original().or((!cannot_link).then(|| real.clone()));
        let may_copy = by_copy || original.is_none();
        // A link out of the skill could lead to anything of the user's.
        let read = || tree::read(&real, Some(&real)).map_err(Error::invalid);
        let files = if may_copy { read()? } else { OnDisk::read(&real)?.files };

        let placing = Placing::of(&reach, &record, &wanted, original.as_deref(), &files)?;
        if let Some(path) = &placing.clash {
            return Err(taken(path));
        }
        let planned =
            Planned { was_installed: true, new_places: placing.new.clone(), ..Planned::default() };
        if record.source.is_none() && before.copies().next().is_none() {
            let has_copy = placing.new.iter().any(|place| place.link.is_none());
            record.files = if has_copy { marks_of(&files) } else { Default::default() };
        }
        let mut set = ChangeSet::new("share", String::new());
        placing.make(&mut set, &mut record, &files)?;
        record.by_copy |= before.by_copy;
        if record.places != before.places {
            records.save(&mut set, &[record])?;
        }
        let skill = InstallSkill {
            key: id.to_owned(),
            name,
            files: files.len() as u32,
            traits: Traits::of(&Skill::from_tree(&real, &files)),
            ..Default::default()
        };
        let mut plan = InstallPlan::empty(project.as_deref());
        plan.add(&reach, skill, planned, &mut notes);
        Ok(plan.finish(&reach, set, "share-summary", notes))
    }
}

pub(super) fn own_project(entry: &Entry, record: Option<&Installation>) -> Option<PathBuf> {
    if let Some(record) = record.filter(|it| it.source.is_some()) {
        return record.project.clone();
    }
    let locations = || entry.locations.iter().map(|it| &it.location);
    let project = locations().find(|it| it.scope == Scope::Project)?.project.as_deref()?;
    locations().all(|it| it.scope != Scope::User).then(|| recorded_project(project))
}

/// A plugin that is one skill lies in a folder named for its version.
fn folder_name(entry: &Entry) -> String {
    let declared = entry.card.name.rsplit(':').next().unwrap_or_default();
    let is_better = entry.card.plugin.is_some() && skillmark_checks::is_valid_name(declared);
    let name = if is_better { declared.to_owned() } else { paths::file_name(&entry.dir) };
    name.trim_start_matches('.').to_owned()
}
