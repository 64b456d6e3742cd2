//! Planning a trigger run: whose queries it asks, and how often.

mod cache;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use skillmark_evidence::results::case_hashes;
use skillmark_messages::Join;
use skillmark_skill::Skill;
use skillmark_skill::agents::Traits;
use skillmark_trials::kinds::triggers::draft::{Brief, DRAFT_EFFORT};
use skillmark_trials::kinds::triggers::{
    QuerySet, TRIAL_EFFORT, TriggerDepth, TriggerGrade, Triggers, USUAL_MAX_EXPLORE,
};
use skillmark_trials::runner::Stop;
use skillmark_trials::{Effort, Experiment};
use ts_rs::TS;

pub use self::cache::QueriesFile;
use self::cache::SetCache;
use super::{AgentChoice, Candidate, Kind, Plan, RunOptions};
use crate::runtime::drive;
use crate::{App, Error, Result, tr};

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct TriggerOptions {
    pub depth: TriggerDepth,
    pub queries: QueryChoice,
    /// Tags such as `en` and `zh`, for drafting. Empty for the language of the description.
    pub languages: Vec<String>,
    /// How many calls after the first are watched for a later use. `None` for 3.
    pub max_explore: Option<u32>,
    /// Run everything a second time, among the user's other skills.
    pub with_neighbours: bool,
    /// The worst grade that is met. `None` for any.
    pub min_grade: Option<TriggerGrade>,
    /// Sets to run in place of any others.
    #[serde(skip)]
    pub queries_file: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum QueryChoice {
    /// The author's if there are any, or else drafted ones.
    #[default]
    Auto,
    Author,
    /// From the cache, as far as it has them.
    Drafted,
    /// Drafted anew, to replace those in the cache.
    Redrafted,
}

impl Kind for TriggerOptions {
    type Design = Triggers;

    fn plan(&self, candidate: &Candidate) -> Result<Plan<Triggers>> {
        let Candidate { skill, evidence, .. } = candidate;
        let cache = self.cache(candidate)?;
        if let Some(reason) = self.obstacle(candidate)? {
            return Ok(Plan::not_measurable(reason));
        }
        let design = self.design(candidate);
        let mut notes = Vec::from_iter(design.lower_bound.then(|| tr!("trigger-note-lower-bound")));
        if let Some(path) = &self.queries_file {
            let sets = QueriesFile::read(path, &design.skill)?;
            return Ok(Plan::ready(design.with_sets(sets)).with_notes(notes));
        }
        if matches!(self.queries, QueryChoice::Auto | QueryChoice::Author) {
            let broken = evidence.cases.broken.iter().map(|broken| {
                tr!(
                    "trigger-note-broken",
                    file = &broken.file,
                    line = broken.line,
                    cause = &broken.message
                )
            });
            let broken: Vec<_> = broken.collect();
            if let Some(set) = QuerySet::of_author(&evidence.cases) {
                let cases = case_hashes(Triggers::KIND, skill, &evidence.cases, &[]);
                notes.extend(broken);
                notes.push(tr!("trigger-note-author", count = set.queries.len()));
                return Ok(Plan::ready(Triggers { cases, ..design.with_sets(vec![set]) })
                    .with_notes(notes));
            }
            // The author's queries may be in the broken file; drafting would hide that.
            if self.queries == QueryChoice::Author || !broken.is_empty() {
                let reasons = [broken, vec![tr!("trigger-no-queries")]].concat();
                return Ok(Plan::not_measurable(reasons.join_sentences()));
            }
        }
        drafted_plan(design, cache, candidate.is_shard, notes)
    }
}

fn drafted_plan(
    design: Triggers,
    cache: SetCache,
    is_shard: bool,
    mut notes: Vec<String>,
) -> Result<Plan<Triggers>> {
    let (held, counts) = (cache.held()?, design.depth.counts());
    let owed = counts.sets - held.len() as u32;
    if owed == 0 {
        notes.push(tr!("trigger-note-cached", sets = counts.sets));
        return Ok(Plan::ready(design.with_sets(held)).with_notes(notes));
    }
    if is_shard {
        let error = Error::invalid(tr!("trigger-shard-undrafted", name = &design.skill));
        return Err(error.with_hint(tr!("trigger-shard-undrafted-hint")));
    }
    let queries = held.first().map_or(counts.likely_queries(), |set| set.queries.len() as u32);
    let arms = 1 + u32::from(design.with_neighbours);
    let trials = (queries * counts.sets * arms).saturating_mul(design.runs);
    let total = |trial: u32, draft: u32| trial.saturating_mul(trials).saturating_add(draft * owed);
    let effort = Effort {
        calls: total(TRIAL_EFFORT.calls, DRAFT_EFFORT.calls),
        seconds: total(TRIAL_EFFORT.seconds, DRAFT_EFFORT.seconds),
    };
    notes.push(tr!("trigger-note-drafting", sets = owed));
    let plan = Plan::drafted(trials, effort, move |bench| async move {
        Ok(design.with_sets(cache.fill(&*bench.judge, held).await?))
    });
    Ok(plan.with_notes(notes))
}

impl App {
    /// How many sets [`Self::query_sets`] would have to draft.
    pub fn sets_to_draft(
        &self,
        id: &str,
        options: &TriggerOptions,
        agent: &AgentChoice,
    ) -> Result<u32> {
        let held = self.set_cache(id, options, agent)?.held()?;
        Ok(options.depth.counts().sets - held.len() as u32)
    }

    /// The drafted sets that a run would ask. `None` if it was stopped.
    pub fn query_sets(
        &self,
        id: &str,
        options: &TriggerOptions,
        agent: &AgentChoice,
        stop: &Stop,
    ) -> Result<Option<QueriesFile>> {
        let cache = self.set_cache(id, options, agent)?;
        let held = cache.held()?;
        if held.len() as u32 == options.depth.counts().sets {
            return Ok(Some(cache.file_of(held)));
        }
        let lab = self.open_lab(agent)?.lab;
        let sets = drive(stop, cache.fill(&*lab, held))?.transpose()?;
        Ok(sets.map(|sets| cache.file_of(sets)))
    }

    fn set_cache(
        &self,
        id: &str,
        options: &TriggerOptions,
        agent: &AgentChoice,
    ) -> Result<SetCache> {
        let candidate =
            self.candidate(id, &RunOptions { agent: agent.clone(), ..RunOptions::default() })?;
        if listed_description(&candidate.skill).is_empty() {
            return Err(Error::invalid(tr!("trigger-no-description")));
        }
        options.cache(&candidate)
    }
}

impl TriggerOptions {
    fn obstacle(&self, candidate: &Candidate) -> Result<Option<String>> {
        let (host, abilities) = (candidate.host, candidate.host.abilities());
        if !abilities.triggers {
            return Err(Error::invalid(tr!("trigger-host-cannot", host = host.label())));
        }
        if self.with_neighbours && !abilities.neighbours {
            return Err(Error::invalid(tr!("trigger-host-no-neighbours", host = host.label())));
        }
        if self.min_grade.is_some() && !abilities.shows_skill_events {
            return Err(Error::invalid(tr!("trigger-host-no-grade", host = host.label())));
        }
        // CodeBuddy follows Claude Code's frontmatter.
        let agent = if host.as_str() == "codebuddy" { "claude-code" } else { host.as_str() };
        let traits = Traits::of(&candidate.skill);
        Ok(if traits.is_manual_in(agent) {
            Some(tr!("trigger-manual-only", host = host.label()))
        } else if agent == "claude-code" && traits.waits_for_files {
            Some(tr!("trigger-waits-for-files", host = host.label()))
        } else {
            listed_description(&candidate.skill).is_empty().then(|| tr!("trigger-no-description"))
        })
    }

    fn design(&self, candidate: &Candidate) -> Triggers {
        Triggers {
            skill: candidate.subject.name.clone(),
            description: listed_description(&candidate.skill),
            depth: self.depth,
            runs: candidate.repeat.unwrap_or(self.depth.runs()),
            max_explore: self.max_explore.unwrap_or(USUAL_MAX_EXPLORE),
            with_neighbours: self.with_neighbours,
            lower_bound: !candidate.host.abilities().shows_skill_events,
            min_grade: self.min_grade,
            ..Triggers::default()
        }
    }

    fn cache(&self, candidate: &Candidate) -> Result<SetCache> {
        let brief =
            Brief { counts: self.depth.counts(), languages: language_tags(&self.languages)? };
        Ok(SetCache::new(candidate, brief, self.queries == QueryChoice::Redrafted))
    }
}

/// What an agent reads when it chooses.
pub(super) fn listed_description(skill: &Skill) -> String {
    let fields = ["description", "when_to_use"].map(|field| skill.document.field(field));
    fields.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// In one order and spelling, so that the same choice finds the same cache.
pub(super) fn language_tags(written: &[String]) -> Result<Vec<String>> {
    let is_tag = |tag: &str| {
        let mut parts = tag.split('-');
        parts.next().is_some_and(|language| (2..=3).contains(&language.len()))
            && tag.len() <= 16
            && tag.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
    };
    let mut tags: Vec<_> = written.iter().map(|tag| tag.trim().to_ascii_lowercase()).collect();
    if let Some(tag) = tags.iter().find(|tag| !is_tag(tag)) {
        return Err(Error::invalid(tr!("trigger-bad-language", tag = tag)));
    }
    tags.sort();
    tags.dedup();
    Ok(tags)
}
