//! Whether a node's newest record still describes its subject and suite.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::listing::Listing;
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::text::Text;

use super::{Node, Records, suite};
use crate::freshness::{Freshness, Input, Tolerance, Verdict, read_inputs, some_of};
use crate::results::Measurement;

#[derive(Debug, Clone, PartialEq)]
pub struct NodeCheck {
    pub freshness: Freshness,
    /// The newest record about the subject, whether or not it is usable.
    pub measurement: Option<Measurement>,
    /// What that record rests on.
    pub inputs: Vec<Input>,
}

/// Finds the bytes that had a hash, where they were kept.
pub type Recall<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

impl Node {
    pub fn check(&self, records: &Records, recall: Recall) -> NodeCheck {
        let Some((file, record)) = records.newest(&self.subject) else {
            let reason = match (records.folders.is_empty(), records.skipped.len()) {
                (true, _) => tr!("absent-no-results"),
                (false, skipped) => tr!("absent-no-record", skipped = skipped),
            };
            return NodeCheck {
                freshness: Freshness::absent(reason),
                measurement: None,
                inputs: vec![],
            };
        };
        let (freshness, inputs) = match self.coherent_inputs(record) {
            Ok(inputs) => (self.judge(record, &inputs, recall), inputs),
            Err(reason) => (Freshness::absent(reason), Vec::new()),
        };
        let measurement = Some(Measurement::new(file, "suite", record, freshness.clone()));
        NodeCheck { freshness, measurement, inputs }
    }

    fn coherent_inputs(&self, record: &Value) -> Result<Vec<Input>, String> {
        let inputs = read_inputs(record)?;
        if !inputs.iter().any(|input| self.is_suite(input)) {
            return Err(tr!("absent-no-suite"));
        }
        if !inputs.iter().any(|input| input.path == self.subject) {
            return Err(tr!("absent-no-subject", path = &self.subject));
        }
        Ok(inputs)
    }

    fn judge(&self, record: &Value, inputs: &[Input], recall: Recall) -> Freshness {
        let mut notes = self.uncovered_files(inputs).into_iter().collect();
        let (mut subject, mut cases) = (Vec::new(), Vec::new());
        for input in inputs {
            let moved = input.compare(&self.root, Tolerance::Exact, &mut notes);
            if self.is_suite(input) { &mut cases } else { &mut subject }.extend(moved);
        }
        let mut freshness = Freshness::judge(subject, cases, notes);
        if freshness.verdict == Verdict::Incomplete
            && let Some(suite) = inputs.iter().find(|input| self.is_suite(input))
            && let Ok(now) = Text::read(&self.root.join(&suite.path))
        {
            let scored = record["scenarios"].as_array().into_iter().flatten();
            let ran: BTreeSet<_> =
                scored.filter_map(|scenario| scenario["name"].as_str()).collect();
            let then = recall(&suite.sha256).map(|bytes| Text::decode(bytes).value);
            freshness.notes.extend(suite::describe_changes(&ran, then.as_deref(), &now.value));
        }
        freshness
    }

    pub fn is_suite(&self, input: &Input) -> bool {
        self.suite.as_ref() == Some(&input.path)
    }

    /// `evaluated` may be a model's own account, and a short one would read as current for ever.
    fn uncovered_files(&self, inputs: &[Input]) -> Option<String> {
        let folder = self.subject.strip_suffix(SKILL_MD)?;
        if !folder.is_empty() && !folder.ends_with('/') {
            return None;
        }
        let covered: BTreeSet<_> = inputs.iter().map(|input| input.path.as_str()).collect();
        let files = Listing::of(&self.root.join(folder)).files.into_iter();
        let uncovered: Vec<_> = files
            .filter(|file| is_subject(&file.path))
            .map(|file| format!("{folder}{}", file.path))
            .filter(|path| !covered.contains(path.as_str()))
            .filter(|path| !Path::new(path).starts_with(super::RESULTS_FOLDER))
            .collect();
        (!uncovered.is_empty()).then(|| tr!("note-uncovered", files = some_of(&uncovered)))
    }
}
