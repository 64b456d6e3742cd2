//! The manifest against the catalog: the preset's version, the lists and the seal.

use skillmark_messages::tr;

use super::Survey;
use crate::manifest::{List, MANIFEST};
use crate::records::origin::Origin;
use crate::{Catalog, Kind, ProjectProblem, Selection};

impl Survey {
    pub(super) fn check_selection(
        &mut self,
        catalog: Option<&Catalog>,
        origin: Option<&Origin>,
        command_skills: &[String],
    ) {
        let is_sealed = self.check_seal();
        let Some(catalog) = catalog else {
            self.not_checked = vec!["selection", "presetVersion"];
            let message = match origin {
                Some(origin) => tr!("projects-catalog-away", catalog = &origin.catalog),
                None => tr!("projects-catalog-unknown"),
            };
            return self.findings.push(ProjectProblem::notice(MANIFEST, message));
        };
        let sealed_version = self.manifest.seal.as_ref().map(|seal| &seal.version);
        self.has_upgrade = origin.is_some_and(|it| it.content != catalog.content_hash())
            || sealed_version.is_some_and(|it| *it != catalog.version);
        let Some(named) = self.manifest.preset.clone() else { return };
        let preset = match catalog.preset(&named.id, (MANIFEST, Some(named.id_line))) {
            Ok(preset) => preset,
            Err(problems) => return self.findings.extend(problems),
        };
        if preset.version != named.version {
            let (stated, installed) = (named.version.to_string(), preset.version.to_string());
            let message = tr!(
                "projects-preset-version",
                id = &preset.id,
                stated = stated,
                installed = installed
            );
            self.findings.push(ProjectProblem::invalid(MANIFEST, named.version_line, message));
        }
        let mut new_items = 0;
        for kind in Kind::ALL.into_iter().filter(|_| self.manifest.knows_outputs) {
            let list = self.manifest.list(kind);
            let Some(due) = catalog.selected(&preset, kind, list.selection(), command_skills)
            else {
                continue;
            };
            // The list that was right when it was sealed is not wrong because the catalog moved on.
            if self.has_upgrade && (is_sealed || list.selection() == Selection::Preset) {
                new_items += due.iter().filter(|id| !list.has(id)).count();
            } else {
                self.findings.extend(differences(kind, list, &due));
            }
        }
        if self.has_upgrade {
            let message =
                tr!("projects-catalog-changed", version = &catalog.version, count = new_items);
            self.findings.push(ProjectProblem::notice(MANIFEST, message));
        }
    }

    /// Whether the `full` lists are as they were sealed.
    fn check_seal(&mut self) -> bool {
        let manifest = &self.manifest;
        let mut lists = Kind::ALL.into_iter().map(|kind| manifest.list(kind));
        let full = lists.find(|list| list.selection() == Selection::Full);
        let (line, message) = match (full.filter(|_| manifest.knows_outputs), &manifest.seal) {
            (Some(full), None) => (full.line, tr!("projects-seal-absent")),
            (Some(_), Some(seal)) if seal.hash != manifest.catalog_hash() => {
                (seal.line, tr!("projects-seal-broken"))
            }
            _ => return true,
        };
        self.findings.push(ProjectProblem::invalid(MANIFEST, line, message));
        false
    }
}

fn differences(kind: Kind, list: &List, due: &[String]) -> Vec<ProjectProblem> {
    let problem = |key, id: &String, line| {
        let message = tr!(key, kind = kind.word(), id = id, selection = list.selection().word());
        ProjectProblem::invalid(MANIFEST, line, message)
    };
    let missing = due.iter().filter(|id| !list.has(id));
    let extra = list.publish.iter().filter(|(id, _)| !due.contains(id));
    let missing = missing.map(|id| problem("projects-selection-missing", id, list.line));
    missing.chain(extra.map(|(id, line)| problem("projects-selection-extra", id, *line))).collect()
}
