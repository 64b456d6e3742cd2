//! The kinds of measurement, each with its options and its summary.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skillmark_trials::Experiment;
use skillmark_trials::runner::{Archive, Design, design_hash};
use ts_rs::TS;

use super::{Candidate, Kind, Plan};
use crate::{Error, Result, shown, tr};

macro_rules! kinds {
    ($($name:ident($options:ty) => $summary:ty,)*) => {
        /// What to measure.
        #[derive(Debug, Clone, Serialize, Deserialize, TS)]
        #[serde(tag = "kind", content = "options", rename_all = "snake_case")]
        #[ts(export)]
        pub enum Measure {
            $($name($options),)*
        }

        /// What a run found.
        #[derive(Debug, Clone, Serialize, Deserialize, TS)]
        #[serde(tag = "kind", content = "summary", rename_all = "snake_case")]
        #[ts(export)]
        pub enum RunSummary {
            $($name($summary),)*
        }

        impl Measure {
            pub(super) fn kind(&self) -> &'static str {
                match *self {
                    $(Self::$name(_) => <$options as Kind>::Design::KIND,)*
                }
            }

            pub(super) fn plan(&self, candidate: &Candidate) -> Result<Plan<Arc<dyn Design>>> {
                match *self {
                    $(Self::$name(ref options) => options.plan(candidate).map(Plan::erase),)*
                }
            }
        }

        fn design_of(kind: &str, json: Value) -> Option<Arc<dyn Design>> {
            $(if kind == <$options as Kind>::Design::KIND {
                let design: <$options as Kind>::Design = serde_json::from_value(json).ok()?;
                return Some(Arc::new(design));
            })*
            None
        }
    };
}

kinds! {
    Tasks(super::tasks::TaskOptions) => skillmark_trials::kinds::tasks::TasksSummary,
    Gain(super::gain::GainOptions) => skillmark_trials::kinds::gain::GainSummary,
    Triggers(super::triggers::TriggerOptions) => Box<skillmark_trials::kinds::triggers::TriggerSummary>,
    Suite(super::suite::SuiteOptions) => Box<skillmark_trials::kinds::suite::SuiteSummary>,
    Behaviour(super::behaviour::BehaviourOptions) => Box<skillmark_trials::kinds::behaviour::BehaviourSummary>,
    Probe(super::probe::ProbeOptions) => skillmark_trials::kinds::probe::ProbeSummary,
}

/// The design that an archive keeps.
pub(crate) fn restore(archive: &Archive) -> Result<Arc<dyn Design>> {
    let json = archive.design()?;
    let is_intact = design_hash(json.clone()) == archive.meta.design_sha256;
    let design = design_of(&archive.meta.kind, json).filter(|_| is_intact);
    design.ok_or_else(|| Error::refused(tr!("run-bad-design", path = shown(&archive.folder))))
}

pub(super) fn typed_summary(kind: &str, summary: Value) -> Option<RunSummary> {
    serde_json::from_value(json!({ "kind": kind, "summary": summary })).ok()
}
