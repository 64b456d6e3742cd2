//! Designs of several kinds on two versions, as one run. The runner then holds both versions to one
//! model, one budget and one Stop.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::{Map, Value, json};

use super::{CompareFindings, Reading};
use crate::prompts::PromptHashes;
use crate::runner::{Archive, Conclusion, Design, Row};
use crate::{Bench, Effort, Performed, Side, Slot, Subject};

pub const COMPARE: &str = "compare";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Before,
    After,
}

/// A slot's case is `<version>/<part>/<the part's own case>`.
#[derive(Default)]
pub struct Sides {
    parts: Vec<Part>,
}

struct Part {
    design: Arc<dyn Design>,
    /// Tells its cases from those of another part of the same kind.
    prefix: String,
    before: Arc<Subject>,
    after: Arc<Subject>,
}

impl Version {
    const BOTH: [Self; 2] = [Self::Before, Self::After];

    fn place(self, part: usize) -> String {
        format!("{}/{part}/", if self == Self::Before { "before" } else { "after" })
    }

    fn outer(self, part: usize, slot: &Slot) -> Slot {
        Slot { case: self.place(part) + &slot.case, ..slot.clone() }
    }

    fn inner(self, part: usize, slot: &Slot) -> Option<Slot> {
        Some(Slot { case: slot.case.strip_prefix(&self.place(part))?.to_owned(), ..slot.clone() })
    }
}

impl Sides {
    pub fn add(
        &mut self,
        design: Arc<dyn Design>,
        prefix: String,
        [before, after]: [Arc<Subject>; 2],
    ) {
        self.parts.push(Part { design, prefix, before, after });
    }

    /// From whatever the archive holds, so a run that was stopped still says what it saw.
    pub fn findings(&self, archive: &Archive) -> serde_json::Result<CompareFindings> {
        self.findings_of(&archive.failed_and_counted())
    }

    /// One version's rows of one part, as that part's own run would have them.
    pub fn rows_of(part: usize, version: Version, rows: &[&Row]) -> Vec<Row> {
        let own =
            |row: &&Row| Some(Row { slot: version.inner(part, &row.slot)?, ..(*row).clone() });
        rows.iter().filter_map(own).collect()
    }

    fn findings_of(&self, rows: &[&Row]) -> serde_json::Result<CompareFindings> {
        let read = |version| -> serde_json::Result<Vec<Reading>> {
            let mut readings = Vec::new();
            for (index, Part { design, prefix, .. }) in self.parts.iter().enumerate() {
                let rows = Self::rows_of(index, version, rows);
                for mut reading in Reading::all(&**design, &rows.iter().collect::<Vec<_>>())? {
                    reading.id.insert_str(0, prefix);
                    readings.push(reading);
                }
            }
            Ok(readings)
        };
        Ok(CompareFindings::of(&read(Version::Before)?, &read(Version::After)?))
    }

    fn find(&self, slot: &Slot) -> (&Part, Version, Slot) {
        let mut places =
            self.parts.iter().enumerate().flat_map(|it| Version::BOTH.map(|version| (it, version)));
        let found = places.find_map(|((index, part), version)| {
            Some((part, version, version.inner(index, slot)?))
        });
        found.expect("a comparison is never read back, so it has only the slots that it made")
    }

    fn designs(&self) -> impl Iterator<Item = &dyn Design> {
        self.parts.iter().map(|part| &*part.design)
    }
}

#[async_trait]
impl Design for Sides {
    fn kind(&self) -> &'static str {
        COMPARE
    }

    fn to_json(&self) -> Value {
        let part =
            |design: &dyn Design| json!({ "kind": design.kind(), "design": design.to_json() });
        json!({ "parts": self.designs().map(part).collect::<Vec<_>>() })
    }

    /// Versions alternate and repeats come last, so a run that stops early has compared like with like.
    fn all_slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (index, design) in self.designs().enumerate() {
            for slot in design.all_slots().iter().filter(|slot| slot.side == Side::With) {
                slots.extend(Version::BOTH.map(|version| version.outer(index, slot)));
            }
        }
        slots.sort_by_key(|slot| slot.run);
        slots
    }

    fn effort_of(&self, slot: &Slot) -> Effort {
        let (part, _, slot) = self.find(slot);
        part.design.effort_of(&slot)
    }

    fn shell_commands(&self) -> Vec<String> {
        self.designs().flat_map(Design::shell_commands).collect()
    }

    fn prompt_hashes(&self) -> PromptHashes {
        self.designs().flat_map(Design::prompt_hashes).collect()
    }

    fn extra_meta(&self) -> Map<String, Value> {
        Map::new()
    }

    fn extra_files(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    fn reuse_keys(&self) -> Vec<(Slot, String)> {
        let mut keys = Vec::new();
        for (index, design) in self.designs().enumerate() {
            for (slot, key) in design.reuse_keys() {
                keys.extend(
                    Version::BOTH.map(|version| (version.outer(index, &slot), key.clone())),
                );
            }
        }
        keys
    }

    async fn attempt(&self, slot: &Slot, bench: &Bench) -> Performed<Map<String, Value>> {
        let (part, version, slot) = self.find(slot);
        let subject = if version == Version::Before { &part.before } else { &part.after };
        part.design.attempt(&slot, &Bench { subject: subject.clone(), ..bench.clone() }).await
    }

    fn conclude(&self, rows: &[&Row]) -> serde_json::Result<Conclusion> {
        let findings = self.findings_of(rows)?;
        Ok(Conclusion {
            is_met: findings.is_met(),
            summary: json!(findings),
            record_fields: Map::new(),
            cases: Vec::new(),
            is_recordable: false,
        })
    }
}
