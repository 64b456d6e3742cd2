//! Gathers what the checks find, and turns it into their entries on the scorecard.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::hash;

use super::wording::{Vars, Why, sentence};
use super::{Acceptances, AuditCheck, AuditHit, AuditStatus, Place};

const MOST_HITS: usize = 100;
const MATCH_LENGTH: usize = 60;
/// In hex digits. An author must not be able to make two texts with one key.
const KEY_LENGTH: usize = 32;

/// A hit before it has a key.
pub struct Found<'a> {
    pub check: &'static str,
    pub status: AuditStatus,
    pub place: Place,
    pub file: &'a str,
    pub line: u32,
    pub text: &'a str,
    /// The text that an acceptance is bound to: the hit and what gives it its meaning.
    pub context: &'a str,
    pub why: Why,
}

pub struct Findings<'a> {
    skill: &'a str,
    acceptances: &'a Acceptances,
    hits: BTreeMap<&'static str, Vec<AuditHit>>,
}

/// A key suffixed as in `check.A1.detail`, and the values for its slots.
pub struct Detail(pub &'static str, pub Vec<(&'static str, Value)>);

impl<'a> Findings<'a> {
    pub fn new(skill: &'a str, acceptances: &'a Acceptances) -> Self {
        Self { skill, acceptances, hits: BTreeMap::new() }
    }

    pub fn add(&mut self, found: Found) {
        let Found { check, status, place, file, line, text, context, why } = found;
        let severity = [b'0' + status as u8];
        let parts = [self.skill, check, file, text, context].map(str::as_bytes);
        let mut bound = severity.to_vec();
        for part in parts {
            bound.extend((part.len() as u64).to_le_bytes());
            bound.extend(part);
        }
        let mut key = hash::bytes(&bound);
        key.truncate(KEY_LENGTH);
        let accepted = self.acceptances.get(&key).cloned();
        let (file, text) = (file.to_owned(), text.chars().take(MATCH_LENGTH).collect());
        let Why { key: why_key, vars: why_vars } = why;
        let why = sentence(&why_key, &why_vars);
        let hit =
            AuditHit { file, line, text, status, place, why, why_key, why_vars, key, accepted };
        self.hits.entry(check).or_default().push(hit);
    }

    /// A check whose status is that of its worst hit. `detail` is told the hits and that status.
    pub fn check(
        &mut self,
        id: &'static str,
        detail: impl FnOnce(usize, AuditStatus) -> Detail,
    ) -> AuditCheck {
        let mut hits = self.hits.remove(id).unwrap_or_default();
        let counting = hits.iter().filter(|hit| hit.accepted.is_none());
        let status = counting.map(|hit| hit.status).max().unwrap_or(AuditStatus::Pass);
        let check = measured(id, status, detail(hits.len(), status));
        hits.sort_by_key(|hit| Reverse((hit.is_open(), hit.status)));
        let more_hits = hits.len().saturating_sub(MOST_HITS);
        hits.truncate(MOST_HITS);
        hits.shrink_to_fit();
        AuditCheck { hits, more_hits, ..check }
    }
}

/// A check that measures the skill as a whole, and so has no hits.
pub fn measured(id: &'static str, status: AuditStatus, Detail(key, vars): Detail) -> AuditCheck {
    let vars = Vars(vars);
    let detail = sentence(key, &vars);
    AuditCheck {
        id,
        status,
        detail_key: key,
        detail_vars: vars,
        title: tr!(&format!("check-{id}-title")),
        detail,
        hits: Vec::new(),
        more_hits: 0,
    }
}

impl Detail {
    pub fn plain(key: &'static str) -> Self {
        Self(key, Vec::new())
    }

    /// `some` with the number of hits, or else `none`.
    pub fn counted(n: usize, some: &'static str, none: &'static str) -> Self {
        if n == 0 { Self::plain(none) } else { Self(some, vec![("n", n.into())]) }
    }
}
