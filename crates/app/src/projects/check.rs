//! Whether a project's generated files are in step with its sources. It writes nothing.

use std::path::Path;

use serde::Serialize;
use skillmark_projects::{LockCheck, ProjectProblem, Survey};

use super::catalogs::CatalogVersion;
use super::{GeneratedFile, open};
use crate::{App, Result, shown};

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ProjectCheck {
    pub project: String,
    pub ok: bool,
    pub problems: Vec<ProjectProblem>,
    pub notices: Vec<ProjectProblem>,
    /// `None` while another error keeps it from being checked.
    pub lock: Option<LockCheck>,
    pub not_checked: Vec<&'static str>,
    /// Made by another tool from sources that we do not have.
    pub not_rendered: Vec<String>,
    pub files: Vec<GeneratedFile>,
}

impl App {
    /// Uses the network only for a `catalog` that was never fetched.
    pub fn check_project(&self, root: &Path, catalog: Option<&str>) -> Result<ProjectCheck> {
        let folder = open(root)?;
        let catalog = match catalog {
            Some(text) => Some(self.named_catalog(&folder.root, text, CatalogVersion::Recorded)?),
            None => self.own_catalog(&folder, CatalogVersion::Held).unwrap_or_default(),
        };
        let survey = Survey::take(&folder, catalog.as_ref());
        let problems = survey.problems();
        Ok(ProjectCheck {
            project: shown(&folder.root),
            ok: problems.is_empty(),
            problems,
            notices: survey.notices(),
            not_rendered: survey.foreign().map(|file| file.path.clone()).collect(),
            files: survey.files.iter().map(GeneratedFile::from).collect(),
            lock: survey.lock_check,
            not_checked: survey.not_checked,
        })
    }
}
