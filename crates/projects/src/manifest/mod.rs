//! `manifest.yaml`: what a project publishes, and to which tools.

mod edit;
pub mod settings;

use serde_json::{Map, Value};
use skillmark_messages::tr;
use skillmark_skill::{hash, subpath};

use crate::yaml::{Field, Shape};
use crate::{Folder, HUB, Kind, ProjectProblem, Selection, Target, content};
pub use edit::ManifestEdit;

pub const MANIFEST: &str = "manifest.yaml";

/// As much as could be read. What could not is empty, and named in `problems`.
#[derive(Debug, Clone, Default)]
pub struct Manifest {
    pub project_id: String,
    pub project_name: String,
    pub preset: Option<NamedPreset>,
    pub targets: Vec<Target>,
    lists: [List; 3],
    pub seal: Option<Seal>,
    /// With its line.
    mcp: Option<(String, u32)>,
    pub problems: Vec<ProjectProblem>,
    /// Whether the targets and the lists were read in full.
    pub knows_outputs: bool,
}

#[derive(Debug, Clone)]
pub struct NamedPreset {
    pub id: String,
    pub version: u64,
    pub id_line: u32,
    pub version_line: u32,
}

#[derive(Debug, Clone, Default)]
pub struct List {
    pub source: String,
    /// Each id with its line.
    pub publish: Vec<(String, u32)>,
    pub declared: Option<Selection>,
    pub line: u32,
}

#[derive(Debug, Clone)]
pub struct Seal {
    pub version: String,
    pub hash: String,
    pub line: u32,
}

impl Manifest {
    pub fn read(folder: &Folder) -> Result<Self, ProjectProblem> {
        let absent = || ProjectProblem::invalid(MANIFEST, None, tr!("projects-no-manifest"));
        let shape = Shape::parse(MANIFEST, &folder.read(MANIFEST)?.ok_or_else(absent)?)?;
        let (root, mut manifest) = (shape.root(), Self::default());
        if ["preset", "targets", "skills"].iter().all(|key| root.may(key).is_none()) {
            return Err(ProjectProblem::invalid(MANIFEST, 1, tr!("projects-foreign-manifest")));
        }
        if let Some(version) = root.need("version").filter(|it| it.node.to_typed_json() != 2) {
            version.fault::<()>(tr!("projects-manifest-version"));
        }
        if let Some(project) = root.need("project").and_then(Field::map) {
            manifest.project_id = project.need("id").and_then(|it| it.id()).unwrap_or_default();
            manifest.project_name =
                project.need("name").and_then(|it| it.text()).unwrap_or_default();
        }
        manifest.preset = root.need("preset").and_then(Field::map).and_then(named_preset);
        settings::check_complete(&root);
        manifest.seal = root.may("catalog").and_then(Field::map).and_then(seal);

        let before = shape.problem_count();
        if let Some(targets) = root.need("targets") {
            manifest.targets = targets.unique(Target::named).into_iter().map(|it| it.0).collect();
            if targets.node.list().is_some_and(<[_]>::is_empty) {
                targets.fault::<()>(tr!("projects-no-target"));
            }
        }
        manifest.lists = Kind::ALL.map(|kind| list(&root, kind).unwrap_or_default());
        let mcp = root.may("mcp").and_then(Field::map).and_then(|it| it.need("source"));
        manifest.mcp = mcp.and_then(|it| Some((it.path()?, it.line)));
        manifest.knows_outputs = shape.problem_count() == before;
        Ok(Self { problems: shape.problems(), ..manifest })
    }

    pub fn list(&self, kind: Kind) -> &List {
        &self.lists[kind as usize]
    }

    /// The folder or file of an item's source.
    pub fn place(&self, kind: Kind, id: &str) -> String {
        subpath::join(&self.list(kind).source, &kind.place(id))
    }

    pub fn main_file(&self, kind: Kind, id: &str) -> String {
        subpath::join(&self.list(kind).source, &kind.main_file(id))
    }

    /// The file that lists the MCP servers, with the line that names it.
    pub fn mcp_source(&self, folder: &Folder) -> Option<(String, u32)> {
        let (named, line) = self.mcp.clone()?;
        let moved = in_hub(&named);
        Some((if !folder.has(&named) && folder.has(&moved) { moved } else { named }, line))
    }

    /// Of the lists whose selection is `full`.
    pub fn catalog_hash(&self) -> String {
        let full = Kind::ALL.into_iter().filter(|&it| self.list(it).selection() == Selection::Full);
        let list =
            |kind: Kind| (kind.plural().into(), content::sorted(self.list(kind).ids()).into());
        hash::bytes(Value::Object(full.map(list).collect::<Map<_, _>>()).to_string())
    }
}

/// `.ai-hub/<the file's name>`.
pub fn in_hub(path: &str) -> String {
    subpath::join(HUB, subpath::file_name(path))
}

impl List {
    pub fn ids(&self) -> Vec<String> {
        self.publish.iter().map(|(id, _)| id.clone()).collect()
    }

    pub fn has(&self, id: &str) -> bool {
        self.publish.iter().any(|(it, _)| it == id)
    }

    pub fn selection(&self) -> Selection {
        self.declared.unwrap_or_default()
    }
}

fn named_preset(preset: Field) -> Option<NamedPreset> {
    preset.need("source").and_then(|it| it.one_of(&["package"]));
    let id = preset.need("id").and_then(|it| Some((it.id()?, it.line)));
    let version = preset.need("version").and_then(|it| Some((it.version()?, it.line)));
    let ((id, id_line), (version, version_line)) = id.zip(version)?;
    Some(NamedPreset { id, version, id_line, version_line })
}

fn seal(catalog: Field) -> Option<Seal> {
    let [version, hash] = ["version", "hash"].map(|key| catalog.need(key)?.scalar());
    Some(Seal { version: version?, hash: hash?, line: catalog.line })
}

fn list(root: &Field, kind: Kind) -> Option<List> {
    let list = root.need(kind.plural())?.map()?;
    let source = list.need("source").and_then(|it| it.path());
    let publish = list.need("publish");
    let declared =
        list.may("selection").and_then(|it| it.one_of(&Selection::ALL.map(Selection::word)));
    Some(List {
        line: publish.as_ref().map_or(list.line, |it| it.line),
        publish: publish.map(|it| it.unique(|id| kind.id(id))).unwrap_or_default(),
        declared: declared.and_then(|word| Selection::named(&word)),
        source: source?,
    })
}
