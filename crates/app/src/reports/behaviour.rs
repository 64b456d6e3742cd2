//! The second gate of `doctor --require-behaviour`: a behaviour result that passes and is current.

use serde::Serialize;
use skillmark_evidence::Evidence;
use skillmark_evidence::results::BEHAVIOUR;

use crate::{Measurement, Verdict, tr};

#[derive(Debug, Serialize)]
pub struct BehaviourStanding {
    pub ok: bool,
    pub message: String,
    /// The newest, on any host.
    pub result: Option<Measurement>,
}

impl BehaviourStanding {
    pub(super) fn of(evidence: &Evidence) -> Self {
        let newest = evidence.results.newest.iter().find(|it| it.kind == BEHAVIOUR);
        let result = newest.filter(|it| !it.sample).cloned();
        let is_its =
            |file: &str| file.rsplit('/').next().is_some_and(|name| name.starts_with(BEHAVIOUR));
        // It may be the newest, and a fail.
        let broken = evidence.results.broken.iter().find(|it| is_its(&it.file));
        let headline = result.as_ref().and_then(|it| it.headline.clone()).unwrap_or_default();
        let problem = match (&result, broken) {
            (_, Some(it)) => {
                Some(tr!("behaviour-required-broken", file = &it.file, cause = &it.message))
            }
            (None, _) => Some(tr!("behaviour-required-none")),
            (Some(it), _) if it.freshness.verdict != Verdict::Current => {
                Some(tr!("behaviour-required-outdated", reason = &it.freshness.reason))
            }
            (Some(it), _) if it.passes_gate != Some(true) => {
                Some(tr!("behaviour-required-failed", headline = &headline))
            }
            _ => None,
        };
        let ok = problem.is_none();
        Self {
            ok,
            message: problem.unwrap_or_else(|| tr!("behaviour-required-met", headline = headline)),
            result,
        }
    }
}
