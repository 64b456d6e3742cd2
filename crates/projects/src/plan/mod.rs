//! Every change to a project, worked out in full before anything is written.

mod bases;
mod carry;
mod changes;
mod choose;
mod copy;
mod set_up;
mod sync;
mod unrender;
mod upgrade;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillmark_catalog::merge::{MergeConflict, MergeResolution};
use skillmark_messages::tr;
use ts_rs::TS;

use crate::manifest::{MANIFEST, Manifest};
use crate::problem::Checked;
use crate::records::inventory::{INVENTORY, Inventory};
use crate::{Catalog, Detection, Folder, Kind, Preset, ProjectProblem, Target};
pub use changes::PlannedFile;
pub use set_up::{Pick, SetUp};

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export, rename = "ProjectRequest")]
pub enum Request {
    SetUp {
        choices: SetUp,
    },
    Add {
        items: Vec<Item>,
    },
    Remove {
        items: Vec<Item>,
    },
    Upgrade {
        resolutions: BTreeMap<String, MergeResolution>,
    },
    /// `overwrite` names files to force, where not all are to be.
    Sync {
        overwrite: Vec<String>,
    },
    /// With no paths, every hand edit.
    Carry {
        paths: Vec<String>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export, rename = "ProjectItem")]
pub enum Item {
    Source { of: Kind, id: String },
    Target { target: Target },
}

pub struct Options<'a> {
    /// The project's, if it is at hand.
    pub catalog: Option<&'a Catalog>,
    /// Discard what a person wrote, where it is in the way.
    pub force: bool,
    /// Sync in the same change.
    pub then_sync: bool,
    pub past: &'a dyn Past,
}

/// Where earlier versions of a project's files may be found.
pub trait Past {
    /// From what this computer keeps. It is cheap to ask.
    fn kept(&self, sha256: &str) -> Option<Vec<u8>>;
    /// The versions of `path` in the repository's history, newest first.
    fn committed<'a>(&'a self, path: &str) -> Box<dyn Iterator<Item = Vec<u8>> + 'a>;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, rename = "ProjectReport")]
pub struct Report {
    /// The request or the project is not usable, and nothing is to be written.
    pub is_invalid: bool,
    pub written: Vec<String>,
    /// Copies that were there already, as the catalog has them.
    pub kept: Vec<String>,
    /// Files of the project's own that stay as they are, in place of the catalog's.
    pub collisions: Vec<String>,
    pub removed: Vec<String>,
    /// Edited copies that gain the catalog's changes.
    pub merged: Vec<String>,
    /// Edited copies whose original could not be found, so that every difference is a conflict.
    pub without_base: Vec<String>,
    pub conflicts: Vec<MergeConflict>,
    /// The conflicts that are undecided. Nothing is applied while there is one.
    pub open: Vec<String>,
    /// The files in which something that a person wrote is dropped.
    pub discarded: Vec<String>,
    /// Made by another tool from sources that we do not have, and left alone.
    pub not_rendered: Vec<String>,
    /// What stays wrong afterwards.
    pub problems: Vec<ProjectProblem>,
    pub notices: Vec<ProjectProblem>,
    pub detection: Option<Detection>,
}

pub struct Plan {
    pub report: Report,
    folder: Folder,
}

struct Planner<'a> {
    folder: Folder,
    options: &'a Options<'a>,
    report: Report,
}

impl Plan {
    pub fn of(folder: Folder, request: &Request, options: &Options) -> Self {
        let mut planner = Planner { folder, options, report: Report::default() };
        let outcome = planner.run(request);
        let Planner { mut folder, mut report, .. } = planner;
        if let Err(problems) = outcome {
            folder.edits.clear();
            report = Report { is_invalid: true, problems, ..Report::default() };
        }
        Self { report, folder }
    }
}

impl<'a> Planner<'a> {
    fn run(&mut self, request: &Request) -> Checked<()> {
        match request {
            Request::SetUp { choices } => self.set_up(choices)?,
            Request::Add { items } => self.add(items)?,
            Request::Remove { items } => self.remove(items)?,
            Request::Upgrade { resolutions } => self.upgrade(resolutions)?,
            Request::Sync { overwrite } => return self.sync(overwrite),
            Request::Carry { paths } => return self.carry(paths),
        }
        let inventory = Inventory::read(&self.folder)?.fresh(&self.manifest()?);
        self.folder.write_text(INVENTORY, &inventory)?;
        // What is wrong elsewhere in the project must not stand in the way of putting this right.
        if self.options.then_sync
            && let Err(problems) = self.sync(&[])
        {
            self.report.problems.extend(problems);
        }
        Ok(())
    }

    fn manifest(&self) -> Checked<Manifest> {
        let manifest = Manifest::read(&self.folder)?;
        if manifest.problems.is_empty() { Ok(manifest) } else { Err(manifest.problems) }
    }

    fn catalog(&self) -> Result<&'a Catalog, ProjectProblem> {
        let absent = || ProjectProblem::invalid(MANIFEST, None, tr!("projects-needs-catalog"));
        self.options.catalog.ok_or_else(absent)
    }

    fn preset(&self, manifest: &Manifest) -> Checked<Preset> {
        let (id, line) =
            manifest.preset.as_ref().map(|it| (&*it.id, it.id_line)).unwrap_or_default();
        self.catalog()?.preset(id, (MANIFEST, Some(line)))
    }

    fn notice(&mut self, path: &str, message: String) {
        self.report.notices.push(ProjectProblem::notice(path, message));
    }
}

impl Request {
    /// A fixed word, for the history.
    pub fn word(&self) -> &'static str {
        match self {
            Self::SetUp { .. } => "init",
            Self::Add { .. } => "add",
            Self::Remove { .. } => "remove",
            Self::Upgrade { .. } => "upgrade",
            Self::Sync { .. } => "sync",
            Self::Carry { .. } => "carry",
        }
    }
}
