//! Eval nodes with their verdicts.

use std::collections::HashMap;
use std::path::PathBuf;

use skillmark_evidence::node::{Node, NodeCheck, Records};
use skillmark_skill::{Problem, paths};

use crate::App;

#[derive(Debug, Clone, PartialEq)]
pub struct Suite {
    pub node: Node,
    pub check: NodeCheck,
    /// The repository's result files that could not be read.
    pub skipped: Vec<Problem>,
    pub result_folders: Vec<PathBuf>,
    /// The real folder that holds the subject. It may be a skill's.
    pub subject_folder: Option<PathBuf>,
}

pub fn check_suites(app: &App, nodes: &[Node]) -> Vec<Suite> {
    let mut by_repository = HashMap::new();
    let check = |node: &Node| {
        let records =
            by_repository.entry(node.root.clone()).or_insert_with(|| Records::read(&node.root));
        Suite::with_records(app, node.clone(), records)
    };
    nodes.iter().map(check).collect()
}

impl Suite {
    pub fn check(app: &App, node: Node) -> Self {
        let records = Records::read(&node.root);
        Self::with_records(app, node, &records)
    }

    fn with_records(app: &App, node: Node, records: &Records) -> Self {
        Self {
            check: node.check(records, &|sha256| app.changes.store().get(sha256).ok()),
            skipped: records.skipped.clone(),
            result_folders: records.folders.clone(),
            subject_folder: node
                .root
                .join(&node.subject)
                .parent()
                .and_then(|up| paths::real(up).ok()),
            node,
        }
    }
}
