//! Makes the entries of skills that have been placed together, and those of the lone eval suites.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_checks::audit::Risk;
use skillmark_evidence::node::EVAL_MD;
use skillmark_skill::agents::Location;
use skillmark_skill::{hash, paths};

use super::entry::Listed;
use super::profile::{Profile, agent_names};
use super::{Entry, Kin, Library, Placed, Suite, Tag, card, id_of, notices};
use crate::audit::Accepted;
use crate::changed::LastSeen;
use crate::evals::suite::SuiteLink;
use crate::update::WaitingUpdate;
use crate::usage::{Usage, UsageCounts};
use crate::views::{AgentLocation, Card, Cause, Ownership, SkillLink};
use crate::{App, shown, tr};

/// A page lists this many copies; its card has the full count.
const MOST_COPIES: usize = 50;

/// An entry for each of `skills`, in order, then one for each suite that measures none of them.
pub fn entries<'a>(app: &App, library: &'a Library, skills: Vec<Placed<'a>>) -> Vec<Entry> {
    let names: Vec<_> = skills.iter().map(Placed::name).collect();
    let real = |path: &String| paths::real_or_given(Path::new(path));
    let any_installed = skills.iter().any(|it| it.ownership(library) == Ownership::Installed);
    let shelver = Shelver {
        library,
        kin: Kin::of(&skills, &names, &library.suites, &library.projects),
        skills,
        names,
        added: library.survey.settings.folders.iter().map(|path| (path, real(path))).collect(),
        accepted: app.accepted(),
        usage: app.usage_counts(),
        updates: app.waiting_updates(),
        last_seen: if any_installed {
            app.data.last_seen.read_or_default()
        } else {
            LastSeen::default()
        },
    };
    let of_skills = (0..shelver.skills.len()).into_par_iter().map(|index| shelver.skill(index));
    let lone_suites = shelver.kin.lone_suites.par_iter().map(|&index| &library.suites[index]);
    of_skills.chain(lone_suites.map(|suite| shelver.suite(suite))).collect()
}

struct Shelver<'a> {
    library: &'a Library,
    skills: Vec<Placed<'a>>,
    names: Vec<String>,
    kin: Kin,
    /// Each added folder, as the user gave it and as it really is.
    added: Vec<(&'a String, PathBuf)>,
    accepted: Accepted,
    usage: UsageCounts,
    last_seen: LastSeen,
    updates: HashMap<PathBuf, WaitingUpdate>,
}

impl Shelver<'_> {
    fn skill(&self, index: usize) -> Entry {
        let Placed { found, assessment, placement } = &self.skills[index];
        let copies = self.kin.copies(index);
        let stands_for = if copies[0] == index { copies } else { std::slice::from_ref(&index) };
        let placed = || stands_for.iter().map(|&copy| &self.skills[copy]);
        let locations: Vec<_> =
            placed().flat_map(|it| &it.placement.locations).map(|it| self.named(it)).collect();
        let suites = stands_for.iter().flat_map(|&copy| &self.kin.suites[copy]);
        let suites: Vec<_> = suites.map(|&suite| &self.library.suites[suite]).collect();

        let ownership = self.skills[index].ownership(self.library);
        let seen_as = (ownership == Ownership::Installed).then(|| self.skills[index].lasting_key());
        let seen = seen_as.as_ref().and_then(|key| self.last_seen.skills.get(key));
        let fingerprint = &assessment.fingerprint;
        let accepted = self.accepted.keys_for(found.dir());
        let risks: Vec<_> =
            fingerprint.risks.iter().filter(|it| !accepted.contains(&it.key)).collect();
        let is_new = |risk: &&&Risk| seen.is_some_and(|seen| seen.is_new(risk));
        let new_risks = risks.iter().filter(is_new).map(|&risk| risk.clone()).collect();
        let mut winners = placed().flat_map(|it| &it.placement.shadowed_by);
        let profile = Profile {
            assessment: Some(assessment),
            locations: &locations,
            results: assessment
                .results
                .iter()
                .chain(suites.iter().flat_map(|it| &it.check.measurement))
                .collect(),
            ownership,
            risks,
            news: seen
                .filter(|it| it.fingerprint.subject != fingerprint.subject)
                .map(|it| it.news(fingerprint)),
            update: placed().find_map(|it| self.updates.get(&it.found.real)),
            usage: self.usage_of(index, &locations),
            source: placement.origin.as_ref().map(|origin| &*origin.source),
            loses_to_another: winners.any(|&winner| {
                let winner = self.kin.generated_from[winner].unwrap_or(winner);
                self.skills[winner].assessment.fingerprint.subject != assessment.fingerprint.subject
            }),
        };
        let places: Vec<_> =
            placed().flat_map(|it| it.found.paths.iter().chain([&it.found.real])).collect();
        let mut entry = self.entry(&found.real, &self.names[index], &profile, &places, &suites);
        entry.card.plugin = placement.plugin.clone();
        entry.dir = found.dir().to_owned();
        entry.origin = placement.origin.clone();
        entry.read_only = placement.read_only || self.kin.generated_from[index].is_some();
        (entry.seen_as, entry.new_risks) = (seen_as, new_risks);
        entry.ownership_chosen = self.skills[index].chosen_ownership(self.library).is_some();
        if let Some(listing) = &mut entry.listing {
            listing.tags.extend(placement.plugin.clone().map(Tag::Plugin));
        }
        self.link_relatives(index, &mut entry);
        self.unlist_if_spoken_for(index, &mut entry);
        entry
    }

    fn link_relatives(&self, index: usize, entry: &mut Entry) {
        let links = |skills: &mut dyn Iterator<Item = &usize>| {
            skills.take(MOST_COPIES).map(|&it| self.link(it)).collect()
        };
        let drifted = self.kin.drifted(index, &self.skills);
        let source = self.kin.generated_from[index];
        let others =
            self.kin.copies(index).iter().filter(|&&copy| copy != index && source.is_none());
        let (generated, identical): (Vec<usize>, Vec<usize>) =
            others.partition(|&&copy| self.kin.generated_from[copy].is_some());
        entry.card.identical_copies = identical.len() as u32;
        entry.card.generated_copies = generated.len() as u32;
        entry.card.drifted_copies = drifted.len() as u32;
        entry.card.nested = self.kin.nested[index].iter().map(|&child| self.link(child)).collect();
        entry.identical_copies = links(&mut identical.iter());
        entry.generated_copies = links(&mut generated.iter());
        entry.generated_from = source.map(|source| self.link(source));
        entry.drifted_copies = links(&mut drifted.iter());
        entry.parent = self.kin.parent[index].map(|parent| self.link(parent));
    }

    /// A copy, or a skill inside another, has a page but no card of its own.
    fn unlist_if_spoken_for(&self, index: usize, entry: &mut Entry) {
        let (Placed { found, assessment, .. }, rows) = (&self.skills[index], &mut entry.notices);
        if let Some(source) = self.kin.generated_from[index] {
            // Its source's card speaks for it, except of a risk that only the copy has.
            let known = &self.skills[source].assessment.fingerprint.risks;
            let is_riskier = assessment.fingerprint.risks.len() > known.len();
            rows.retain(|row| is_riskier && matches!(row.cause, Cause::Risk | Cause::Caution));
            entry.listing = None;
        } else if self.kin.copies(index)[0] != index {
            rows.clear();
            entry.listing = None;
        } else if !found.stands_alone {
            // Most agents are not meant to load a skill inside another; its results still matter.
            entry.listing = None;
            // Its files are its parent's too, so the parent's rows already tell of risks and changes.
            use Cause::{Caution, Changed, Risk, Shadowed, WontLoad};
            rows.retain(|row| !matches!(row.cause, WontLoad | Shadowed | Risk | Caution | Changed));
        }
    }

    fn suite(&self, suite: &Suite) -> Entry {
        let node = &suite.node;
        let profile = Profile {
            assessment: None,
            locations: &[],
            results: suite.check.measurement.iter().collect(),
            ownership: Ownership::Mine,
            source: None,
            loses_to_another: false,
            risks: Vec::new(),
            news: None,
            update: None,
            usage: Usage::Unknown,
        };
        let mut entry =
            self.entry(&node.dir, &paths::file_name(&node.dir), &profile, &[&node.dir], &[suite]);
        entry.card.description = Some(tr!("card-suite-description", subject = &node.subject));
        entry.dir = node.root.clone();
        entry.main_file = paths::relative(&node.dir.join(EVAL_MD), &node.root).unwrap_or_default();
        entry
    }

    /// What skills and suites have in common.
    fn entry(
        &self,
        real: &Path,
        name: &str,
        profile: &Profile,
        places: &[&PathBuf],
        suites: &[&Suite],
    ) -> Entry {
        let assessment = profile.assessment;
        // One folder can be both a skill and the node of another subject.
        let id = if assessment.is_some() { id_of(real) } else { id_of(&real.join(EVAL_MD)) };
        let concerns = notices::concerns(profile);
        let holds = |(given, real): &&(&String, PathBuf)| {
            places.iter().any(|it| it.starts_with(given) || it.starts_with(real))
        };
        let folders: Vec<_> = self.added.iter().filter(holds).map(|(given, _)| *given).collect();
        let mut agents: Vec<_> =
            profile.in_use().filter_map(|it| it.location.agent.clone()).collect();
        agents.sort();
        agents.dedup();
        let filters = card::filters(profile, &concerns).into_iter().map(Tag::Filter);
        let tags = filters.chain(agents.into_iter().map(Tag::Agent));
        let tags = tags.chain(folders.iter().map(|&path| Tag::Folder(path.clone()))).collect();
        let card = Card {
            id: id.clone(),
            name: name.to_owned(),
            description: assessment.and_then(|it| it.description.clone()),
            path: shown(real),
            level: assessment.map(|it| it.level),
            level_label: card::level_label(profile),
            freshness: profile.verdict(),
            ownership: profile.ownership,
            plugin: None,
            agents: agent_names(profile.in_use()),
            folders: folders.iter().map(|path| paths::file_name(Path::new(path))).collect(),
            tokens: assessment.map(|it| it.tokens),
            usage: profile.usage,
            status: card::status(profile, &concerns),
            next: card::next_step(profile, &concerns),
            identical_copies: 0,
            drifted_copies: 0,
            generated_copies: 0,
            nested: Vec::new(),
            sample: profile.results.iter().any(|result| result.sample),
            modified: assessment.map_or(0, |it| it.modified),
        };
        let measured = suites
            .iter()
            .map(|it| format!("{:?} {:?}", it.check.measurement, SuiteLink::of(&it.node)));
        Entry {
            card,
            dir: real.to_owned(),
            main_file: assessment.map(|it| it.main_file.clone()).unwrap_or_default(),
            version: hash::parts(
                assessment.map(|it| it.content.clone()).into_iter().chain(measured),
            ),
            listing: Some(Listed { attention: card::attention(profile, &concerns), tags }),
            notices: notices::rows(&id, name, profile, concerns),
            locations: profile.locations.to_vec(),
            origin: None,
            parent: None,
            identical_copies: Vec::new(),
            drifted_copies: Vec::new(),
            generated_copies: Vec::new(),
            generated_from: None,
            nodes: suites.iter().map(|suite| shown(&suite.node.dir)).collect(),
            seen_as: None,
            new_risks: Vec::new(),
            read_only: false,
            ownership_chosen: false,
        }
    }

    fn usage_of(&self, index: usize, locations: &[AgentLocation]) -> Usage {
        let in_use = locations.iter().filter(|it| it.location.in_use);
        let mut agents: Vec<_> = in_use.filter_map(|it| it.location.agent.as_deref()).collect();
        agents.sort_unstable();
        agents.dedup();
        let folder = paths::file_name(self.skills[index].found.dir());
        let folder = self.skills[index]
            .placement
            .plugin
            .iter()
            .fold(folder, |folder, plugin| format!("{plugin}:{folder}"));
        self.usage.across(&agents, &[self.names[index].as_str(), folder.as_str()])
    }

    fn link(&self, index: usize) -> SkillLink {
        let real = &self.skills[index].found.real;
        SkillLink { id: id_of(real), name: self.names[index].clone(), path: shown(real) }
    }

    fn named(&self, location: &Location) -> AgentLocation {
        let agent = location.agent.as_deref().and_then(|id| self.library.survey.agents.get(id));
        AgentLocation {
            location: location.clone(),
            agent_name: agent.map(|it| it.rules.name.clone()),
        }
    }
}
