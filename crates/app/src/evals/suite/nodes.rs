//! From a folder, a page or an archive to an eval node.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_evidence::node::{Node, repository_of};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;
use skillmark_trials::kinds::suite::{NODE_FIELD, SUITE_FIELD};
use skillmark_trials::runner::Meta;
use ts_rs::TS;

use super::SuiteOptions;
use crate::library::{Entry, Library, Scope, Shelf};
use crate::{App, Error, Result, folder_argument, lock, shown, tr};

/// An eval node, as its page lists it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteLink {
    pub node: String,
    pub name: String,
    pub subject: String,
    /// Those that a run would try.
    pub cases: u32,
    /// Why it cannot run, with the file and the line.
    pub problem: Option<String>,
}

impl SuiteLink {
    pub(crate) fn of(node: &Node) -> Self {
        let loaded = node.load();
        Self {
            node: shown(&node.dir),
            name: paths::file_name(&node.dir),
            subject: node.subject.clone(),
            cases: loaded.as_ref().map_or(0, |it| it.cases.runnable.len() as u32),
            problem: loaded.err(),
        }
    }
}

/// Only a node that the entry lists is opened. `None` is its first.
pub(crate) fn node_of(entry: &Entry, node: Option<&str>) -> Result<Node> {
    let listed = entry.nodes.iter().find(|dir| node.is_none_or(|wanted| wanted == *dir));
    let missing = || if node.is_some() { tr!("suite-unknown-node") } else { tr!("suite-none") };
    open(Path::new(listed.ok_or_else(|| Error::not_found(missing()))?))
}

fn open(dir: &Path) -> Result<Node> {
    Node::open(dir).map_err(|cause| Error::in_file(dir, cause))
}

impl App {
    /// The id of the card that shows the node in `dir`, and the options that run it.
    pub fn locate_node(&self, dir: &Path) -> Result<(String, SuiteOptions)> {
        let node = open(&folder_argument(dir)?)?;
        let subject = node.root.join(&node.subject);
        let mut above = subject.ancestors().take_while(|up| up.starts_with(&node.root));
        let skill = above.find(|up| up.join(SKILL_MD).is_file()).map(Path::to_owned);
        let scope = Scope::under([node.dir.clone()].into_iter().chain(skill).collect());
        let mut entries = Shelf::of(self, &Library::scan(self, &scope)).entries.into_iter();
        let folder = shown(&node.dir);
        let entry = entries.find(|entry| entry.nodes.contains(&folder));
        let entry =
            entry.ok_or_else(|| Error::not_found(tr!("node-no-suite", path = node.eval_file())))?;
        let id = entry.id().to_owned();
        lock(&self.located).insert(id.clone(), entry);
        Ok((id, SuiteOptions { node: Some(folder) }))
    }

    /// An archive may come from elsewhere. `moved_to` is any folder of the repository as it is now.
    pub(in crate::evals) fn locate_node_of_run(
        &self,
        meta: &Meta,
        moved_to: Option<&Path>,
    ) -> Result<(String, SuiteOptions)> {
        let suite = field(meta, SUITE_FIELD);
        let gone = || {
            let error = Error::not_found(tr!("suite-node-moved", path = suite));
            error.with_hint(tr!("run-skill-moved-hint"))
        };
        let inside =
            moved_to.map_or_else(|| Ok(PathBuf::from(field(meta, NODE_FIELD))), folder_argument)?;
        let root = repository_of(&inside).filter(|root| root.is_absolute()).ok_or_else(gone)?;
        let file = paths::confine(suite).map(|path| root.join(path)).filter(|file| file.is_file());
        self.locate_node(file.as_deref().and_then(Path::parent).ok_or_else(gone)?)
    }

    /// Of the card's nodes, the one that an archive ran.
    pub(super) fn node_of_run(&self, id: &str, meta: &Meta) -> Result<Node> {
        let (entry, suite) = (self.entry(id)?, field(meta, SUITE_FIELD));
        let nodes = entry.nodes.iter().filter_map(|dir| Node::open(Path::new(dir)).ok());
        // Identical copies of a skill share a card, and may have a suite each at the same path.
        let is_elsewhere = |node: &Node| node.dir != Path::new(field(meta, NODE_FIELD));
        let node =
            nodes.filter(|node| node.suite.as_deref() == Some(suite)).min_by_key(is_elsewhere);
        node.ok_or_else(|| Error::not_found(tr!("suite-node-moved", path = suite)))
    }
}

fn field<'a>(meta: &'a Meta, key: &str) -> &'a str {
    meta.more.get(key).and_then(Value::as_str).unwrap_or_default()
}
