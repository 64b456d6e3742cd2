//! Gathers what the plugin line is judged on.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_checks::collection::{Helper, PluginFiles, PluginLine, is_helper};
use skillmark_skill::listing::{ListedFile, Listing};
use skillmark_skill::names::PLUGIN_MANIFEST;
use skillmark_skill::text::Text;
use skillmark_skill::{hash, paths};

/// `None` unless the only argument is a plugin. `skills` are those found under it.
pub(crate) fn plugin_line(arguments: &[PathBuf], skills: &[PathBuf]) -> Option<PluginLine> {
    let [root] = arguments else { return None };
    root.join(PLUGIN_MANIFEST).symlink_metadata().ok()?;
    let root = paths::absolute(root).ok()?;
    let read = |file| Text::read(&root.join(file)).map(|text| text.value);
    Some(PluginLine::of(PluginFiles {
        manifest: read(PLUGIN_MANIFEST).map_err(|error| error.to_string()),
        changelog: read("CHANGELOG.md").ok(),
        helpers: helpers(&root, skills),
    }))
}

fn helpers(root: &Path, skills: &[PathBuf]) -> Vec<Helper> {
    let mut skills: Vec<_> =
        skills.iter().filter(|it| it.starts_with(root.join("skills"))).collect();
    skills.sort();
    // A nested skill's files are listed with those of the skill around it.
    skills.dedup_by(|inner, outer| inner.starts_with(outer));
    let of_skill = |(skill, dir): (usize, &&PathBuf)| {
        let Listing { files, outside_links, .. } = Listing::of(dir);
        // What is reached through a link is shared already.
        let is_linked = |file: &ListedFile| {
            outside_links.iter().any(|(link, _)| Path::new(&file.path).starts_with(link))
        };
        let helper = |file: &ListedFile| {
            let path = paths::relative(&dir.join(&file.path), root)?;
            Some(Helper { skill, path, sha256: hash::file(&file.on_disk).ok()?.sha256 })
        };
        let own = files.iter().filter(|file| is_helper(&file.path, file.size) && !is_linked(file));
        own.filter_map(helper).collect::<Vec<_>>()
    };
    skills.par_iter().enumerate().flat_map_iter(of_skill).collect()
}
