//! One editable set of skills, agents and rules in a repository, rendered for every tool.
//!
//! A [`Catalog`] is copied once into the project's sources. A [`Survey`] renders those and judges
//! the generated files, and a [`Plan`] works out a change. Nothing here writes or uses the network.
//! The formats are ai-hub's; `docs/projects.md` describes them.

pub mod builtin;
mod catalog;
mod content;
mod folder;
mod generated_skill;
mod kinds;
mod manifest;
mod plan;
mod problem;
mod records;
mod render;
mod survey;
mod yaml;

use std::path::Path;

pub use catalog::{Catalog, Detection, Preset, project_name};
pub use folder::Folder;
pub use generated_skill::GeneratedSkill;
pub use kinds::{Kind, Selection, Target};
pub use manifest::{MANIFEST, Manifest};
pub use plan::{Item, Options, Past, Pick, Plan, PlannedFile, Report, Request, SetUp};
pub use problem::{ProjectProblem, ProjectProblemKind};
pub use records::lock::{LOCK, Lock};
pub use records::origin::Origin;
pub use survey::{Generated, LockCheck, State, Survey};

/// The folder of a project's sources and records.
pub const HUB: &str = ".ai-hub";

/// Other tools have a `manifest.yaml` too, so that alone does not make a folder a project.
pub fn is_project(root: &Path) -> bool {
    root.join(MANIFEST).is_file() && (root.join(HUB).is_dir() || root.join(LOCK).is_file())
}
