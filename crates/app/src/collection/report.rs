//! The answer of `collection`. Its JSON is a promise: fields are only ever added.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use skillmark_checks::collection::{
    ListingSize, Member, Overlap, PluginLine, find_overlaps, near_miss,
};
use skillmark_skill::document::{Document, Fault};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::{self, Text};
use skillmark_skill::{Problem, Skill, limits, paths};

use crate::reports::nothing_found;
use crate::{App, Result, shown};

#[derive(Debug, Clone)]
pub struct CollectionOptions {
    /// In characters, for every agent.
    pub budget: Option<usize>,
    /// The lowest score that counts as an overlap.
    pub overlap: f64,
    pub most_pairs: usize,
}

#[derive(Debug, Serialize)]
pub struct CollectionReport {
    #[serde(flatten)]
    pub size: ListingSize,
    pub overlaps: Vec<ReportedOverlap>,
    /// There are at least this many more.
    pub overlaps_omitted: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plugin: Option<PluginLine>,
    pub ok: bool,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize)]
pub struct ReportedOverlap {
    pub a: String,
    pub b: String,
    pub score: f64,
    pub suggest: [Suggestion; 2],
}

#[derive(Debug, Serialize)]
pub struct Suggestion {
    pub skill: String,
    pub path: String,
    pub trigger: Trigger,
}

#[derive(Debug, Serialize)]
pub struct Trigger {
    pub query: String,
    pub should_trigger: bool,
}

impl App {
    pub fn collection(
        &self,
        paths: &[PathBuf],
        options: &CollectionOptions,
    ) -> Result<CollectionReport> {
        let targets = self.targets(paths)?;
        if targets.skills.is_empty() {
            return Err(nothing_found(paths, &targets.problems));
        }
        let (members, unread): (Vec<_>, Vec<_>) =
            targets.skills.par_iter().map(|it| member(it)).unzip();
        let descriptions = members.iter().map(|member| member.description.as_str());
        let found = find_overlaps(descriptions, options.overlap, options.most_pairs);
        let size = ListingSize::of(&members, options.budget);
        Ok(CollectionReport {
            ok: size.fits(),
            size,
            overlaps: found.pairs.iter().map(|pair| ReportedOverlap::of(pair, &members)).collect(),
            overlaps_omitted: found.omitted,
            plugin: super::plugin_line(paths, &targets.skills),
            problems: targets.problems.into_iter().chain(unread.into_iter().flatten()).collect(),
        })
    }
}

/// Reads `SKILL.md` alone. Only where that fails is the whole folder loaded, to learn why.
fn member(dir: &Path) -> (Member, Option<Problem>) {
    let document = match text::read_bytes(&dir.join(SKILL_MD), limits::SKILL_MD_BYTES) {
        Ok(bytes) if !text::is_binary(&bytes) => Document::parse(Text::decode(bytes)),
        _ => Skill::load(dir).document,
    };
    let field = |key| document.field(key).map(str::to_owned);
    let member = Member {
        name: field("name").unwrap_or_else(|| paths::file_name(dir)),
        path: shown(dir),
        description: field("description").unwrap_or_default(),
        when_to_use: field("when_to_use").unwrap_or_default(),
    };
    let unread =
        document.fault.filter(|it| matches!(it, Fault::Unreadable { .. } | Fault::TooLarge));
    (member, unread.map(|fault| Problem::new(dir, fault.message())))
}

impl ReportedOverlap {
    fn of(&Overlap { a, b, score }: &Overlap, members: &[Member]) -> Self {
        let (a, b) = (&members[a], &members[b]);
        let suggest = [(a, b), (b, a)].map(|(skill, other)| Suggestion {
            skill: skill.name.clone(),
            path: skill.path.clone(),
            trigger: Trigger {
                query: near_miss(&other.name, &other.description),
                should_trigger: false,
            },
        });
        Self { a: a.name.clone(), b: b.name.clone(), score, suggest }
    }
}
