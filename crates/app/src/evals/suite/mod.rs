//! Running an eval node's suite. A run belongs to the card that shows the node: its subject's
//! skill, or the node's own.

mod judge;
mod nodes;
mod record;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use skillmark_evidence::Evidence;
use skillmark_evidence::node::Node;
use skillmark_messages::Join;
use skillmark_skill::{Skill, hash};
use skillmark_trials::hosts::HostId;
use skillmark_trials::kinds::suite::{Suite, named_only};
use skillmark_trials::runner::Provenance;
use skillmark_trials::{Experiment, Subject};
use ts_rs::TS;

pub use self::nodes::SuiteLink;
pub(crate) use self::nodes::node_of;
use super::{Candidate, Kind, Plan, RunOptions};
use crate::{App, Error, Result, library, tr};

pub(crate) const KIND: &str = Suite::KIND;

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct SuiteOptions {
    /// One of the page's suites. `None` for its first.
    pub node: Option<String>,
}

impl Kind for SuiteOptions {
    type Design = Suite;

    fn plan(&self, candidate: &Candidate) -> Result<Plan<Suite>> {
        let Some(node) = &candidate.node else {
            return Ok(Plan::not_measurable(tr!("suite-none")));
        };
        let suite = Suite::design(node, candidate.repeat).map_err(Error::invalid)?;
        let not_run =
            suite.not_run.iter().map(|it| tr!("suite-not-run", id = &it.id, reason = &it.reason));
        let mut notes: Vec<_> = not_run.chain(suite.notes.clone()).collect();
        if suite.slots().is_empty() {
            notes.insert(
                0,
                tr!("suite-nothing-to-run", path = node.suite.as_deref().unwrap_or_default()),
            );
            return Ok(Plan::not_measurable(notes.join_sentences()));
        }
        let unread = named_only(&candidate.subject);
        notes.extend(
            (!unread.is_empty()).then(|| tr!("suite-left-out", files = unread.join_items())),
        );
        let declared = node.settings().map_err(Error::invalid)?.judge_model;
        let unused = declared.filter(|model| candidate.judge_model.as_ref() != Some(model));
        notes.extend(unused.map(|model| tr!("suite-other-judge", model = model)));
        Ok(Plan::ready(suite).with_notes(notes))
    }
}

impl App {
    /// For a run whose result will be recorded.
    pub(super) fn read_suite_candidate(
        &self,
        id: &str,
        suite: &SuiteOptions,
        options: &RunOptions,
        host: HostId,
        judge_model: Option<String>,
    ) -> Result<Candidate> {
        let entry = self.entry(id)?;
        if entry.read_only {
            return Err(Error::refused(tr!("suite-read-only")));
        }
        let node = node_of(&entry, suite.node.as_deref())?;
        self.suite_candidate(id, &node, &node.root, options, host, judge_model)
    }

    /// The node's subject as it is under `root`: its repository, or a copy of another version.
    pub(crate) fn suite_candidate(
        &self,
        id: &str,
        node: &Node,
        root: &Path,
        options: &RunOptions,
        host: HostId,
        judge_model: Option<String>,
    ) -> Result<Candidate> {
        let entry = self.entry(id)?;
        let subject = Subject::of_node(node, root)?;
        let loaded = subject.files.iter().map(|file| (file.path.as_str(), &*file.bytes));
        let evaluated = node.inputs(root, loaded).map_err(|it| Error::reading(&node.dir, &it))?;
        let mut evidence = Evidence::default();
        evidence.results.newest.extend(library::Suite::check(self, node.clone()).check.measurement);
        Ok(Candidate {
            skill: Skill::load(Path::new(&entry.card.path)),
            subject: Arc::new(subject),
            node: Some(node.clone()),
            drafts: self.data.path.join("drafts").join(entry.id()),
            repeat: options.repeat,
            is_shard: options.shard.is_some(),
            evidence,
            evaluated,
            host,
            judge_model,
        })
    }
}

/// A node's cases are its two files, and its main file is the subject.
pub(super) fn provenance(node: &Node, usual: Provenance) -> Provenance {
    let hash_of = |path: &str| {
        let input = usual.evaluated.iter().find(|input| input.path == path);
        input.map(|input| input.sha256.clone()).unwrap_or_default()
    };
    let files = [Some(node.eval_file()), node.suite.clone()].into_iter().flatten();
    let cases_sha256 = hash::parts(files.map(|path| hash_of(&path)));
    let skill_fingerprint = hash_of(&node.subject).chars().take(16).collect();
    Provenance { cases_sha256, skill_fingerprint, ..usual }
}
