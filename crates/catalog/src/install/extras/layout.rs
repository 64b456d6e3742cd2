//! Where a `skill.json` wants each of a skill's files.

use std::path::Path;

use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths::confine;
use skillmark_skill::tree::{Tree, TreeFile};

use crate::sources::manifest::{Manifest, ToolInstall};

/// The skill's own folder as the manifest would have it, for whichever agents.
pub fn arranged(manifest: &Manifest, files: &Tree) -> Tree {
    let excluded = manifest.bundle.iter().flat_map(|bundle| &bundle.exclude);
    let mut tree = files.clone();
    tree.retain(|path, _| path == SKILL_MD || !lies_in_any(path, excluded.clone()));
    for (to, file) in manifest.install.values().flat_map(|it| asked_files(manifest, it, files)) {
        tree.extend(in_own_folder(manifest, &to).filter(|it| it != SKILL_MD).map(|it| (it, file)));
    }
    tree
}

/// The supporting files and the bundle, each with its destination as the catalog wrote it.
pub fn asked_files(
    manifest: &Manifest,
    tool: &ToolInstall,
    files: &Tree,
) -> Vec<(String, TreeFile)> {
    let supporting = tool.supporting.iter();
    let supporting = supporting.filter_map(|(from, to)| Some((to, files.get(&confine(from)?)?)));
    let mut asked: Vec<_> = supporting.map(|(to, file)| (to.clone(), file.clone())).collect();
    let Some((bundle, root)) = manifest.bundle.as_ref().zip(tool.bundle_root.as_ref()) else {
        return asked;
    };
    let prompt = manifest.files.prompt.as_deref().and_then(confine);
    for (path, file) in files {
        let is_prompt = path == SKILL_MD || Some(path) == prompt.as_ref();
        if !is_prompt && lies_in_any(path, &bundle.include) && !lies_in_any(path, &bundle.exclude) {
            let is_executable = file.is_executable
                || path.ends_with(".sh")
                || path.split('/').rev().skip(1).any(|folder| folder == "bin")
                || file.bytes.starts_with(b"#!");
            asked.push((format!("{root}/{path}"), TreeFile { is_executable, ..file.clone() }));
        }
    }
    asked
}

/// Whether it may ask for anything beyond the skill's own folder.
pub fn has_extras(manifest: &Manifest) -> bool {
    let is_outside = |to: &str| in_own_folder(manifest, &format!("{to}/_")).is_none();
    let asks = |tool: &ToolInstall| {
        tool.append
            || !tool.mcp_servers.is_empty()
            || tool.postinstall.is_some()
            || tool.supporting.values().chain(&tool.bundle_root).any(|to| is_outside(to))
    };
    manifest.activation.is_some() || manifest.install.values().any(asks)
}

/// A file that the manifest names and the skill lacks.
pub fn missing_file<'a>(manifest: &'a Manifest, files: &Tree) -> Option<&'a String> {
    let mut named = manifest.install.values().flat_map(|tool| tool.supporting.keys());
    named.find(|path| confine(path).is_none_or(|path| !files.contains_key(&path)))
}

/// The rest of a destination such as `.claude/skills/<name>/…`.
pub fn in_own_folder(manifest: &Manifest, destination: &str) -> Option<String> {
    match confine(destination)?.splitn(4, '/').collect::<Vec<_>>()[..] {
        [_, "skills", name, inside] if name == manifest.name => Some(inside.to_owned()),
        _ => None,
    }
}

pub fn prompt_of<'a>(manifest: &Manifest, files: &'a Tree) -> Option<&'a TreeFile> {
    let named = manifest.files.prompt.as_deref().and_then(confine);
    named.and_then(|path| files.get(&path)).or_else(|| files.get(SKILL_MD))
}

fn lies_in_any<'a>(path: &str, places: impl IntoIterator<Item = &'a String>) -> bool {
    places.into_iter().filter_map(|it| confine(it)).any(|it| Path::new(path).starts_with(it))
}
