//! What is known of a skill before it is installed: level, audit, cost and overlap.

use rayon::prelude::*;
use skillmark_catalog::install::Provenance;
use skillmark_catalog::sources::Manifest;
use skillmark_checks::audit::{Acceptances, AuditStatus, Scorecard, audit};
use skillmark_checks::collection::{USUAL_THRESHOLD, overlaps_between};
use skillmark_checks::{Level, Rank};
use skillmark_evidence::Evidence;
use skillmark_evidence::goldens::Trust;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{Skill, paths};

use super::search::{Listed, id_of};
use super::{CatalogAudit, CatalogCard, CatalogFacts, CatalogOverlap, CatalogPreview, Offer};
use crate::library::{self, Library, Scope};
use crate::views::{FileContent, FileEntry, LibraryQuery};
use crate::{App, Error, Result, files, lock, shown, tr};

const MOST_OVERLAPS: usize = 3;

/// A skill that the user has.
struct Present {
    id: String,
    name: String,
    description: String,
    /// Its real folder.
    path: String,
}

impl App {
    pub fn catalog_preview(&self, id: &str) -> Result<CatalogPreview> {
        let (address, offer) = self.listed_by_id(id)?;
        let skill = offer.skill()?;
        let (rank, _, scorecard) = self.judge_offer(&skill, &self.trust().trust);
        let files = skill.files.iter().map(|it| FileEntry { path: it.path.clone(), size: it.size });
        let mut files: Vec<_> = files.collect();
        files.sort_by_key(|file| file.path != SKILL_MD);
        Ok(CatalogPreview {
            card: self.cards_of(&[(&address, &offer)]).remove(0),
            summary: scorecard.capabilities.summary(),
            extras: offer.manifest.as_ref().map(extras).unwrap_or_default(),
            to_do: rank.next,
            scorecard,
            files,
        })
    }

    /// Only a file that the preview lists can be read.
    pub fn catalog_file(&self, id: &str, path: &str) -> Result<FileContent> {
        let offer = self.offer_by_id(id)?;
        if let Some(file) = offer.listing()?.files.iter().find(|file| file.path == path) {
            return Ok(files::read(&file.on_disk));
        }
        let missing = || Error::not_found(tr!("path-missing", path = path));
        Ok(files::content(path, offer.files()?.remove(path).ok_or_else(missing)?.bytes.to_vec()))
    }

    pub(super) fn cards_of(&self, listed: &[Listed]) -> Vec<CatalogCard> {
        if listed.is_empty() {
            return Vec::new();
        }
        let (trust, present) = (self.trust().trust, self.present_skills());
        let records = self.records().readable().0;
        let alike = overlaps_between(
            listed.iter().map(|(_, offer)| offer.description.as_str()),
            present.iter().map(|it| it.description.as_str()),
            USUAL_THRESHOLD,
        );
        let card = |(place, (address, offer)): (usize, &Listed)| {
            let provenance = Provenance::of(offer);
            let own = records
                .iter()
                .filter(|it| it.source.as_ref().is_some_and(|it| it.is_same_skill(&provenance)));
            let own: Vec<_> = own
                .flat_map(|it| it.copies())
                .filter_map(|it| paths::real(it).ok())
                .map(|it| shown(&it))
                .collect();
            let score_with =
                |other| alike.iter().find(|it| (it.a, it.b) == (place, other)).map(|it| it.score);
            let others = present.iter().enumerate().filter(|(_, it)| !own.contains(&it.path));
            let overlaps = others.filter_map(|(other, it)| {
                let (same_name, score) = (it.name == offer.name, score_with(other));
                (same_name || score.is_some()).then(|| CatalogOverlap {
                    id: it.id.clone(),
                    name: it.name.clone(),
                    same_name,
                    score,
                })
            });
            CatalogCard {
                id: id_of(offer),
                name: offer.name.clone(),
                description: offer.description.clone(),
                source: address.to_string(),
                path: offer.path.clone(),
                commit: offer.checkout.commit.clone(),
                version: offer.version.clone(),
                plugin: offer.plugin.clone(),
                facts: self.facts_of(offer, &trust).unwrap_or_else(|error| CatalogFacts {
                    fault: Some(error.message),
                    ..CatalogFacts::default()
                }),
                installed: !own.is_empty(),
                overlaps: closest(overlaps.collect()),
            }
        };
        listed.par_iter().enumerate().map(card).collect()
    }

    fn facts_of(&self, offer: &Offer, trust: &Trust) -> Result<CatalogFacts> {
        let (id, stamp) = (id_of(offer), offer.listing()?.stamp());
        if let Some((_, facts)) =
            lock(&self.sources.facts).get(&id).filter(|(known, _)| *known == stamp)
        {
            return Ok(facts.clone());
        }
        let skill = offer.skill()?;
        let (rank, has_run, scorecard) = self.judge_offer(&skill, trust);
        let risks = scorecard.risks();
        let facts = CatalogFacts {
            level: Some(rank.level),
            level_label: Some(match rank.level {
                Level::Tested if !has_run => tr!("level-tested-never-run"),
                level => level.label(),
            }),
            audit: Some(CatalogAudit {
                status: risks.first().map_or(AuditStatus::Pass, |risk| risk.status),
                label: risks
                    .first()
                    .map_or_else(|| tr!("source-no-risk"), |risk| risk.label.clone()),
                risks: risks.len(),
            }),
            tokens: Some(skillmark_checks::body_tokens(&skill)),
            listing_tokens: Some(skillmark_checks::tokens(&format!(
                "{}: {}",
                offer.name, offer.description
            ))),
            fault: None,
        };
        lock(&self.sources.facts).insert(id, (stamp, facts.clone()));
        Ok(facts)
    }

    /// The flag says whether it comes with any result.
    fn judge_offer(&self, skill: &Skill, trust: &Trust) -> (Rank, bool, Scorecard) {
        let evidence = Evidence::load(skill, trust);
        let rank = self.rank(skill, &evidence);
        (rank, !evidence.results.newest.is_empty(), audit(skill, &Acceptances::new()))
    }

    /// From the index while it is watched, as a search runs on every key.
    fn present_skills(&self) -> Vec<Present> {
        let all = LibraryQuery { limit: u32::MAX, ..LibraryQuery::default() };
        if let Some(Ok(page)) = self.monitor.is_connected().then(|| self.index.cards(&all)) {
            let skills = page.cards.into_iter().filter(|card| card.level.is_some());
            let present = skills.map(|it| Present {
                id: it.id,
                name: it.name,
                description: it.description.unwrap_or_default(),
                path: it.path,
            });
            return present.collect();
        }
        let library = Library::scan(self, &Scope::installed());
        let skills = library.place().into_iter().filter(|skill| skill.found.stands_alone);
        let present = skills.map(|skill| Present {
            id: library::id_of(&skill.found.real),
            name: skill.name(),
            description: skill.assessment.description.clone().unwrap_or_default(),
            path: shown(&skill.found.real),
        });
        present.collect()
    }
}

/// Copies have one name, and are told once.
fn closest(mut overlaps: Vec<CatalogOverlap>) -> Vec<CatalogOverlap> {
    overlaps.sort_by(|a, b| {
        let by_score = b.score.unwrap_or_default().total_cmp(&a.score.unwrap_or_default());
        b.same_name.cmp(&a.same_name).then(by_score).then(a.name.cmp(&b.name))
    });
    overlaps.dedup_by(|a, b| a.name == b.name);
    overlaps.truncate(MOST_OVERLAPS);
    overlaps
}

fn extras(manifest: &Manifest) -> Vec<String> {
    let tools = || manifest.install.values();
    let servers = tools().flat_map(|tool| tool.mcp_servers.keys());
    let scripts = tools().flat_map(|tool| tool.postinstall.iter().chain(&tool.postremove));
    let hook = manifest.activation.as_ref().and_then(|it| it.claude_hook_directive.as_ref());
    let mut extras: Vec<_> = (servers.map(|name| tr!("source-extra-server", name = name)))
        .chain(scripts.map(|script| tr!("source-extra-script", script = script)))
        .chain(hook.map(|_| tr!("source-extra-hook")))
        .chain(tools().any(|tool| tool.append).then(|| tr!("source-extra-block")))
        .collect();
    extras.sort();
    extras.dedup();
    extras
}
