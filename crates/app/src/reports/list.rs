//! The answer of `list`: every skill, and where agents find it.

use std::path::PathBuf;

use serde::Serialize;
use skillmark_checks::Level;
use skillmark_evidence::freshness::Verdict;
use skillmark_skill::Problem;
use skillmark_skill::agents::{self, Location, Origin};

use crate::library::{Kin, Library, Placed, Scope};
use crate::views::Ownership;
use crate::{App, Result, folder_argument, shown};

#[derive(Debug, Serialize)]
pub struct ListReport {
    /// One for each real folder.
    pub skills: Vec<ListedSkill>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize)]
pub struct ListedSkill {
    pub path: String,
    pub name: String,
    pub description: Option<String>,
    pub level: Level,
    /// The worst verdict among its newest results; `absent` when it has none.
    pub freshness: Verdict,
    /// Whether it has any result.
    pub measured: bool,
    /// The path of the skill that it lies in.
    pub parent: Option<String>,
    /// For a copy that a project's sync renders, the path of its source.
    pub generated_from: Option<String>,
    pub locations: Vec<Location>,
    pub ownership: Ownership,
    pub plugin: Option<String>,
    pub origin: Option<Origin>,
}

impl App {
    /// Every skill under `paths`, or every installed skill when there are none.
    pub fn list(&self, paths: &[PathBuf]) -> Result<ListReport> {
        let paths = paths.iter().map(|path| folder_argument(path)).collect::<Result<Vec<_>>>()?;
        let report = list(&Library::scan(self, &Scope::under(paths.clone())));
        let mut locations = report.skills.iter().flat_map(|skill| &skill.locations);
        if paths.is_empty() || !locations.any(|location| location.scope == agents::Scope::Project) {
            return Ok(report);
        }
        // Whether a project's skill loads depends on the user's skills of the same name.
        let mut among_installed =
            list(&Library::scan(self, &Scope { installed: true, paths })).skills;
        among_installed.sort_by(|a, b| a.path.cmp(&b.path));
        let skills = report.skills.into_iter().map(|skill| {
            let known = among_installed.binary_search_by(|it| it.path.cmp(&skill.path));
            let locations =
                known.map(|index| std::mem::take(&mut among_installed[index].locations));
            ListedSkill { locations: locations.unwrap_or(skill.locations), ..skill }
        });
        Ok(ListReport { skills: skills.collect(), problems: report.problems })
    }
}

fn list(library: &Library) -> ListReport {
    let (placed, generated) = (library.place(), library.generated());
    let (suites, _) = Kin::suites_by_skill(&placed, &library.suites);
    let listed = |(skill, suites): (Placed, Vec<usize>)| {
        let of_suites = suites.iter().flat_map(|&suite| &library.suites[suite].check.measurement);
        let verdict =
            skill.assessment.results.iter().chain(of_suites).map(|it| it.freshness.verdict).max();
        ListedSkill {
            path: shown(&skill.found.real),
            name: skill.name(),
            description: skill.assessment.description.clone(),
            level: skill.assessment.level,
            freshness: verdict.unwrap_or(Verdict::Absent),
            measured: verdict.is_some(),
            parent: skill.found.parent.as_deref().map(shown),
            generated_from: generated.get(&*skill.found.real).map(|source| shown(source)),
            ownership: skill.ownership(library),
            locations: skill.placement.locations,
            plugin: skill.placement.plugin,
            origin: skill.placement.origin,
        }
    };
    ListReport {
        skills: placed.into_iter().zip(suites).map(listed).collect(),
        problems: library.survey.problems(),
    }
}
