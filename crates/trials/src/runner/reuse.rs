//! Trials of earlier runs that can stand in for new ones.

use std::collections::HashMap;

use super::{Archive, ArchiveError, Design, OpenArchive, Provenance, Row, Shard, Transcript};
use crate::{HostFacts, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reuse {
    /// Trials without the skill, which no edit of the skill can affect.
    pub baseline: bool,
    /// Trials with the skill, if its files are the same.
    pub with_skill: bool,
}

#[derive(Default)]
pub struct Reusable {
    trials: Vec<(Row, Transcript)>,
    /// What the host showed of itself a moment ago, for a run that may have no trial of its own.
    facts: Option<HostFacts>,
}

impl Reusable {
    /// `earlier` holds the skill's archives, newest first.
    pub fn find(
        earlier: &[Archive],
        design: &dyn Design,
        now: &Provenance,
        shard: Option<Shard>,
        reuse: Reuse,
    ) -> Self {
        let prompts = design.prompt_hashes();
        let is_alike = |archive: &&Archive| {
            let then = &archive.meta.provenance;
            archive.meta.kind == design.kind()
                && then.agent == now.agent
                && then.judge == now.judge
                && archive.meta.prompts == prompts
        };
        let alike: Vec<_> = earlier.iter().filter(is_alike).collect();
        // The newest word on which model the name stands for.
        let model = alike.iter().find_map(|archive| archive.meta.model_resolved.as_ref());
        let slots = Shard::slots(shard, design);
        let mut wanted: HashMap<_, _> = design.reuse_keys().into_iter().collect();
        wanted.retain(|slot, _| slots.contains(slot));

        let mut found = Vec::new();
        for archive in alike {
            let is_same_skill = archive.meta.provenance.subject_sha256 == now.subject_sha256;
            for row in archive.counted() {
                let may_stand_in = match row.slot.side {
                    Side::With => reuse.with_skill && is_same_skill,
                    Side::Without => reuse.baseline,
                };
                let is_same = row.trial.key.is_some()
                    && row.trial.key.as_ref() == wanted.get(&row.slot)
                    && row.trial.model.as_ref().is_none_or(|its| Some(its) == model);
                if may_stand_in
                    && is_same
                    && let Ok(transcript) = archive.transcript(row.trial.number)
                {
                    wanted.remove(&row.slot);
                    let mut row = row.clone();
                    row.trial.reused_from.get_or_insert_with(|| archive.meta.run_id.clone());
                    found.push((row, transcript));
                }
            }
        }
        Self { trials: found, facts: None }
    }

    /// Adds trials that have just been performed for `archive`.
    pub fn add(&mut self, archive: &Archive, rows: Vec<Row>) -> Result<(), ArchiveError> {
        for mut row in rows {
            let transcript = archive.transcript(row.trial.number)?;
            self.facts.get_or_insert_with(|| transcript.observation.facts.clone());
            row.trial.reused_from = Some(archive.meta.run_id.clone());
            self.trials.push((row, transcript));
        }
        Ok(())
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.trials.iter().map(|(row, _)| row)
    }

    pub fn copy_into(self, archive: &mut OpenArchive) -> Result<(), ArchiveError> {
        self.facts.iter().try_for_each(|facts| archive.update(|meta| meta.learn(facts)))?;
        self.trials.into_iter().try_for_each(|(row, transcript)| archive.append(row, &transcript))
    }
}
