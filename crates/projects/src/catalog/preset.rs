//! `presets/<id>/preset.yaml`, and what a preset inherits.

use serde_json::Value;
use skillmark_messages::{Join, tr};
use skillmark_skill::subpath;

use super::Catalog;
use crate::manifest::settings;
use crate::problem::{Checked, unless_any};
use crate::yaml::{Field, Shape};
use crate::{Kind, ProjectProblem, content};

pub(super) const FILE: &str = "preset.yaml";
const KEYS: [&str; 13] = [
    "id",
    "version",
    "description",
    "extends",
    "detect",
    "stack",
    "commands",
    "paths",
    "policy",
    "rules",
    "agents",
    "skills",
    "mcp",
];

/// With everything that it inherits.
#[derive(Debug, Clone, Default)]
pub struct Preset {
    pub id: String,
    pub version: u64,
    pub description: String,
    /// Its own id, then its ancestors'.
    pub lineage: Vec<String>,
    /// `stack`, `commands`, `paths` and `policy`.
    pub settings: Value,
    lists: [Vec<String>; 3],
    pub mcp: Option<String>,
}

/// One file's own words. Each reference has its line.
#[derive(Default)]
pub(super) struct Declared {
    path: String,
    id: String,
    version: u64,
    description: String,
    extends: Option<(String, u32)>,
    pub files: Vec<String>,
    pub dependencies: Vec<String>,
    settings: Value,
    lists: [Vec<(String, u32)>; 3],
    mcp: Option<String>,
}

impl Preset {
    pub fn list(&self, kind: Kind) -> &[String] {
        &self.lists[kind as usize]
    }
}

impl Catalog {
    pub fn preset_ids(&self) -> Vec<String> {
        let ending = format!("/{FILE}");
        let ids = self.below("presets").filter_map(|(path, _)| path.strip_suffix(&ending));
        content::sorted(ids.filter(|id| !id.contains('/')))
    }

    /// `named_at` is the file and line that ask for it.
    pub fn preset(&self, id: &str, named_at: (&str, Option<u32>)) -> Checked<Preset> {
        let mut chain = vec![self.declared(id, named_at)?];
        while let Some(Declared { path, extends: Some((parent, line)), .. }) = chain.last() {
            if chain.iter().any(|it| it.id == *parent) {
                let ids: Vec<_> = chain.iter().map(|it| &*it.id).chain([&**parent]).collect();
                let message = tr!("projects-extends-cycle", chain = ids.join(" → "));
                return Err(ProjectProblem::invalid(path, *line, message).into());
            }
            chain.push(self.declared(parent, (path, Some(*line)))?);
        }
        let mut preset = Preset {
            id: id.to_owned(),
            version: chain[0].version,
            description: chain[0].description.clone(),
            lineage: chain.iter().map(|it| it.id.clone()).collect(),
            settings: settings::defaults(),
            mcp: chain.iter().find_map(|it| it.mcp.clone()),
            ..Preset::default()
        };
        let mut problems = Vec::new();
        for declared in chain.iter().rev() {
            settings::inherit(&mut preset.settings, &declared.settings);
            for kind in Kind::ALL {
                for (id, line) in &declared.lists[kind as usize] {
                    if self.item(&preset, kind, id).is_empty() {
                        let message = tr!("projects-not-in-catalog", kind = kind.word(), id = id);
                        problems.push(ProjectProblem::invalid(&declared.path, *line, message));
                    } else if !preset.list(kind).contains(id) {
                        preset.lists[kind as usize].push(id.clone());
                    }
                }
            }
        }
        unless_any(problems, preset)
    }

    pub(super) fn declared(&self, id: &str, named_at: (&str, Option<u32>)) -> Checked<Declared> {
        let in_catalog = format!("presets/{id}/{FILE}");
        let file = self.files.get(&in_catalog).ok_or_else(|| {
            let known = self.preset_ids().join_items();
            let message = tr!("projects-unknown-preset", id = id, known = known);
            ProjectProblem::invalid(named_at.0, named_at.1, message)
        })?;
        let path = subpath::join(&self.address, &in_catalog);
        let shape = Shape::parse(&path, file)?;
        let declared = Declared { path, ..declare(&shape.root(), id) };
        unless_any(shape.problems(), declared)
    }
}

fn declare(root: &Field, folder: &str) -> Declared {
    root.allow_only(&KEYS);
    if let Some(id) = root.need("id").filter(|it| it.id().is_some_and(|id| id != folder)) {
        id.fault::<()>(tr!("projects-preset-id", folder = folder));
    }
    let section = |name, keys: &[&str]| {
        root.may(name).and_then(Field::map).inspect(|section| section.allow_only(keys))
    };
    let detect = section("detect", &["files", "dependencies"]);
    let detected = |key| detect.as_ref().and_then(|it| it.may(key)).map(|it| it.items());
    let list = |kind: Kind| {
        let list = match kind {
            Kind::Rule => root.may("rules"),
            _ => section(kind.plural(), &["publish"]).and_then(|it| it.may("publish")),
        };
        list.map(|it| it.unique(|id| kind.id(id))).unwrap_or_default()
    };
    Declared {
        path: String::new(),
        id: folder.to_owned(),
        version: root.need("version").and_then(|it| it.version()).unwrap_or_default(),
        description: root.need("description").and_then(|it| it.sentence()).unwrap_or_default(),
        extends: root.may("extends").and_then(|it| Some((it.id()?, it.line))),
        files: detected("files").iter().flatten().filter_map(Field::path).collect(),
        dependencies: detected("dependencies").iter().flatten().filter_map(Field::text).collect(),
        settings: settings::of_preset(root),
        lists: Kind::ALL.map(list),
        mcp: section("mcp", &["source"]).and_then(|it| it.may("source")?.path()),
    }
}
