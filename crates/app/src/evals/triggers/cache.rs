//! Drafted sets, kept in the data folder for as long as the description stays the same.

use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_skill::{Skill, hash};
use skillmark_trials::kinds::triggers::draft::{Brief, draft_set};
use skillmark_trials::kinds::triggers::{QUERIES_SCHEMA, Query, QuerySet, QuerySource, name_sets};
use skillmark_trials::{Failure, Lab};

use super::listed_description;
use crate::data::DataFile;
use crate::evals::Candidate;
use crate::forms::read_text_file;
use crate::{Error, Result, shown, tr};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct QueriesFile {
    pub schema: String,
    pub skill: String,
    pub sets: Vec<QuerySet>,
}

/// SkillGauntlet's cache, which holds one set.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct GauntletCache {
    skill_fingerprint: String,
    per_clause: u32,
    negatives: u32,
    clauses: Vec<String>,
    queries: Vec<Query>,
}

pub(super) struct SetCache {
    file: DataFile<QueriesFile>,
    skill: String,
    skill_text: String,
    brief: Brief,
    model: Option<String>,
    inherited: Option<QuerySet>,
    is_replacing: bool,
}

impl SetCache {
    pub fn new(candidate: &Candidate, brief: Brief, is_replacing: bool) -> Self {
        let Brief { counts, languages } = &brief;
        let description = listed_description(&candidate.skill).replace("\r\n", "\n");
        let key = hash::parts([description, languages.join(",")]);
        let name =
            format!("queries-{}x{}-{}.json", counts.per_clause, counts.negatives, &key[..16]);
        Self {
            file: DataFile::new(candidate.drafts.join(name)),
            skill: candidate.subject.name.clone(),
            skill_text: candidate.subject.main_text.clone(),
            inherited: gauntlet_set(&candidate.skill, &brief),
            brief,
            model: candidate.judge_model.clone(),
            is_replacing,
        }
    }

    /// At most as many as are wanted.
    pub fn held(&self) -> Result<Vec<QuerySet>> {
        if self.is_replacing {
            return Ok(Vec::new());
        }
        let mut sets = self.file.read()?.sets;
        if sets.is_empty() {
            sets.extend(self.inherited.clone());
        }
        sets.truncate(self.brief.counts.sets as usize);
        Ok(sets)
    }

    /// Each set is saved as soon as it is drafted. If another process saved one for that place in
    /// the meantime, its set is taken, so that both ask the same queries.
    pub async fn fill(
        &self,
        lab: &dyn Lab,
        mut sets: Vec<QuerySet>,
    ) -> Result<Vec<QuerySet>, Failure> {
        let wanted = self.brief.counts.sets as usize;
        while sets.len() < wanted {
            let set = draft_set(lab, &self.skill_text, &self.brief, &sets).await?;
            sets.push(QuerySet { model: self.model.clone(), ..set });
            let saved = self.file.update(|saved| {
                if self.is_replacing || saved.sets.len() < sets.len() {
                    *saved = self.file_of(sets);
                }
                Ok(saved.sets.iter().take(wanted).cloned().collect())
            });
            sets = saved.map_err(|error| {
                let advice = error.hint.unwrap_or_else(|| tr!("trigger-cache-advice"));
                Failure::other(error.message, advice)
            })?;
        }
        Ok(sets)
    }

    pub fn file_of(&self, mut sets: Vec<QuerySet>) -> QueriesFile {
        name_sets(&mut sets);
        QueriesFile { schema: QUERIES_SCHEMA.to_owned(), skill: self.skill.clone(), sets }
    }
}

/// Its languages were not chosen, so it does not answer a choice of them.
fn gauntlet_set(skill: &Skill, Brief { counts, languages }: &Brief) -> Option<QuerySet> {
    let name = format!(".skillgauntlet/queries-{}x{}.json", counts.per_clause, counts.negatives);
    let cache: GauntletCache =
        serde_json::from_str(&read_text_file(&skill.dir.join(name)).ok()?).ok()?;
    let fingerprint = hash::file(&skill.dir.join(&skill.main_file)).ok()?.sha256;
    let fits = languages.is_empty()
        && cache.skill_fingerprint == fingerprint[..16]
        && (cache.per_clause, cache.negatives) == (counts.per_clause, counts.negatives);
    usable(QuerySet::numbered(cache.clauses, cache.queries).counted(*counts)).filter(|_| fits)
}

impl QueriesFile {
    /// What `eval queries` printed, a run's `queries.json`, SkillGauntlet's cache, or a bare list.
    pub(super) fn read(path: &Path, skill: &str) -> Result<Vec<QuerySet>> {
        let text = read_text_file(path)?;
        let refuse = |cause: String| {
            let error = Error::invalid(tr!("trigger-bad-file", path = shown(path), cause = cause));
            error.with_hint(tr!("trigger-bad-file-hint"))
        };
        let unreadable = |error: serde_json::Error| refuse(error.to_string());
        let mut file = if text.trim_start().starts_with('[') {
            let queries = serde_json::from_str(&text).map_err(unreadable)?;
            let set = QuerySet { source: QuerySource::Author, queries, ..QuerySet::default() };
            Self { sets: vec![set], ..Self::default() }
        } else {
            serde_json::from_str(&text).map_err(unreadable)?
        };
        if !file.skill.is_empty() && file.skill != skill {
            return Err(refuse(tr!("trigger-file-of-other", other = file.skill, name = skill)));
        }
        if file.sets.is_empty() {
            file.sets.push(serde_json::from_str(&text).map_err(unreadable)?);
        }
        let sets: Option<_> = file.sets.into_iter().map(usable).collect();
        sets.ok_or_else(|| refuse(tr!("trigger-file-empty")))
    }
}

/// Without blank queries, and numbered anew, as a person may have edited it.
fn usable(mut set: QuerySet) -> Option<QuerySet> {
    set.queries.retain(|query| !query.query.trim().is_empty());
    let queries = QuerySet::numbered(Vec::new(), set.queries).queries;
    (!queries.is_empty()).then_some(QuerySet { queries, ..set })
}
