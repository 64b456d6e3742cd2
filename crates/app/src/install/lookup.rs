//! Which installation a name on a command line means, and what to try when it means none.

use std::path::{Path, PathBuf};

use skillmark_catalog::install::{Installation, ProjectLock, Reach};
use skillmark_catalog::update::adoption::folders_named;

use super::targets::recorded_project;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// With no project: the one in the project around the working folder, else the user's.
    ///
    /// `hint` is for a name that no record or lock has. It gets the skill of that name, if any.
    pub(crate) fn installation_named(
        &self,
        name: &str,
        project: Option<&Path>,
        hint: impl FnOnce(Option<PathBuf>) -> String,
    ) -> Result<Installation> {
        let folder = recorded_project(project.unwrap_or(Path::new(".")));
        let scopes: Vec<_> = match project {
            Some(_) => vec![Some(folder.as_path())],
            None => folder.ancestors().map(Some).chain([None]).collect(),
        };
        let mut found = Vec::new();
        for &scope in &scopes {
            found.extend(self.records().find(name, scope)?);
        }
        if let [in_project, _, ..] = &found[..] {
            let path = in_project.project.as_deref().map(shown).unwrap_or_default();
            let error = Error::invalid(tr!("install-in-two-scopes", name = name, project = path));
            return Err(error.with_hint(tr!("install-in-two-scopes-hint")));
        }
        found.pop().ok_or_else(|| {
            let known = locked_hint(name, &scopes).or_else(|| self.elsewhere_hint(name));
            let hint = known.unwrap_or_else(|| hint(self.unrecorded_folder(name, &scopes)));
            Error::refused(tr!("install-not-recorded", name = name)).with_hint(hint)
        })
    }

    fn elsewhere_hint(&self, name: &str) -> Option<String> {
        let record = self.records().readable().0.into_iter().find(|it| it.name == name)?;
        Some(match record.project {
            Some(project) => tr!("install-elsewhere-hint", project = shown(&project)),
            None => tr!("install-for-user-hint"),
        })
    }

    fn unrecorded_folder(&self, name: &str, scopes: &[Option<&Path>]) -> Option<PathBuf> {
        let agents = self.agents();
        scopes.iter().flat_map(|&scope| folders_named(&Reach::new(&agents, scope), name)).next()
    }
}

/// A fresh clone has the lock and no records.
fn locked_hint(name: &str, scopes: &[Option<&Path>]) -> Option<String> {
    let locks_it = |project: &&&Path| {
        ProjectLock::read(project).ok().flatten().is_some_and(|it| it.skills.contains_key(name))
    };
    let project = scopes.iter().flatten().find(locks_it)?;
    Some(tr!("install-only-locked-hint", project = shown(project)))
}
