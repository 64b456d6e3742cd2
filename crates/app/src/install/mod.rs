//! Installing and removing skills, giving one to more agents, and reconciling its copies.
//!
//! Each is planned as a preview and one change set, and applied once a person has agreed.

mod loading;
mod locked;
mod lookup;
mod package;
mod placer;
mod plan;
mod preview;
mod reconcile;
mod remove;
mod scripts;
mod share;

mod targets;
mod unrecorded;
mod views;
mod window;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillmark_catalog::install::{Installation, Records};
use skillmark_skill::agents::Origin;

use crate::{App, Error, Problem, Result};
pub(crate) use package::{named, package};
pub use plan::InstallPlan;
pub(crate) use preview::script as shown_script;
pub use reconcile::ReconcilePlan;
pub use remove::RemovePlan;
pub use share::ShareScope;
pub use skillmark_catalog::install::Activation;
pub(crate) use targets::recorded_project;
pub use views::*;
pub use window::{InstallRequest, RemoveRequest};

impl App {
    pub(crate) fn records(&self) -> Records {
        Records::new(&self.data.path)
    }

    /// Where each installed copy came from, by its real folder.
    pub(crate) fn installed_origins(
        &self,
        problems: &mut Vec<Problem>,
    ) -> HashMap<PathBuf, Origin> {
        let mut origins = HashMap::new();
        for (file, record) in self.records().each() {
            match record {
                Ok(record) => {
                    let copies = record.copies().map(Path::to_owned);
                    origins.extend(copies.zip(origin(&file, &record).into_iter().cycle()));
                }
                Err(error) => {
                    problems.push(Problem::new(file, Error::from(error).into_sentences()))
                }
            }
        }
        origins
    }

    pub(crate) fn installation_of(&self, id: &str) -> Result<Option<Installation>> {
        Ok(self.records().holding(&self.entry(id)?.dir)?)
    }
}

fn origin(file: &Path, record: &Installation) -> Option<Origin> {
    let source = record.source.as_ref()?;
    let commit = source.commit.as_ref().map(|commit| commit.chars().take(7).collect());
    Some(Origin {
        source: source.address.with_reference(None).to_string(),
        url: source.address.url().filter(|url| url.starts_with("https://")).map(str::to_owned),
        version: source.version.clone().or(source.address.reference.clone()).or(commit),
        updated_at: Some(format!("{:.0}", record.installed_at)),
        recorded_in: crate::shown(file),
    })
}
