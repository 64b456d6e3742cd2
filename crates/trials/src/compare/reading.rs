//! What one version scored on each case, in the same form for every kind of run.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::kinds::Comparable;
use crate::kinds::behaviour::Behaviour;
use crate::kinds::suite::Suite;
use crate::kinds::tasks::Tasks;
use crate::kinds::triggers::Triggers;
use crate::runner::{Design, Row};
use crate::{Experiment, Side};

pub const COMPARED_KINDS: [&str; 4] = [Suite::KIND, Tasks::KIND, Triggers::KIND, Behaviour::KIND];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reading {
    pub kind: String,
    pub id: String,
    /// The valid runs.
    pub samples: Vec<CompareSample>,
    /// Whether the case passes, where its kind does not go by the majority of runs.
    pub verdict: Option<bool>,
    /// For a trigger, whether the skill should be used.
    pub expected: Option<bool>,
    /// Differs if the case was edited.
    pub key: Option<String>,
    /// Why it may have no valid run.
    pub trouble: Option<String>,
}

/// One valid run of a case.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CompareSample {
    /// Names its transcript in the archive.
    pub trial: u32,
    pub pass: bool,
    pub marks: Vec<CompareMark>,
    pub total: Option<f64>,
    pub max: Option<f64>,
    /// What the judge said of the whole.
    pub reasons: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CompareMark {
    pub name: String,
    pub score: f64,
    pub max: f64,
    pub reason: Option<String>,
}

impl Reading {
    /// Each case of the design, from its rows with the skill. Empty for a kind that is not compared.
    pub fn all(design: &dyn Design, rows: &[&Row]) -> serde_json::Result<Vec<Self>> {
        let json = design.to_json();
        match design.kind() {
            Suite::KIND => read::<Suite>(json, rows),
            Tasks::KIND => read::<Tasks>(json, rows),
            Triggers::KIND => read::<Triggers>(json, rows),
            Behaviour::KIND => read::<Behaviour>(json, rows),
            _ => Ok(Vec::new()),
        }
    }

    pub fn unmeasured(kind: &str, id: &str, why: String) -> Self {
        Self { kind: kind.to_owned(), id: id.to_owned(), trouble: Some(why), ..Self::default() }
    }
}

impl CompareSample {
    pub fn mark(&self, name: &str) -> Option<&CompareMark> {
        self.marks.iter().find(|mark| mark.name == name)
    }
}

fn read<E: Comparable>(design: Value, rows: &[&Row]) -> serde_json::Result<Vec<Reading>> {
    let design: E = serde_json::from_value(design)?;
    let mut readings: Vec<Reading> = Vec::new();
    for slot in design.slots().iter().filter(|slot| slot.side == Side::With) {
        let id = design.case_id(slot);
        let index = readings.iter().position(|it| it.id == id).unwrap_or_else(|| {
            readings.push(Reading { kind: E::KIND.to_owned(), id, ..Reading::default() });
            readings.len() - 1
        });
        let reading = &mut readings[index];
        for row in rows.iter().filter(|row| row.slot == *slot) {
            if let Some(failure) = &row.trial.failure {
                reading.trouble = Some(failure.message.clone());
                continue;
            }
            let judgement = serde_json::from_value(Value::Object(row.fields.clone()))?;
            reading
                .samples
                .push(CompareSample { trial: row.trial.number, ..E::sample(&judgement) });
            reading.expected = E::expected(&judgement);
            reading.key.clone_from(&row.trial.key);
        }
    }
    let valid: Vec<_> = rows.iter().copied().filter(|row| row.trial.failure.is_none()).collect();
    E::complete(&serde_json::from_value(design.conclude(&valid)?.summary)?, &mut readings);
    Ok(readings)
}
