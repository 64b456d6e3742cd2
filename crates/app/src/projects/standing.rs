//! What the library and the watcher need to know about a project.

use std::path::{Path, PathBuf};

use skillmark_projects::{Folder, HUB, Kind, State, Survey, is_project};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{hash, paths};

use super::catalogs::CatalogVersion;
use crate::views::{Cause, InboxRow, NextStep, Target};
use crate::{App, shown, tr};

pub struct Standing {
    pub problem_count: usize,
    /// One row for the project, however many files have drifted.
    pub row: Option<InboxRow>,
    /// The real folder of each generated skill, with that of its source.
    pub copies: Vec<(PathBuf, PathBuf)>,
    /// The files that it rests on, whether or not they exist, and the folders whose listing does.
    pub inputs: Vec<PathBuf>,
}

/// The projects that a scan came across. Their paths are real.
pub(crate) fn roots_in(survey: &crate::library::Survey) -> Vec<PathBuf> {
    let hubs = survey.discovery.folders.iter().filter(|folder| folder.ends_with(HUB));
    let added =
        survey.settings.folders.iter().map(PathBuf::from).filter(|it| survey.starts.contains(it));
    let roots = hubs.filter_map(|hub| hub.parent().map(Path::to_owned));
    let mut roots: Vec<_> = roots.chain(added.filter_map(|it| paths::real(&it).ok())).collect();
    roots.retain(|root| is_project(root));
    roots.sort();
    roots.dedup();
    roots
}

impl Standing {
    pub fn of(app: &App, root: &Path) -> Option<Self> {
        let folder = Folder::open(root).ok()?;
        let catalog = app.own_catalog(&folder, CatalogVersion::Held).unwrap_or_default();
        let survey = Survey::take(&folder, catalog.as_ref());
        let (files, folders) = folder.inputs();
        Some(Self {
            problem_count: survey.problems().len(),
            row: row(&folder.root, &survey),
            copies: copies(&folder.root, &survey),
            inputs: files.iter().chain(&folders).map(|path| folder.root.join(path)).collect(),
        })
    }
}

fn row(root: &Path, survey: &Survey) -> Option<InboxRow> {
    let first = survey.problems().into_iter().next()?;
    let drifted: Vec<_> = survey.files.iter().filter(|file| file.problem().is_some()).collect();
    let edited: Vec<_> = drifted.iter().filter(|file| file.state == State::HandEdited).collect();
    let text = match (survey.errors().is_empty(), edited.first(), drifted.len()) {
        (true, Some(file), _) => {
            tr!("projects-step-edited", path = &file.path, others = edited.len() - 1)
        }
        (true, None, count @ 1..) => tr!("projects-step-behind", count = count),
        _ => first.sentence(),
    };
    // A further edit is news, though the row reads as before.
    let contents = drifted.iter().flat_map(|file| [&file.now, &file.wanted]).flatten();
    let (path, about) = (shown(root), hash::parts(contents));
    // Not from the text, which changes with the language.
    let places = hash::parts(survey.problems().iter().map(|problem| problem.place()));
    Some(InboxRow {
        key: hash::parts([&path, &places, &about])[..12].to_owned(),
        cause: Cause::Drift,
        skill: None,
        name: paths::file_name(root),
        step: NextStep { text, action: tr!("action-review"), target: Target::Project { path } },
        snoozed_until: None,
    })
}

/// A folder that no sync wrote is a skill of its own, even where a sync would like to write.
fn copies(root: &Path, survey: &Survey) -> Vec<(PathBuf, PathBuf)> {
    let list = survey.manifest.list(Kind::Skill);
    let is_generated = |path: &str| {
        let file = survey
            .files
            .binary_search_by(|it| it.path.as_str().cmp(path))
            .map(|at| &survey.files[at]);
        file.is_ok_and(|it| {
            matches!(
                (it.state, it.needs_force),
                (State::Current | State::Outdated, false) | (State::HandEdited, _)
            )
        })
    };
    let mut copies = Vec::new();
    for id in list.ids() {
        let Ok(source) = paths::real(&root.join(survey.manifest.place(Kind::Skill, &id))) else {
            continue;
        };
        let folders =
            survey.manifest.targets.iter().map(|it| format!("{}/{id}", it.layout().skills));
        let generated = folders.filter(|folder| is_generated(&format!("{folder}/{SKILL_MD}")));
        copies.extend(generated.map(|folder| (root.join(folder), source.clone())));
    }
    copies
}
