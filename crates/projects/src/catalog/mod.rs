//! A catalog: the presets, skills, agents and rules that projects start from.

mod detect;
mod preset;

use std::path::Path;

use skillmark_catalog::sources::BUILT_IN;
use skillmark_messages::tr;
use skillmark_skill::document::Document;
use skillmark_skill::tree::{Tree, TreeFile};
use skillmark_skill::{hash, subpath, yaml};

use crate::{Folder, Kind, ProjectProblem, Selection, builtin, content};
pub use detect::{Detection, package_manager, project_name};
pub use preset::Preset;

/// In the order of [`Kind`].
const ITEM_FOLDERS: [&str; 3] = ["skills/shared", "agents", "rules"];
const PRESETS: &str = "presets";
const VERSION_FILES: [&str; 2] = ["catalog.yaml", "package.json"];
const FULL_RULES: [&str; 5] = [
    "core",
    "skill-quality/skill-rubric",
    "skill-quality/skill-behavior-rubric",
    "skill-quality/skill-harden-rubric",
    "skill-quality/skill-migration-brief",
];

#[derive(Debug, Clone)]
pub struct Catalog {
    /// Where it is found again: [`BUILT_IN`], a folder or a git source.
    pub address: String,
    pub version: String,
    /// Of a git source.
    pub commit: Option<String>,
    /// Normalised.
    files: Tree,
}

/// A catalog's file on its way into a project.
#[derive(Debug, Clone)]
pub struct Asset {
    /// Below the folder that it is copied to.
    pub path: String,
    /// Where it came from, as the scaffold record says it.
    pub key: String,
    pub file: TreeFile,
}

impl Catalog {
    pub fn built_in() -> Self {
        Self::of(BUILT_IN, builtin::files().clone())
    }

    /// Links in it are left out.
    pub fn read(address: &str, root: &Path) -> Result<Self, ProjectProblem> {
        let refuse = |message| ProjectProblem::invalid(address, None, message);
        let folder = Folder::open(root)
            .map_err(|error| refuse(tr!("cannot-read", cause = error.to_string())))?;
        let placed =
            |it: ProjectProblem| ProjectProblem { path: subpath::join(address, &it.path), ..it };
        let mut files = Tree::new();
        for name in ITEM_FOLDERS.into_iter().chain([PRESETS]) {
            for (path, file) in folder.contents(name).map_err(placed)?.files {
                files.insert(subpath::join(name, &path), content::normalised(&path, &file));
            }
        }
        for name in VERSION_FILES {
            files.extend(folder.read(name).map_err(placed)?.map(|file| (name.to_owned(), file)));
        }
        let catalog = Self::of(address, files);
        if catalog.preset_ids().is_empty() {
            return Err(refuse(tr!("projects-not-a-catalog")));
        }
        Ok(catalog)
    }

    /// Whether `root` is laid out as a catalog.
    pub fn is_at(root: &Path) -> bool {
        let mut presets = root.join(PRESETS).read_dir().into_iter().flatten().flatten();
        ITEM_FOLDERS.iter().any(|folder| root.join(folder).is_dir())
            && presets.any(|preset| preset.path().join(preset::FILE).is_file())
    }

    fn of(address: &str, files: Tree) -> Self {
        Self { address: address.to_owned(), version: version_of(&files), commit: None, files }
    }

    /// Changes with any file, where the seal in a manifest covers only ids.
    pub fn content_hash(&self) -> String {
        let items = self.files.iter().filter(|(path, _)| !VERSION_FILES.contains(&path.as_str()));
        hash::parts(items.flat_map(|(path, file)| [path.as_bytes(), &file.bytes]))
    }

    pub fn file_with_hash(&self, sha256: &str) -> Option<&TreeFile> {
        self.files.values().find(|file| file.sha256() == sha256)
    }

    /// What the catalog itself holds, without the presets' own items.
    pub fn ids(&self, kind: Kind) -> Vec<String> {
        let paths = self.below(ITEM_FOLDERS[kind as usize]).map(|(path, _)| path);
        content::sorted(paths.filter_map(|path| kind.id_at(path)))
    }

    /// Everything that a project with this preset can choose.
    pub fn offered(&self, preset: &Preset, kind: Kind) -> Vec<String> {
        content::sorted(self.ids(kind).iter().chain(preset.list(kind)))
    }

    /// What `selection` must hold. `None` if it may hold anything.
    pub fn selected(
        &self,
        preset: &Preset,
        kind: Kind,
        selection: Selection,
        command_skills: &[String],
    ) -> Option<Vec<String>> {
        let mut ids = self.ids(kind);
        match (selection, kind) {
            (Selection::Custom, _) => return None,
            (Selection::Preset, _) => return Some(preset.list(kind).to_vec()),
            (Selection::Full, Kind::Skill) => ids.retain(|id| !command_skills.contains(id)),
            (Selection::Full, Kind::Agent) => {}
            (Selection::Full, Kind::Rule) => {
                ids.retain(|id| FULL_RULES.contains(&id.as_str()));
                ids.extend_from_slice(preset.list(kind));
            }
        }
        Some(content::sorted(ids))
    }

    /// An item's files: the nearest preset's, else the catalog's own. Empty if there is no such item.
    pub fn item(&self, preset: &Preset, kind: Kind, id: &str) -> Vec<Asset> {
        let (place, main) = (kind.place(id), kind.main_file(id));
        let shared = ITEM_FOLDERS[kind as usize];
        let of_presets = preset.lineage.iter().map(|owner| {
            let key = format!("@preset/{}/{}", preset.id, kind.plural());
            (format!("presets/{owner}/{}", kind.plural()), key)
        });
        let mut homes = of_presets.chain([(shared.to_owned(), format!("@engine/{shared}"))]);
        let home = homes.find(|(folder, _)| self.files.contains_key(&subpath::join(folder, &main)));
        home.map(|(folder, key)| self.assets(&folder, &key, &place)).unwrap_or_default()
    }

    /// A file or a whole folder of the nearest preset that has it.
    pub fn preset_asset(&self, preset: &Preset, place: &str) -> Vec<Asset> {
        let key = format!("@preset/{}", preset.id);
        let of = |owner| self.assets(&format!("presets/{owner}"), &key, place);
        preset.lineage.iter().map(of).find(|assets| !assets.is_empty()).unwrap_or_default()
    }

    /// The `description` in an item's frontmatter, else its first heading.
    pub fn description(&self, preset: &Preset, kind: Kind, id: &str) -> Option<String> {
        let main =
            self.item(preset, kind, id).into_iter().find(|it| it.path == kind.main_file(id))?;
        let document = Document::of(content::markdown(&main.file)?);
        let heading = || document.body().lines().find_map(|line| line.strip_prefix("# "));
        document.field("description").or_else(heading).map(str::to_owned)
    }

    fn assets(&self, folder: &str, key: &str, place: &str) -> Vec<Asset> {
        let asset = |(path, file): (&str, &TreeFile)| Asset {
            path: path.to_owned(),
            key: subpath::join(key, path),
            file: file.clone(),
        };
        self.below(folder).filter(|(path, _)| subpath::is_at(path, place)).map(asset).collect()
    }

    fn below<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a TreeFile)> {
        let from = self.files.range(format!("{folder}/")..);
        from.map_while(move |(path, file)| Some((subpath::below(path, folder)?, file)))
    }
}

/// JSON is YAML, so one reader serves both files.
pub(crate) fn version_of(files: &Tree) -> String {
    let stated = VERSION_FILES.iter().find_map(|name| {
        let root = yaml::parse(&files.get(*name)?.decode().value).ok()?;
        root.get("version")?.text().map(str::to_owned)
    });
    stated.unwrap_or_else(|| "0.0.0".to_owned())
}
