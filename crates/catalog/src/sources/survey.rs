//! Finds the skills in a source, by its catalog if it has one. Nothing outside its root is read.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::agents::ConfigFiles;
use skillmark_skill::limits::SEARCH_DEPTH;
use skillmark_skill::names::{SKILL_MD, is_junk, is_tool_folder};
use skillmark_skill::paths;
use skillmark_skill::subpath::join;
use walkdir::WalkDir;

use super::manifest::{Manifest, SKILL_JSON};
use super::marketplace::PluginElsewhere;
use super::naming::{document_at, folder_name};

const INDEX: &str = "skills/index.json";
pub(super) const MARKETPLACE_LAYOUT: &str = "marketplace";
/// Searched only if they are skills themselves.
const GENERATED: [&str; 3] = ["dist", "build", "vendor"];

#[derive(Debug)]
pub(super) struct Survey {
    pub layout: &'static str,
    pub found: Vec<Found>,
    pub elsewhere: Vec<PluginElsewhere>,
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Found {
    pub name: String,
    pub description: String,
    pub path: String,
    pub version: Option<String>,
    pub plugin: Option<String>,
    pub manifest: Option<Manifest>,
    pub fault: Option<String>,
}

impl Survey {
    pub fn of(root: &Path, is_remote: bool) -> Self {
        let mut reader = Reader::new(root);
        let mut found = reader.index();
        let is_index = !found.is_empty();
        let (plugged, elsewhere) = reader.marketplace(is_remote);
        let is_marketplace = !plugged.is_empty() || !elsewhere.is_empty();
        for skill in plugged {
            if !found.iter().any(|it| it.path == skill.path) {
                found.push(skill);
            }
        }
        let layout = match (is_index, is_marketplace) {
            (true, _) => "index",
            (false, true) => {
                // Marketplaces lag behind their folders. What they leave out can still be named.
                let mut others = Reader::new(root).walk_from("");
                others.retain(|other| found.iter().all(|it| it.name != other.name));
                found.extend(others);
                MARKETPLACE_LAYOUT
            }
            (false, false) => {
                found = reader.lone_plugin();
                "tree"
            }
        };
        Self { layout, found, elsewhere, problems: reader.problems }
    }
}

/// Paths are relative to the root.
pub(super) struct Reader<'a> {
    root: &'a Path,
    pub problems: Vec<String>,
}

impl<'a> Reader<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self { root, problems: Vec::new() }
    }

    /// Every skill at or below `path`. A skill is not entered.
    pub fn walk_from(&mut self, path: &str) -> Vec<Found> {
        let Some(start) = self.inside(path) else { return Vec::new() };
        let mut found = Vec::new();
        let mut walk = WalkDir::new(start).max_depth(SEARCH_DEPTH).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.problems.push(tr!("cannot-read", cause = error.to_string()));
                    continue;
                }
            };
            let Some(path) = paths::relative(entry.path(), self.root) else { continue };
            if entry.file_type().is_symlink() && entry.path().is_dir() {
                // Within the source, its target is found in its own place.
                self.inside(&path);
            } else if entry.file_type().is_dir() {
                let name = entry.file_name().to_string_lossy();
                let is_below = entry.depth() > 0;
                let is_skipped = is_below && (is_tool_folder(&name) || is_junk(&name));
                let skill = if is_skipped { None } else { self.locate(&path) };
                if is_skipped || skill.is_some() || (is_below && GENERATED.contains(&&*name)) {
                    walk.skip_current_dir();
                }
                found.extend(skill);
            }
        }
        found.into_par_iter().map(|skill| skill.read(self.root)).collect()
    }

    /// The skill whose folder is `path`, if that is one.
    pub fn skill(&mut self, path: &str) -> Option<Found> {
        Some(self.locate(path)?.read(self.root))
    }

    fn locate(&mut self, path: &str) -> Option<Located> {
        // Other tools keep other things in a file of this name.
        let json = Reader::new(self.root).json(&join(path, SKILL_JSON));
        let manifest = json.and_then(|json| Manifest::read(&json).ok());
        let main = self.inside(&join(path, SKILL_MD)).filter(|main| main.is_file());
        (main.is_some() || manifest.is_some()).then(|| Located {
            path: path.to_owned(),
            main,
            manifest,
        })
    }

    /// `None` if the file is missing, or broken, which is noted.
    pub fn json(&mut self, path: &str) -> Option<Value> {
        let mut files = ConfigFiles::default();
        let value = files.read(&self.inside(path)?);
        let problems = files.problems.into_iter();
        self.problems.extend(problems.map(|it| format!("{path}: {}", it.message)));
        (!value.is_null()).then(|| Value::clone(&value))
    }

    /// As [`Self::json`], for a file whose purpose is the list at `pointer`.
    pub fn catalog(&mut self, path: &str, pointer: &str) -> Value {
        let told = self.problems.len();
        let catalog = self.json(path).unwrap_or_default();
        let lists_nothing =
            catalog.pointer(pointer).and_then(Value::as_array).is_none_or(Vec::is_empty);
        if lists_nothing && self.problems.len() == told && self.inside(path).is_some() {
            self.problems.push(tr!("source-lists-nothing", path = path));
        }
        catalog
    }

    /// The real path, if there is one and it lies in the source.
    pub fn inside(&mut self, path: &str) -> Option<PathBuf> {
        let real = paths::real(&self.root.join(paths::confine(path)?)).ok()?;
        if !real.starts_with(self.root) {
            let target = real.display().to_string();
            self.problems.push(tr!("source-link-outside", path = path, target = target));
            return None;
        }
        Some(real)
    }

    fn index(&mut self) -> Vec<Found> {
        let Value::Array(entries) = self.catalog(INDEX, "") else { return Vec::new() };
        let mut found = Vec::new();
        for (position, entry) in entries.iter().enumerate() {
            match entry["name"].as_str().filter(|name| folder_name(name).as_deref() == Some(name)) {
                Some(name) => found.push(self.listed(name, entry)),
                None => self.problems.push(tr!("source-index-entry", position = position + 1)),
            }
        }
        found
    }

    fn listed(&mut self, name: &str, entry: &Value) -> Found {
        let path = format!("skills/{name}");
        let file = join(&path, SKILL_JSON);
        let mut own = Reader::new(self.root);
        let broken = own.json(&file).and_then(|json| Manifest::read(&json).err());
        let broken = broken.map(|cause| tr!("source-manifest-broken", file = &file, cause = cause));
        let skill = own.skill(&path);
        let missing = || skill.is_none().then(|| tr!("source-index-missing", path = &path));
        let fault = broken.or(own.problems.pop()).or_else(missing);
        let text = |key: &str| entry[key].as_str().map(str::to_owned);
        let description = text("description").unwrap_or_default();
        let skill = skill.unwrap_or(Found { description, path, ..Found::default() });
        Found { name: name.to_owned(), version: skill.version.or(text("version")), fault, ..skill }
    }
}

/// A skill's folder, whose `SKILL.md` is not read yet.
struct Located {
    path: String,
    main: Option<PathBuf>,
    manifest: Option<Manifest>,
}

impl Located {
    fn read(self, root: &Path) -> Found {
        let Self { path, main, manifest } = self;
        let document = main.map(|main| document_at(&main));
        let field = |key| document.as_ref()?.field(key).map(|it| it.trim().to_owned());
        let listed = |pick: fn(&Manifest) -> &String| manifest.as_ref().map(pick).cloned();
        let declared_version = || {
            let version = document.as_ref()?.fields.get("metadata")?.get("version")?;
            version.text().map(str::to_owned)
        };
        let folder = paths::file_name(&root.join(&path));
        let names = [listed(|it| &it.name), field("name"), Some(folder)];
        Found {
            name: names.iter().flatten().find_map(|it| folder_name(it)).unwrap_or("skill".into()),
            description: field("description").or(listed(|it| &it.description)).unwrap_or_default(),
            path,
            version: listed(|it| &it.version).or_else(declared_version).or(field("version")),
            manifest,
            ..Found::default()
        }
    }
}
