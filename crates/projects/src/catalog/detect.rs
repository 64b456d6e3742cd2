//! What kind of repository a folder is.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use serde_json::Value;
use skillmark_messages::{Join, tr};
use skillmark_skill::agents::ConfigFiles;
use skillmark_skill::paths;
use skillmark_skill::text::Text;
use ts_rs::TS;

use super::Catalog;
use crate::problem::Checked;

const FALLBACK: &str = "base";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "PresetDetection")]
pub struct Detection {
    pub preset: String,
    /// Why, in words.
    pub reason: String,
    /// The presets that share the top score, if several do.
    pub tied: Vec<String>,
}

impl Catalog {
    pub fn detect(&self, root: &Path) -> Checked<Detection> {
        let used = dependencies(root);
        let mut scored = Vec::new();
        for id in self.preset_ids() {
            let declared = self.declared(&id, (&self.address, None))?;
            let mut signs = declared.files;
            signs.retain(|file| root.join(file).exists());
            let file_count = signs.len();
            for name in &declared.dependencies {
                let file = used.get(name).or_else(|| used.get(&python_name(name)));
                signs.extend(file.map(|it| tr!("projects-dependency-in", name = name, file = it)));
            }
            // A file counts twice.
            scored.push((signs.len() + file_count, id, signs));
        }
        let top = scored.iter().map(|(score, ..)| *score).max().unwrap_or(0);
        scored.retain(|(score, ..)| *score == top && top > 0);
        let tied: Vec<_> = scored.iter().map(|(_, id, _)| id.clone()).collect();
        let (preset, reason) = match &scored[..] {
            [] => (FALLBACK, tr!("projects-detected-nothing")),
            [(_, id, signs)] => (&**id, tr!("projects-detected", signs = signs.join_items())),
            _ => (FALLBACK, tr!("projects-detected-tie", presets = tied.join_items())),
        };
        let tied = if tied.len() > 1 { tied } else { Vec::new() };
        Ok(Detection { preset: preset.to_owned(), reason, tied })
    }
}

pub fn package_manager(root: &Path) -> Option<&'static str> {
    let signs = [
        ("pnpm-lock.yaml", "pnpm"),
        ("yarn.lock", "yarn"),
        ("bun.lockb", "bun"),
        ("bun.lock", "bun"),
        ("package-lock.json", "npm"),
        ("package.json", "npm"),
    ];
    signs.into_iter().find(|(file, _)| root.join(file).exists()).map(|(_, manager)| manager)
}

/// The package's own name is the same in every checkout; the folder's is the last resort.
pub fn project_name(root: &Path) -> String {
    let stated = [
        ("package.json", "/name"),
        ("Cargo.toml", "/package/name"),
        ("pyproject.toml", "/project/name"),
        ("pyproject.toml", "/tool/poetry/name"),
    ];
    let name = stated.into_iter().find_map(|(file, pointer)| {
        let config = ConfigFiles::default().read(&root.join(file));
        config.pointer(pointer)?.as_str().filter(|it| !it.trim().is_empty()).map(str::to_owned)
    });
    name.unwrap_or_else(|| paths::file_name(root))
}

/// Each dependency, with a file that names it.
fn dependencies(root: &Path) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    let mut config = ConfigFiles::default();
    let tables = [
        ("package.json", &["/dependencies", "/devDependencies"][..]),
        ("Cargo.toml", &["/dependencies", "/dev-dependencies", "/workspace/dependencies"]),
        ("pyproject.toml", &["/tool/poetry/dependencies", "/tool/poetry/dev-dependencies"]),
    ];
    for (file, pointers) in tables {
        let document = config.read(&root.join(file));
        let tables = pointers.iter().filter_map(|it| document.pointer(it)?.as_object());
        let spelled = if file == "pyproject.toml" { python_name } else { str::to_owned };
        found.extend(tables.flatten().map(|(name, _)| (spelled(name), file.to_owned())));
    }

    let pyproject = config.read(&root.join("pyproject.toml"));
    let groups = |pointer| {
        let table = pyproject.pointer(pointer).and_then(Value::as_object);
        table.into_iter().flat_map(|it| it.values())
    };
    let lists = groups("/project/optional-dependencies").chain(groups("/dependency-groups"));
    let lists = lists.chain(pyproject.pointer("/project/dependencies")).filter_map(Value::as_array);
    let poetry = groups("/tool/poetry/group").filter_map(|it| it["dependencies"].as_object());
    let names = lists.flatten().filter_map(Value::as_str).chain(poetry.flatten().map(|it| &**it.0));
    found.extend(names.map(|it| (python_name(it), "pyproject.toml".to_owned())));

    let mut files = paths::child_names(root).unwrap_or_default();
    files.retain(|it| it == "Pipfile" || (it.starts_with("requirements") && it.ends_with(".txt")));
    files.sort();
    for file in files {
        // In both, a dependency's line starts with its name.
        let text = Text::read(&root.join(&file)).unwrap_or_default().value;
        found.extend(text.lines().map(|line| (python_name(line), file.clone())));
    }
    found.remove("");
    found
}

/// The name in a requirement such as `Flask_Login[x]>=1`, as package indexes compare it.
fn python_name(requirement: &str) -> String {
    let is_in_name = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
    let name = requirement.trim().trim_start_matches('"').split(|it| !is_in_name(it)).next();
    name.unwrap_or_default().to_ascii_lowercase().replace(['_', '.'], "-")
}
