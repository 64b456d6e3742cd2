//! Planning a probe.

use serde::{Deserialize, Serialize};
use skillmark_trials::kinds::probe::Probe;
use ts_rs::TS;

use super::{Candidate, Kind, Plan};
use crate::{Error, Result, tr};

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ProbeOptions {}

impl Kind for ProbeOptions {
    type Design = Probe;

    fn plan(&self, candidate: &Candidate) -> Result<Plan<Probe>> {
        if !candidate.host.abilities().files {
            return Err(Error::invalid(tr!("probe-host-cannot", host = candidate.host.label())));
        }
        if candidate.repeat.is_some_and(|repeat| repeat > 1) {
            return Err(Error::invalid(tr!("probe-runs-once")));
        }
        Ok(Plan::ready(Probe::of(&candidate.subject.name)))
    }
}
