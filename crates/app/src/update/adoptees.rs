//! Which skills other installers list, and which one a name or an id means.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use skillmark_catalog::install::Reach;
use skillmark_catalog::update::adoption::folders_named;
use skillmark_catalog::update::foreign::{self, Listed};
use skillmark_skill::{hash, paths};

use super::{Adoptable, Adoptee, AdoptionPlan};
use crate::install::recorded_project;
use crate::library::id_of;
use crate::sources::repository;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// The user's and those of the library's projects, and the locks that cannot be read.
    pub(super) fn adoptable(&self) -> (Vec<Adoptable>, Vec<Error>) {
        let ((listed, errors), agents) = (self.listed_in(self.known_projects()), self.agents());
        let view = |(project, listed): (Option<PathBuf>, Listed)| {
            let reach = Reach::new(&agents, project.as_deref());
            let folder =
                folders_named(&reach, &listed.name).into_iter().find(|folder| !folder.is_symlink());
            is_standing(&reach, &listed).then(|| Adoptable {
                id: id_of_listed(&listed),
                skill: folder.map(|folder| id_of(&folder)),
                project: project.as_deref().map(shown),
                lock: shown(&listed.at.lock),
                source: listed.address().ok().flatten().map(|it| it.to_string()),
                name: listed.name,
            })
        };
        (listed.into_iter().filter_map(view).collect(), errors)
    }

    /// In `project`, or else in the working folder and for the user. With no names, all listed.
    pub fn adoptees(&self, names: &[String], project: Option<&Path>) -> Result<Vec<Adoptee>> {
        let (listed, errors) = self.listed_by_others(project);
        errors.into_iter().next().map_or(Ok(()), Err)?;
        let adoptee = |(project, listed): (_, Listed)| Adoptee {
            name: listed.name.clone(),
            project,
            listed: Some(listed),
        };
        let listed: Vec<_> = listed.into_iter().map(adoptee).collect();
        let (agents, scopes) = (self.agents(), self.scopes(project));
        let is_here = |it: &Adoptee| {
            let reach = Reach::new(&agents, it.project.as_deref());
            it.listed.as_ref().is_some_and(|listed| is_standing(&reach, listed))
        };
        if names.is_empty() {
            return Ok(listed.into_iter().filter(is_here).collect());
        }
        let named = |name: &String| {
            if let Some(adoptee) = listed.iter().find(|it| it.name == *name) {
                return Ok(adoptee.clone());
            }
            let has_it = |scope: &&Option<PathBuf>| {
                !folders_named(&Reach::new(&agents, scope.as_deref()), name).is_empty()
            };
            let project = scopes.iter().find(has_it).cloned();
            let project =
                project.ok_or_else(|| Error::not_found(tr!("adopt-no-folder", name = name)))?;
            match self.records().find(name, project.as_deref())? {
                Some(record) if record.source.is_some() => {
                    Err(Error::refused(tr!("adopt-already", name = name)))
                }
                _ => Ok(Adoptee { name: name.clone(), project, listed: None }),
            }
        };
        names.iter().map(named).collect()
    }

    /// `from` is as a person typed it on a command line.
    pub fn plan_named_adoption(
        &self,
        adoptee: &Adoptee,
        from: Option<&str>,
    ) -> Result<AdoptionPlan> {
        self.plan_adoption(adoptee, from.map(|text| self.address_of(text)).transpose()?.as_ref())
    }

    /// `id` is an [`Adoptable`]'s, and `from` a repository: the window names no path.
    pub fn plan_listed_adoption(&self, id: &str, from: Option<&str>) -> Result<AdoptionPlan> {
        let mut all = self.listed_in(self.known_projects()).0.into_iter();
        let (project, listed) = all
            .find(|(_, it)| id_of_listed(it) == id)
            .ok_or_else(|| Error::not_found(tr!("skill-gone")))?;
        let adoptee = Adoptee { name: listed.name.clone(), project, listed: Some(listed) };
        self.plan_adoption(&adoptee, from.map(|text| repository(text.trim())).transpose()?.as_ref())
    }

    pub(super) fn listed_by_others(
        &self,
        project: Option<&Path>,
    ) -> (Vec<(Option<PathBuf>, Listed)>, Vec<Error>) {
        self.listed_in(self.scopes(project))
    }

    /// Without those that have been adopted.
    fn listed_in(
        &self,
        scopes: Vec<Option<PathBuf>>,
    ) -> (Vec<(Option<PathBuf>, Listed)>, Vec<Error>) {
        let (mut all, mut errors, records) = (Vec::new(), Vec::new(), self.records());
        for scope in scopes {
            let listed = foreign::listed(scope.as_deref(), &self.environment);
            let listed = listed.unwrap_or_else(|error| {
                errors.push(error.into());
                Vec::new()
            });
            let is_free = |it: &Listed| {
                let record = records.find(&it.name, scope.as_deref());
                record.is_ok_and(|record| record.is_none_or(|it| it.source.is_none()))
            };
            all.extend(listed.into_iter().filter(is_free).map(|it| (scope.clone(), it)));
        }
        (all, errors)
    }

    fn scopes(&self, project: Option<&Path>) -> Vec<Option<PathBuf>> {
        match project {
            Some(project) => vec![self.as_project(project)],
            None => [self.as_project(Path::new(".")).map(Some), Some(None)]
                .into_iter()
                .flatten()
                .collect(),
        }
    }

    fn known_projects(&self) -> Vec<Option<PathBuf>> {
        let folders = self.data.settings.read_or_default().folders;
        let projects = folders.iter().map(|folder| self.as_project(Path::new(folder)));
        projects.chain([None]).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The home folder is no project.
    fn as_project(&self, folder: &Path) -> Option<PathBuf> {
        let home = self.environment.home().and_then(|home| paths::real(&home).ok());
        Some(recorded_project(folder)).filter(|real| Some(real) != home.as_ref())
    }
}

/// An entry may outlive its skill. One that names tools may have given them only rule files.
fn is_standing(reach: &Reach, listed: &Listed) -> bool {
    !listed.list("tools").is_empty()
        || folders_named(reach, &listed.name).iter().any(|folder| !folder.is_symlink())
}

fn id_of_listed(listed: &Listed) -> String {
    hash::parts([&shown(&listed.at.lock), &listed.at.key])[..15].to_owned()
}
