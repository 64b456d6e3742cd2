//! `meta.json`: what a run measures, under which conditions, and how far it got.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_evidence::freshness::Input;
use skillmark_messages::{Translations, tr};
use ts_rs::TS;

use super::{Design, Shard};
use crate::HostFacts;
use crate::hosts::HostId;
use crate::prompts::PromptHashes;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub schema: String,
    pub run_id: String,
    pub runner_version: String,
    pub platform: String,
    pub kind: String,
    #[serde(flatten)]
    pub provenance: Provenance,
    pub design_sha256: String,
    /// Empty for a kind without prompts, and in an archive from before they were recorded.
    #[serde(skip_serializing_if = "PromptHashes::is_empty")]
    pub prompts: PromptHashes,
    pub shard: Option<Shard>,
    /// Trials in all, or in this shard.
    pub planned: u32,
    /// Rows in `raw.jsonl` when this was last saved.
    pub trials: u32,
    pub model_resolved: Option<String>,
    pub api_key_source: Option<String>,
    pub loaded_skills: Option<Vec<String>>,
    pub tools: Option<Vec<String>>,
    pub notes: Vec<String>,
    pub started_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    pub interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incomplete_trials: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resumed_at: Vec<Timestamp>,
    /// What a finished run found, in short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<RunOutcome>,
    /// A kind's own fields, and what a later release wrote.
    #[serde(flatten)]
    pub more: Map<String, Value>,
}

/// The skill and the hosts of a run. Trials are pooled only if all of it but the path agrees.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Provenance {
    pub skill: String,
    pub skill_path: String,
    pub skill_fingerprint: String,
    /// Of everything that a trial is given: see [`crate::Subject::sha256`].
    pub subject_sha256: String,
    /// Of the cases of this kind that the skill had.
    pub cases_sha256: String,
    pub evaluated: Vec<Input>,
    #[serde(flatten)]
    pub agent: RunConditions,
    pub judge: RunConditions,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct RunConditions {
    pub host: String,
    pub host_version: Option<String>,
    /// As asked for. `None` for the host's own default.
    pub model: Option<String>,
    pub backend: String,
    /// The base URL, if one was chosen for the run. It holds no credentials.
    pub backend_url: Option<String>,
    pub lists_descriptions: Option<bool>,
}

/// What a run's record states. `None` where it does not.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct RunOutcome {
    pub headline: Option<String>,
    #[serde(rename = "headlineI18n", skip_serializing_if = "Translations::is_empty")]
    #[ts(skip)]
    pub translations: Translations,
    pub pass_rate: Option<f64>,
    pub baseline_rate: Option<f64>,
    pub is_met: bool,
}

impl RunOutcome {
    /// With its headline in the language that is spoken now.
    pub fn translated(&self) -> Self {
        let headline = self.headline.as_ref().map(|text| self.translations.or(text).to_owned());
        Self { headline, translations: Translations::default(), ..*self }
    }
}

impl Meta {
    pub fn new(
        design: &dyn Design,
        provenance: Provenance,
        shard: Option<Shard>,
        now: Timestamp,
    ) -> Self {
        let meta = Self {
            schema: "skillgauntlet/run/1".into(),
            runner_version: concat!("skillmark/", env!("CARGO_PKG_VERSION")).into(),
            platform: format!("{}-{}", std::env::consts::OS, std::env::consts::ARCH),
            kind: design.kind().into(),
            provenance,
            design_sha256: super::design_hash(design.to_json()),
            shard,
            prompts: design.prompt_hashes(),
            planned: Shard::slots(shard, design).len() as u32,
            started_at: now,
            more: design.extra_meta(),
            ..Self::default()
        };
        meta.without_repeats()
    }

    /// Takes out of `more` what a field of its own states. Serde leaves nested fields in both.
    pub(super) fn without_repeats(mut self) -> Self {
        let mut more = std::mem::take(&mut self.more);
        let stated = serde_json::json!(self);
        more.retain(|key, _| stated.get(key).is_none());
        Self { more, ..self }
    }

    /// Keeps what the host showed of itself, where that is new.
    pub(super) fn learn(&mut self, facts: &HostFacts) {
        let sorted = |names: &Vec<String>| {
            let mut names = names.clone();
            names.sort();
            names
        };
        self.model_resolved = self.model_resolved.take().or_else(|| facts.model.clone());
        self.api_key_source = self.api_key_source.take().or_else(|| facts.api_key_source.clone());
        self.tools = self.tools.take().or_else(|| facts.tools.as_ref().map(sorted));
        // The side with the skill lists more, whichever side finishes first.
        if facts.skills.as_ref().map(Vec::len) > self.loaded_skills.as_ref().map(Vec::len) {
            self.loaded_skills = facts.skills.as_ref().map(sorted);
        }
        if self.provenance.agent.host == HostId::ClaudeCode.as_str() && facts.version.is_some() {
            self.more.insert("claudeCodeVersion".into(), facts.version.clone().into());
        }
        facts.notes.iter().for_each(|note| self.note(note));
    }

    /// Whether its trials were asked for in the same words, as far as it says.
    pub fn has_prompts(&self, prompts: &PromptHashes) -> bool {
        self.prompts.is_empty() || prompts.is_empty() || self.prompts == *prompts
    }

    /// Forgets how it ended.
    pub fn reopen(&mut self) {
        (self.finished_at, self.stopped_at, self.interrupted) = (None, None, false);
        (self.stopped_reason, self.stopped_advice) = (None, None);
        (self.incomplete_trials, self.outcome) = (None, None);
    }

    pub fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }
}

impl Provenance {
    /// What differs in `now`, each as a phrase.
    pub fn differences(&self, now: &Self) -> Vec<String> {
        let mut found = Vec::new();
        found.extend((self.subject_sha256 != now.subject_sha256).then(|| tr!("run-differs-files")));
        found.extend((self.cases_sha256 != now.cases_sha256).then(|| tr!("run-differs-cases")));
        let (agent, judge) =
            (self.agent.differences(&now.agent), self.judge.differences(&now.judge));
        let judge_alone = judge.iter().filter(|it| !agent.contains(it));
        let judge: Vec<_> = judge_alone.map(|it| tr!("run-differs-judge", what = it)).collect();
        found.into_iter().chain(agent).chain(judge).collect()
    }
}

impl RunConditions {
    pub fn host_and_version(&self) -> String {
        self.host_version.iter().fold(self.host.clone(), |host, it| format!("{host} {it}"))
    }

    pub fn differences(&self, now: &Self) -> Vec<String> {
        let stated = |it: &Self| {
            [
                ("run-differs-host", Some(it.host.clone())),
                ("run-differs-version", it.host_version.clone()),
                ("run-differs-model", it.model.clone()),
                ("run-differs-backend", Some(it.backend.clone())),
                ("run-differs-backend", it.backend_url.clone()),
                ("run-differs-listing", it.lists_descriptions.map(|it| it.to_string())),
            ]
        };
        let pairs = stated(self).into_iter().zip(stated(now)).filter(|(was, now)| was != now);
        let mut pairs: Vec<_> = pairs.collect();
        pairs.dedup_by_key(|((key, _), _)| *key);
        let shown = |value: Option<String>| value.unwrap_or_else(|| tr!("run-unset"));
        let phrase = |((key, was), (_, now))| tr!(key, was = shown(was), now = shown(now));
        pairs.into_iter().map(phrase).collect()
    }
}
