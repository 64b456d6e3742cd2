//! From a skill's stored uses back to the turns in which they happened.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use crate::exchange::each_turn;
use crate::ledger::{Result, StoredUse};
use crate::transcript::Transcript;
use crate::{Exchange, Ledger, Source, fingerprint};

const LONGEST_OPENING: usize = 160;

/// A turn in which a skill was used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conversation {
    /// Says nothing of where the transcript is.
    pub id: String,
    pub agent: String,
    /// In seconds since 1970.
    pub at: Option<i64>,
    /// The start of the request's first line.
    pub opening: String,
}

/// The transcripts that are on disk now, by key, each with its agent.
type Shelf<'a> = HashMap<i64, (&'a str, Transcript)>;

impl Ledger {
    /// The turns of the newest `limit` uses of the skill that goes by `names`, newest first.
    pub fn conversations(
        &self,
        sources: &[Source],
        names: &[String],
        limit: usize,
    ) -> Result<Vec<Conversation>> {
        let (shelf, mut uses) = self.uses_on_disk(sources, names)?;
        let mut origins = HashSet::new();
        uses.retain(|it| origins.insert(it.origin));
        uses.truncate(limit);
        let mut openings = HashMap::new();
        for key in uses.iter().map(|it| it.transcript).collect::<HashSet<_>>() {
            let wanted = uses.iter().filter(|it| it.transcript == key).map(|it| it.id).collect();
            // One transcript that can no longer be read must not hide the others.
            let _ = find_turns(&shelf[&key].1, wanted, |id, exchange| {
                let first_line = exchange.request.lines().next().unwrap_or_default();
                openings.insert((key, id), first_line.chars().take(LONGEST_OPENING).collect());
            });
        }
        let conversation = |found: &StoredUse| {
            let opening = openings.remove(&(found.transcript, found.id))?;
            let agent = shelf[&found.transcript].0.to_owned();
            Some(Conversation { id: found.handle(), agent, at: found.at, opening })
        };
        Ok(uses.iter().filter_map(conversation).collect())
    }

    /// `None` unless `id` is a [`Conversation`] of this skill that can still be read.
    pub fn exchange(
        &self,
        sources: &[Source],
        names: &[String],
        id: &str,
    ) -> Result<Option<Exchange>> {
        let (shelf, uses) = self.uses_on_disk(sources, names)?;
        let Some(found) = uses.iter().find(|it| it.handle() == id) else { return Ok(None) };
        let mut turn = None;
        find_turns(&shelf[&found.transcript].1, [found.id].into(), |_, it| turn = Some(it))?;
        Ok(turn)
    }

    fn uses_on_disk<'a>(
        &self,
        sources: &'a [Source],
        names: &[String],
    ) -> Result<(Shelf<'a>, Vec<StoredUse>)> {
        let mut uses = self.uses_of(names)?;
        let keys: HashSet<_> = uses.iter().map(|it| it.transcript).collect();
        let mut shelf = Shelf::new();
        for source in sources {
            let used = source.transcripts().filter(|it| keys.contains(&it.key));
            shelf.extend(used.map(|it| (it.key, (source.agent.as_str(), it))));
        }
        uses.retain(|it| shelf.contains_key(&it.transcript));
        Ok((shelf, uses))
    }
}

impl StoredUse {
    fn handle(&self) -> String {
        format!("{:016x}", fingerprint([self.transcript, self.id].map(i64::to_be_bytes)))
    }
}

/// Visits each turn that holds a `wanted` use once, and reads no further than the last.
fn find_turns(
    transcript: &Transcript,
    mut wanted: HashSet<i64>,
    mut visit: impl FnMut(i64, Exchange),
) -> std::io::Result<()> {
    each_turn(transcript.open_at(0)?, |turn| {
        let found: Vec<_> = turn.uses.into_iter().filter(|id| wanted.remove(id)).collect();
        if let Some(&id) = found.first().filter(|_| !turn.exchange.request.is_empty()) {
            visit(id, turn.exchange);
        }
        if wanted.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}
