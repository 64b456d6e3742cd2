//! Reading a suite's subject: a skill with its folder, or any other file with those it links to.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Parser, Tag};
use regex::Regex;
use skillmark_evidence::node::{EVAL_MD, Node, is_bookkeeping};
use skillmark_messages::tr;
use skillmark_skill::document::Document;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::{Text, is_binary};
use skillmark_skill::{Skill, paths};

use crate::kinds::paired::fixture::read_inside;
use crate::literals::regex;
use crate::{Failure, PackedFile, Subject};

/// `@path.md`, as `AGENTS.md` and `CLAUDE.md` import a file.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:^|\s)@([^\s()<>#:@]+\.mdc?)\b"));

impl Subject {
    /// `root` is the node's repository, or a copy of another version of it.
    pub fn of_node(node: &Node, root: &Path) -> Result<Self, Failure> {
        Self::of_file(&root.join(&node.subject), root)
    }

    /// A skill's files are relative to its folder, and those of any other subject to `within`.
    pub fn of_file(file: &Path, within: &Path) -> Result<Self, Failure> {
        let path = paths::relative(file, within).unwrap_or_else(|| paths::file_name(file));
        let unread = |cause: String| {
            let message = tr!("suite-subject-unread", path = &path, cause = cause);
            Failure::other(message, tr!("suite-subject-advice"))
        };
        let bytes = read_inside(within, file).map_err(unread)?;
        let document = Document::parse(Text::decode(bytes.clone()));
        if document.text.value.trim().is_empty() || is_binary(document.text.value.as_bytes()) {
            return Err(unread(tr!("suite-subject-not-text")));
        }
        let folder = file.parent().unwrap_or(within);
        if file.ends_with(SKILL_MD) {
            let skill = Self::read(&Skill::load(folder))?;
            let files = given(&skill.files).filter(|file| !is_bookkeeping(&file.path));
            let files = files.cloned().collect();
            return Ok(Self { files, companions: Vec::new(), plugin_files: Vec::new(), ..skill });
        }
        let linked = linked(&document.text.value, &path).into_iter().filter_map(|path| {
            let file = within.join(&path);
            // What lies in an eval node describes the answers.
            let is_spec = file.parent() != Some(folder) && file.with_file_name(EVAL_MD).exists();
            let bytes = read_inside(within, &file).ok()?;
            (!is_spec && !file.ends_with(EVAL_MD)).then(|| PackedFile::new(path, bytes))
        });
        let file_name = paths::file_name(file);
        Ok(Self {
            name: document.field("name").unwrap_or(&file_name).to_owned(),
            description: document.field("description").unwrap_or_default().to_owned(),
            files: [PackedFile::new(&path, bytes)].into_iter().chain(linked).collect(),
            main_text: document.text.value.clone(),
            folder_name: file_name,
            origin: within.to_owned(),
            ..Self::default()
        })
    }
}

/// Without the eval nodes that a skill holds, which have the answers.
pub(super) fn given(files: &[PackedFile]) -> impl Iterator<Item = &PackedFile> {
    let suites = files.iter().filter(|file| file.path.ends_with(".feature"));
    let folders: BTreeSet<_> = suites.filter_map(|file| Path::new(&file.path).parent()).collect();
    let has = |path: &Path| files.iter().any(|file| Path::new(&file.path) == path);
    let nodes: Vec<_> = folders.into_iter().filter(|folder| has(&folder.join(EVAL_MD))).collect();
    files.iter().filter(move |file| {
        let path = Path::new(&file.path);
        let is_suite = path.ends_with(EVAL_MD) || file.path.ends_with(".feature");
        // A node that is the skill's own folder gives up only its two files.
        let holds = |node: &&Path| path.starts_with(node) && (is_suite || *node != Path::new(""));
        !nodes.iter().any(holds)
    })
}

/// The Markdown files that the text of `path` names, relative to the same root.
fn linked(text: &str, path: &str) -> BTreeSet<String> {
    let folder = path.rfind('/').map_or("", |end| &path[..=end]);
    let links = Parser::new(text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => {
            Some(dest_url.split('#').next()?.replace("%20", " "))
        }
        _ => None,
    });
    let is_local_markdown = |it: &String| !it.contains(':') && is_markdown(it);
    let imports = IMPORT.captures_iter(text).map(|found| found[1].to_owned());
    let targets = links.filter(is_local_markdown).chain(imports);
    let resolved = targets.filter_map(|target| match target.strip_prefix('/') {
        Some(from_root) => paths::confine(from_root),
        None => paths::confine(&format!("{folder}{target}")),
    });
    resolved.filter(|target| target != path).collect()
}

pub(super) fn is_markdown(path: &str) -> bool {
    path.ends_with(".md") || path.ends_with(".mdc")
}
