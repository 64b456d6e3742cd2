//! Which scenarios came, went or changed since a suite was measured.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::hash;
use ts_rs::TS;

use super::Feature;
use crate::freshness::some_of;

/// Each scenario's hash, by its name.
pub type ScenarioHashes = BTreeMap<String, String>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ScenarioChanges {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub removed: Vec<String>,
    /// False when only the names of the measured scenarios are known, so that `changed` is empty.
    pub knows_edits: bool,
}

impl Feature {
    pub fn scenario_hashes(&self) -> ScenarioHashes {
        let mut hashes = ScenarioHashes::new();
        for scenario in &self.scenarios {
            let own = scenario.sha256();
            let held = hashes.entry(scenario.name.clone());
            held.and_modify(|namesake| *namesake = hash::parts([&*namesake, &own])).or_insert(own);
        }
        hashes
    }
}

impl ScenarioChanges {
    /// Our records hash each scenario. Another tool's needs `then`, the suite's text of the time.
    pub(super) fn since(record: &Value, then: Option<&str>, now: &Feature) -> Self {
        let recorded = ScenarioHashes::deserialize(&record["scenario_hashes"]).ok();
        let hashed = recorded.or_else(|| Some(Feature::parse(then?).ok()?.scenario_hashes()));
        let knows_edits = hashed.is_some();
        let before = hashed.unwrap_or_else(|| {
            let scored = record["scenarios"].as_array().into_iter().flatten();
            scored.filter_map(|it| Some((it["name"].as_str()?.to_owned(), String::new()))).collect()
        });
        let now = now.scenario_hashes();
        let differs = |name: &&String| before.get(*name).is_some_and(|was| *was != now[*name]);
        Self {
            added: now.keys().filter(|name| !before.contains_key(*name)).cloned().collect(),
            changed: now.keys().filter(|name| knows_edits && differs(name)).cloned().collect(),
            removed: before.keys().filter(|name| !now.contains_key(*name)).cloned().collect(),
            knows_edits,
        }
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let lists = [
            ("suite-added", &self.added),
            ("suite-removed", &self.removed),
            ("suite-changed", &self.changed),
        ];
        let filled = lists.iter().filter(|(_, names)| !names.is_empty());
        let mut all: Vec<_> = filled.map(|(key, names)| tr!(key, names = some_of(names))).collect();
        if !self.knows_edits {
            all.push(tr!("suite-earlier-unknown"));
        } else if all.is_empty() {
            all.push(tr!("suite-same-scenarios"));
        }
        all
    }
}
