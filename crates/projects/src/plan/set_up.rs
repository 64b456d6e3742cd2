//! A project's first manifest, and its first copies from the catalog.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::{in_english, tr};
use skillmark_skill::subpath;
use ts_rs::TS;

use super::{Planner, copy};
use crate::catalog::{package_manager, project_name};
use crate::manifest::{MANIFEST, Manifest, ManifestEdit, settings};
use crate::problem::{Checked, unless_any};
use crate::records::origin::Origin;
use crate::records::scaffold::Scaffold;
use crate::yaml::emit;
use crate::{HUB, Kind, Preset, ProjectProblem, Selection, Target, content};

/// What is left open is detected, or is the preset's.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(export, rename = "ProjectSetUp")]
pub struct SetUp {
    pub name: Option<String>,
    pub preset: Option<String>,
    pub targets: Vec<Target>,
    /// For skills, agents and rules.
    pub picks: [Pick; 3],
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(export, rename = "ProjectPick")]
pub struct Pick {
    pub selection: Option<Selection>,
    /// For a custom selection.
    pub ids: Vec<String>,
}

impl Target {
    /// The tools of which `root` shows a sign, else Claude Code.
    pub fn used_in(root: &Path) -> Vec<Self> {
        let is_used = |it: &Self| it.layout().signs.iter().any(|sign| root.join(sign).exists());
        let used: Vec<_> = Self::ALL.into_iter().filter(is_used).collect();
        if used.is_empty() { vec![Self::Claude] } else { used }
    }
}

impl Planner<'_> {
    /// In a project that is set up already, it puts back the copies that are missing.
    pub(super) fn set_up(&mut self, choices: &SetUp) -> Checked<()> {
        let mut scaffold = Scaffold::read(&self.folder)?;
        let has_manifest = self.folder.has(MANIFEST);
        let is_new = !has_manifest || self.options.force;
        if is_new {
            let (text, version) = (self.new_manifest(choices)?, &self.catalog()?.version);
            self.folder.write_text(MANIFEST, &text)?;
            ManifestEdit(&mut self.folder).seal(version)?;
            self.report.discarded.extend(has_manifest.then(|| MANIFEST.to_owned()));
        }
        let manifest = self.manifest()?;
        if !is_new && !choices.agrees_with(&manifest) {
            let message = tr!("projects-already-set-up");
            return Err(ProjectProblem::invalid(MANIFEST, None, message).into());
        }
        let catalog = self.catalog()?;
        let assets = copy::assets(catalog, &self.preset(&manifest)?, &manifest);
        self.copy_in(&mut scaffold, &assets)?;
        scaffold.save(&mut self.folder)?;
        if is_new || Origin::read(&self.folder)?.is_none() {
            Origin::save(&mut self.folder, catalog)?;
        }
        Ok(())
    }

    fn new_manifest(&mut self, choices: &SetUp) -> Checked<String> {
        let (catalog, root) = (self.catalog()?, self.folder.root.clone());
        let id = match &choices.preset {
            Some(id) => id.clone(),
            None => self.report.detection.insert(catalog.detect(&root)?).preset.clone(),
        };
        let preset = catalog.preset(&id, (&catalog.address, None))?;
        let name = choices.name.clone().filter(|it| !it.trim().is_empty());
        let name = name.unwrap_or_else(|| project_name(&root));
        let mut manifest = json!({
            "version": 2,
            "project": { "id": id_from(&name), "name": name },
            "preset": { "id": preset.id, "version": preset.version, "source": "package" },
        });
        for section in settings::SECTIONS {
            manifest[section] = preset.settings[section].clone();
        }
        if let Some(manager) = package_manager(&root) {
            manifest["stack"]["packageManager"] = manager.into();
        }
        let targets = if choices.targets.is_empty() {
            Target::used_in(&root)
        } else {
            choices.targets.clone()
        };
        let targets = Target::ALL.into_iter().filter(|it| targets.contains(it));
        manifest["targets"] = targets.map(|it| it.layout().id).collect();
        let lists =
            Kind::ALL.map(|kind| self.new_list(&preset, kind, &choices.picks[kind as usize]));
        let problems: Vec<_> = lists.iter().filter_map(|it| it.clone().err()).flatten().collect();
        if !problems.is_empty() {
            return Err(problems);
        }
        for (kind, list) in Kind::ALL.into_iter().zip(lists) {
            manifest[kind.plural()] = list?;
        }
        if let Some(named) = &preset.mcp {
            let copied = copy::mcp_file(catalog, &preset).map(|(path, _)| path);
            let Some(source) = copied.or_else(|| self.folder.has(named).then(|| named.clone()))
            else {
                let preset = format!("{}/presets/{}", catalog.address, preset.id);
                let message = tr!("projects-source-missing", path = named);
                return Err(ProjectProblem::invalid(&preset, None, message).into());
            };
            manifest["mcp"] = json!({ "source": source });
        }
        let heading = in_english(|| tr!("projects-manifest-heading"));
        Ok(format!("# {heading}\n{}", emit::block(&manifest)))
    }

    fn new_list(&self, preset: &Preset, kind: Kind, pick: &Pick) -> Checked<Value> {
        let (catalog, source) = (self.catalog()?, subpath::join(HUB, kind.plural()));
        let selection = pick.selection.unwrap_or_default();
        let (mut chosen, mut problems) = (Vec::new(), Vec::new());
        for text in &pick.ids {
            let known = kind.id(text).and_then(|id| {
                let is_own = self.folder.has(&subpath::join(&source, &kind.main_file(&id)));
                let is_known = is_own || !catalog.item(preset, kind, &id).is_empty();
                if is_known {
                    Ok(id)
                } else {
                    Err(tr!("projects-not-in-catalog", kind = kind.word(), id = id))
                }
            });
            match known {
                Ok(id) => chosen.push(id),
                Err(message) => {
                    problems.push(ProjectProblem::invalid(&catalog.address, None, message))
                }
            }
        }
        let ids = catalog
            .selected(preset, kind, selection, &[])
            .unwrap_or_else(|| content::sorted(chosen));
        let list = json!({ "source": source, "selection": selection.word(), "publish": ids });
        unless_any(problems, list)
    }
}

impl SetUp {
    fn agrees_with(&self, manifest: &Manifest) -> bool {
        let picks_agree = Kind::ALL.into_iter().zip(&self.picks).all(|(kind, pick)| {
            let list = manifest.list(kind);
            pick.selection.is_none_or(|it| it == list.selection())
                && pick.ids.iter().all(|id| kind.id(id).is_ok_and(|id| list.has(&id)))
        });
        picks_agree
            && self.targets.iter().all(|it| manifest.targets.contains(it))
            && self.name.as_ref().is_none_or(|it| *it == manifest.project_name)
            && self.preset.as_ref().is_none_or(|id| manifest.preset.iter().any(|it| it.id == *id))
    }
}

fn id_from(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let needs_letter = !name
        .trim_start_matches(|it: char| !it.is_ascii_alphanumeric())
        .starts_with(char::is_alphabetic);
    needs_letter.then_some("project").into_iter().chain(words).collect::<Vec<_>>().join("-")
}
