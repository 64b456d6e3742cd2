//! Where cases are kept: in the skill, and beside it in its plugin or repository.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_skill::listing::Listing;
use skillmark_skill::names::{EVALS, PLUGIN_MANIFEST, SKILL_MD};
use skillmark_skill::text::Text;
use skillmark_skill::{Skill, paths, subpath};

use super::tree::first_text;
use super::{EVALS_JSON, TRIGGERS_JSON, json_tree};
use crate::json::BrokenFile;

const SUITE_FOLDERS: &[&str] = &[EVALS, "eval", "evaluations"];
/// Folders of a suite that hold one file for each case.
const CASE_FOLDERS: &[&str] = &["cases", "scenarios", "tasks", "triggers"];
/// Outside a suite, only a file with a telling name is read, and only in these.
const SIDE_FOLDERS: &[&str] = &["", "test", "tests", "assets", "references"];
const NEVER_CASES: &[&str] = &["results", "files", "fixtures"];

/// What a file's name says that it holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileRole {
    /// `evals.json` or `cases.yaml`.
    Tasks,
    /// `triggers.json`, `eval_queries.json` and the like.
    Triggers,
    /// Any other JSON file, which is read if it has the shape of a case.
    Unknown,
    /// A part of a `claude plugin eval` case.
    PluginCase,
}

impl FileRole {
    pub fn of(path: &str) -> Option<Self> {
        let (folder, name) = subpath::split(path);
        let is_grader = subpath::file_name(folder) == "graders" && name.ends_with(".md");
        if is_grader || matches!(name, "prompt.md" | "case.yaml") {
            return Some(Self::PluginCase);
        }
        if matches!(name, "evals.json" | "cases.yaml" | "cases.yml") {
            return Some(Self::Tasks);
        }
        let stem = name.strip_suffix(".json").filter(|stem| !stem.contains("schema"))?;
        let is_triggers = stem.starts_with("trigger") || stem.ends_with("queries");
        Some(if is_triggers { Self::Triggers } else { Self::Unknown })
    }
}

/// The files of one folder that may hold cases.
pub struct Source<'a> {
    pub files: Vec<SourceFile<'a>>,
    pub ownership: Ownership,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    /// Everything is about this skill, unless it says otherwise.
    Own,
    /// A plugin's or repository's: only what names the skill is about it.
    Shared,
}

pub struct SourceFile<'a> {
    /// Relative to the skill.
    pub path: String,
    pub role: FileRole,
    /// False for a file such as `assets/triggers.json`, which may well be something else.
    pub in_suite: bool,
    pub text: Result<Cow<'a, str>, String>,
}

pub fn of<'a>(skill: &'a Skill, names: &[String]) -> Vec<Source<'a>> {
    let outside = outside_folders(&skill.dir).into_iter();
    let outside = outside.flat_map(|(folder, way)| read_outside(&folder, &way, names));
    std::iter::once(Source { files: own_files(skill), ownership: Ownership::Own })
        .chain(outside)
        .collect()
}

/// The existing folders outside a skill in which [`super::Cases::read`] looks.
pub fn outside_sources(skill_dir: &Path) -> Vec<PathBuf> {
    outside_folders(skill_dir).into_iter().map(|(folder, _)| folder).collect()
}

/// The files that a case in `case_file` means by `written`, or `None` if that leaves the skill.
pub fn fixture_files(skill: &Skill, case_file: &str, written: &str) -> Option<Vec<String>> {
    let from_root = paths::confine(written);
    let beside_case = paths::confine(&format!("{}/{written}", subpath::folder(case_file)));
    let beside_case = beside_case.filter(|_| !written.starts_with(['/', '\\']));
    let existing = |path: &String| {
        let files = skill.file(path).map_or_else(|| skill.files_in(path), std::slice::from_ref);
        (!files.is_empty()).then(|| files.iter().map(|file| file.path.clone()).collect())
    };
    let found = from_root.iter().chain(&beside_case).find_map(existing);
    found.or_else(|| Some(vec![from_root?]))
}

pub fn own_files(skill: &Skill) -> Vec<SourceFile<'_>> {
    let declared = skill.read_text(PLUGIN_MANIFEST).and_then(|text| declared_suite(text.ok()?));
    let suites = || SUITE_FOLDERS.iter().copied().chain(declared.as_deref());
    let listed = skill.files.iter().map(|file| &file.path);
    let unread = skill.gaps.iter().map(|gap| &gap.path).filter(|path| skill.file(path).is_none());
    let misnamed = skill.folders.iter().filter(|f| [EVALS_JSON, TRIGGERS_JSON].contains(&&***f));
    let source_file = |path: &String| {
        let inner = suites().find_map(|suite| path.strip_prefix(suite)?.strip_prefix('/'));
        let role = match inner {
            Some(inner) => role_in_suite(inner)?,
            None if path == EVALS => FileRole::Tasks,
            None => role_on_the_side(path)?,
        };
        let text = skill.read_text(path).unwrap_or_else(|| Err(tr!("file-missing")));
        let in_suite = inner.is_some() || path == EVALS;
        Some(SourceFile { path: path.clone(), role, in_suite, text: text.map(Cow::Borrowed) })
    };
    let mut files: Vec<_> = listed.chain(unread).chain(misnamed).filter_map(source_file).collect();
    // The standard files come first, so that their ids and queries are the ones that are kept.
    files.sort_by_key(|file| ![EVALS_JSON, TRIGGERS_JSON].contains(&file.path.as_str()));
    files
}

fn role_in_suite(path: &str) -> Option<FileRole> {
    let folder = subpath::folder(path);
    let is_excluded = folder.split('/').any(|name| NEVER_CASES.contains(&name));
    FileRole::of(path).filter(|role| match role {
        FileRole::PluginCase => !is_excluded,
        _ => folder.is_empty() || CASE_FOLDERS.contains(&folder),
    })
}

fn role_on_the_side(path: &str) -> Option<FileRole> {
    let role = SIDE_FOLDERS.contains(&subpath::folder(path)).then(|| FileRole::of(path))??;
    matches!(role, FileRole::Tasks | FileRole::Triggers).then_some(role)
}

/// Each folder, with the way to it from the skill.
fn outside_folders(skill_dir: &Path) -> Vec<(PathBuf, String)> {
    let target = skill_dir.is_symlink().then(|| paths::real(skill_dir).ok()).flatten();
    let above: Vec<_> = target.as_deref().unwrap_or(skill_dir).ancestors().take(4).collect();
    // The root holds `skills/name`, `skills/group/name` or the skill itself.
    let skills_at = (1..=2).find(|up| above.get(*up).is_some_and(|dir| dir.ends_with("skills")));
    let steps = skills_at.unwrap_or(0) + 1;
    let Some(root) = above.get(steps) else { return Vec::new() };
    let manifest = skills_at.and_then(|_| Text::read(&root.join(PLUGIN_MANIFEST)).ok());
    let declared = manifest.and_then(|manifest| declared_suite(&manifest.value));
    let suites = std::iter::once(EVALS).chain(declared.as_deref());
    suites
        .map(|suite| (root.join(suite), "../".repeat(steps) + suite))
        .filter(|(folder, _)| folder.is_dir() && !folder.join(SKILL_MD).exists())
        .filter(|(folder, _)| !folder.starts_with(above[0]) && !above[0].starts_with(folder))
        .collect()
}

/// The folder that a plugin's manifest names for its cases, if that is not the usual one.
fn declared_suite(manifest: &str) -> Option<String> {
    let manifest = json_tree::parse(PLUGIN_MANIFEST, manifest).ok()?;
    let suite = paths::confine(&first_text(manifest.get("experimental")?, &["evals"])?)?;
    (!suite.is_empty() && suite != EVALS).then_some(suite)
}

/// What lies in a folder with the skill's name, and then the rest.
fn read_outside<'a>(folder: &Path, way: &str, names: &[String]) -> [Source<'a>; 2] {
    let (mut own, mut shared) = (Vec::new(), Vec::new());
    for file in Listing::of(folder).files {
        let under_name =
            file.path.split_once('/').filter(|(top, _)| names.iter().any(|n| n == top));
        let inner = under_name.map_or(file.path.as_str(), |(_, inner)| inner);
        let Some(role) = role_in_suite(inner) else { continue };
        let text = Text::read(&file.on_disk).map(|text| Cow::Owned(text.value));
        let text = text.map_err(|error| tr!("cannot-read", cause = error.to_string()));
        let files = if under_name.is_some() { &mut own } else { &mut shared };
        files.push(SourceFile { path: format!("{way}/{}", file.path), role, in_suite: true, text });
    }
    [(own, Ownership::Own), (shared, Ownership::Shared)]
        .map(|(files, ownership)| Source { files, ownership })
}

impl SourceFile<'_> {
    pub fn text(&self) -> Result<&str, BrokenFile> {
        self.text.as_deref().map_err(|message| BrokenFile::new(&self.path, message.clone()))
    }

    /// The only way to tell whose a shared file is when it cannot be parsed.
    pub fn mentions(&self, names: &[String]) -> bool {
        self.text.as_ref().is_ok_and(|text| name_words(text).any(|w| names.iter().any(|n| n == w)))
    }
}

/// The words of `text` that could be a skill's name. In `plugin:skill`, only the second could.
pub fn name_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-_:".contains(c));
    words.filter_map(|word| word.rsplit(':').next()).filter(|word| !word.is_empty())
}
