//! Any [`Experiment`], with its judgements and summary as JSON, so that the runner has one form.

use std::collections::{HashMap, HashSet};

use async_trait::async_trait;
use serde_json::{Map, Value, json};
use skillmark_evidence::results::{CaseHash, HEADLINE_TRANSLATIONS};
use skillmark_messages::{Translations, in_english};
use skillmark_skill::hash;

use super::Row;
use crate::literals::object;
use crate::prompts::{self, PromptHashes};
use crate::{Bench, Effort, Experiment, Judged, Performed, Slot};

#[async_trait]
pub trait Design: Send + Sync {
    fn kind(&self) -> &'static str;
    fn to_json(&self) -> Value;
    fn all_slots(&self) -> Vec<Slot>;
    fn effort_of(&self, slot: &Slot) -> Effort;
    fn shell_commands(&self) -> Vec<String>;
    fn prompt_hashes(&self) -> PromptHashes;
    fn extra_meta(&self) -> Map<String, Value>;
    fn extra_files(&self) -> Vec<(&'static str, Value)>;
    /// Each slot that runs a hashed case, with a hash of all that decides its trial but the skill
    /// and the host.
    fn reuse_keys(&self) -> Vec<(Slot, String)>;
    async fn attempt(&self, slot: &Slot, bench: &Bench) -> Performed<Map<String, Value>>;
    /// From valid rows, at most one for each slot. Their order does not matter.
    fn conclude(&self, rows: &[&Row]) -> serde_json::Result<Conclusion>;
}

pub struct Conclusion {
    pub summary: Value,
    pub record_fields: Map<String, Value>,
    pub is_met: bool,
    /// The cases that a record may claim.
    pub cases: Vec<CaseHash>,
    /// Whether anything was measured that a record could state.
    pub is_recordable: bool,
}

/// Leaves out the remarks, whose words depend on the language and decide nothing.
pub fn design_hash(mut design: Value) -> String {
    fn drop_remarks(value: &mut Value) {
        for (name, field) in value.as_object_mut().into_iter().flatten() {
            match field {
                Value::Array(remarks) if name == "notes" || name == "not_run" => remarks.clear(),
                _ => drop_remarks(field),
            }
        }
    }
    drop_remarks(&mut design);
    hash::bytes(design.to_string())
}

#[async_trait]
impl<E: Experiment> Design for E {
    fn kind(&self) -> &'static str {
        E::KIND
    }

    fn to_json(&self) -> Value {
        json!(self)
    }

    fn all_slots(&self) -> Vec<Slot> {
        self.slots()
    }

    fn effort_of(&self, slot: &Slot) -> Effort {
        self.effort(slot)
    }

    fn shell_commands(&self) -> Vec<String> {
        self.commands()
    }

    fn prompt_hashes(&self) -> PromptHashes {
        prompts::hashes(&self.prompts())
    }

    fn extra_meta(&self) -> Map<String, Value> {
        self.meta_fields()
    }

    fn extra_files(&self) -> Vec<(&'static str, Value)> {
        self.archive_files()
    }

    fn reuse_keys(&self) -> Vec<(Slot, String)> {
        let (cases, setup) = (self.cases(), self.setup().to_string());
        let keyed = |slot: Slot| {
            let id = self.case_id(&slot);
            let case = cases.iter().find(|case| case.id == id)?;
            Some((slot, hash::parts([&case.id, &case.sha256, &setup])))
        };
        self.slots().into_iter().filter_map(keyed).collect()
    }

    async fn attempt(&self, slot: &Slot, bench: &Bench) -> Performed<Map<String, Value>> {
        let Performed { prompt, observation, grading_cost_usd, judgement } =
            self.perform(slot, bench).await;
        // Whatever a kind made of it, a failed trial is never a score.
        let judgement = observation.failure().cloned().map_or(judgement, Err);
        let judgement = judgement.map(|it| object(json!(it)));
        Performed { prompt, observation, grading_cost_usd, judgement }
    }

    fn conclude(&self, rows: &[&Row]) -> serde_json::Result<Conclusion> {
        let slots = self.slots();
        let by_slot: HashMap<_, _> = rows.iter().map(|row| (&row.slot, *row)).collect();
        let mut judged = Vec::new();
        for row in slots.iter().filter_map(|slot| by_slot.get(slot)) {
            judged.push(Judged {
                slot: row.slot.clone(),
                judgement: serde_json::from_value(Value::Object(row.fields.clone()))?,
                tokens: row.trial.tokens,
                duration_ms: row.trial.duration_ms,
            });
        }
        let side_of = |slot: &Slot| (self.case_id(slot), slot.side);
        let measured: HashSet<_> = judged.iter().map(|trial| side_of(&trial.slot)).collect();
        let sides = slots.iter().map(side_of);
        let lacking: HashSet<_> =
            sides.filter(|side| !measured.contains(side)).map(|(case, _)| case).collect();
        let summary = self.summarise(&judged);
        // A record is shared, so it must read the same whoever made it.
        let mut record_fields = in_english(|| self.record_fields(&self.summarise(&judged)));
        let headlines = Translations::of(|| {
            self.record_fields(&summary).get("headline")?.as_str().map(str::to_owned)
        });
        if !headlines.is_empty() {
            record_fields.insert(HEADLINE_TRANSLATIONS.to_owned(), json!(headlines));
        }
        Ok(Conclusion {
            record_fields,
            is_met: (lacking.is_empty() || self.counts_lost_cases()) && self.is_met(&summary),
            summary: json!(summary),
            cases: self.cases().into_iter().filter(|case| !lacking.contains(&case.id)).collect(),
            is_recordable: measured.iter().any(|(case, _)| !lacking.contains(case)),
        })
    }
}

#[cfg(test)]
mod tests {
    use skillmark_evidence::results::headline_translations;
    use skillmark_messages::{Language, in_language};

    use super::*;
    use crate::kinds::probe::Probe;

    #[test]
    fn a_record_is_the_same_whoever_made_it_and_has_its_headline_in_each_language() {
        let probe: Probe = serde_json::from_value(json!({ "request": "Chart it." })).unwrap();
        let record = || Value::from(probe.conclude(&[]).unwrap().record_fields);
        let english = record();
        assert_eq!(in_language(Language::Japanese, record), english);

        let translations = headline_translations(&english);
        let headline = || translations.or(english["headline"].as_str().unwrap());
        assert_eq!(HashSet::from(Language::ALL.map(|it| in_language(it, headline))).len(), 3);
    }
}
