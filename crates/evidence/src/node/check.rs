//! Whether a node's newest record still describes its subject and suite.

use std::collections::BTreeSet;

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::listing::Listing;
use skillmark_skill::names::is_subject;
use skillmark_skill::text::Text;

use super::{Node, Records, ScenarioChanges, SuiteHealth, SuiteStanding, is_bookkeeping};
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
        let (mut freshness, inputs) = match self.coherent_inputs(record) {
            Ok(inputs) => (self.judge(&inputs), inputs),
            Err(reason) => (Freshness::absent(reason), Vec::new()),
        };
        let mut changes = None;
        if freshness.verdict == Verdict::Incomplete
            && let Some(suite) = inputs.iter().find(|input| self.is_suite(input))
        {
            let then = recall(&suite.sha256).map(|bytes| Text::decode(bytes).value);
            match self.feature(&suite.path) {
                Ok(now) => changes = Some(ScenarioChanges::since(record, then.as_deref(), &now)),
                Err(fault) => freshness.notes.push(fault),
            }
        }
        freshness.notes.extend(changes.iter().flat_map(ScenarioChanges::sentences));
        let unmeasured = record["unmeasured"].as_array().map_or(0, Vec::len) as u32;
        freshness
            .notes
            .extend((unmeasured > 0).then(|| tr!("suite-note-unmeasured", count = unmeasured)));

        let mut measurement = Measurement::new(file, "suite", record, freshness.clone());
        let previous_rate = records.rate_before(&self.subject, record);
        let scores_stand = matches!(freshness.verdict, Verdict::Current | Verdict::Incomplete);
        let health = SuiteHealth::of(measurement.pass_rate.filter(|_| scores_stand), previous_rate);
        let node = self.dir.display().to_string();
        measurement.suite =
            Some(SuiteStanding { node, health, previous_rate, unmeasured, changes });
        NodeCheck { freshness, measurement: Some(measurement), inputs }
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

    fn judge(&self, inputs: &[Input]) -> Freshness {
        let mut notes = self.uncovered_files(inputs).into_iter().collect();
        let (mut subject, mut cases) = (Vec::new(), Vec::new());
        for input in inputs {
            let moved = input.compare(&self.root, Tolerance::Exact, &mut notes);
            if self.is_suite(input) { &mut cases } else { &mut subject }.extend(moved);
        }
        Freshness::judge(subject, cases, notes)
    }

    pub fn is_suite(&self, input: &Input) -> bool {
        self.suite.as_ref() == Some(&input.path)
    }

    /// `evaluated` may be a model's own account, and a short one would read as current for ever.
    fn uncovered_files(&self, inputs: &[Input]) -> Option<String> {
        let folder = self.skill_folder()?;
        let covered: BTreeSet<_> = inputs.iter().map(|input| input.path.as_str()).collect();
        let files = Listing::of(&self.root.join(folder)).files.into_iter();
        let uncovered: Vec<_> = files
            .filter(|file| is_subject(&file.path) && !is_bookkeeping(&file.path))
            .map(|file| format!("{folder}{}", file.path))
            .filter(|path| !covered.contains(path.as_str()))
            .collect();
        (!uncovered.is_empty()).then(|| tr!("note-uncovered", files = some_of(&uncovered)))
    }
}
