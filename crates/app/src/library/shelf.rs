//! A library as the window shows it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_checks::audit::Risk;
use skillmark_evidence::node::EVAL_MD;
use skillmark_skill::agents::Location;
use skillmark_skill::{hash, paths};

use super::entry::Listed;
use super::kin::Kin;
use super::profile::{Profile, agent_names};
use super::{Entry, Groups, Library, Placed, Suite, Tag, card, id_of, notices};
use crate::audit::Accepted;
use crate::changed::LastSeen;
use crate::evals::suite::SuiteLink;
use crate::usage::{Usage, UsageCounts};
use crate::views::{AgentLocation, Card, Cause, InboxRow, Ownership, SkillLink};
use crate::{App, shown, tr};

/// A page lists this many copies; its card has the full count.
const MOST_COPIES: usize = 50;

pub struct Shelf {
    pub entries: Vec<Entry>,
    pub notices: Vec<InboxRow>,
    pub groups: Groups,
}

impl Shelf {
    pub fn of(app: &App, library: &Library) -> Self {
        let skills = library.place();
        let names: Vec<_> = skills.iter().map(Placed::name).collect();
        let kin = Kin::of(&skills, &names, &library.suites, &library.projects);
        let real = |path: &String| paths::real(Path::new(path)).unwrap_or_else(|_| path.into());
        let added = library.survey.settings.folders.iter().map(|path| (path, real(path))).collect();
        let shelver = Shelver {
            library,
            skills,
            names,
            kin,
            added,
            accepted: app.accepted(),
            usage: app.usage_counts(),
            updates: app.waiting_updates(),
            last_seen: app.data.last_seen.read_or_default(),
        };

        let of_skills = (0..shelver.skills.len()).into_par_iter().map(|index| shelver.skill(index));
        let of_suites =
            shelver.kin.lone_suites.par_iter().map(|&index| shelver.suite(&library.suites[index]));
        let (entries, rows): (Vec<_>, Vec<_>) = of_skills.chain(of_suites).unzip();
        let mut notices: Vec<_> =
            rows.into_iter().flatten().chain(notices::unreadable(library)).collect();
        notices.extend(library.projects.iter().filter_map(|project| project.row.clone()));
        notices.sort_by_cached_key(|row| (row.cause, row.name.to_lowercase()));
        Self { groups: Groups::count(&entries, &library.survey), entries, notices }
    }

    /// The page on which a skill's or an eval node's results are shown, by its real folder.
    pub fn pages_by_folder(&self) -> HashMap<&str, &Entry> {
        let folders = |entry| std::iter::repeat(entry).zip(Entry::folders(entry));
        self.entries.iter().flat_map(folders).map(|(entry, folder)| (folder, entry)).collect()
    }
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
    updates: HashMap<PathBuf, String>,
}

impl Shelver<'_> {
    fn skill(&self, index: usize) -> (Entry, Vec<InboxRow>) {
        let Placed { found, assessment, placement } = &self.skills[index];
        let copies = self.kin.copies(index);
        let stands_for = if copies[0] == index { copies } else { std::slice::from_ref(&index) };
        let placed = || stands_for.iter().map(|&copy| &self.skills[copy]);
        let locations: Vec<_> =
            placed().flat_map(|it| &it.placement.locations).map(|it| self.named(it)).collect();
        let suites = stands_for.iter().flat_map(|&copy| &self.kin.suites[copy]);
        let suites: Vec<_> = suites.map(|&suite| &self.library.suites[suite]).collect();

        let chosen = self.skills[index].chosen_ownership(self.library);
        let ownership = chosen.unwrap_or(self.skills[index].usual_ownership());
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
        let (mut entry, mut rows) =
            self.entry(&found.real, &self.names[index], &profile, &places, &suites);

        let links = |skills: &mut dyn Iterator<Item = &usize>| {
            skills.take(MOST_COPIES).map(|&it| self.link(it)).collect()
        };
        let drifted = self.kin.drifted(index, &self.skills);
        entry.card.plugin = placement.plugin.clone();
        let source = self.kin.generated_from[index];
        let others = copies.iter().filter(|&&copy| copy != index && source.is_none());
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
        entry.dir = found.dir().to_owned();
        entry.origin = placement.origin.clone();
        entry.read_only = placement.read_only || source.is_some();
        (entry.seen_as, entry.new_risks) = (seen_as, new_risks);
        entry.ownership_chosen = chosen.is_some();
        if let Some(listing) = &mut entry.listing {
            listing.tags.extend(placement.plugin.clone().map(Tag::Plugin));
        }
        if let Some(source) = source {
            // Its source's card speaks for it, except of a risk that only the copy has.
            let known = &self.skills[source].assessment.fingerprint.risks;
            let is_riskier = fingerprint.risks.len() > known.len();
            rows.retain(|row| is_riskier && matches!(row.cause, Cause::Risk | Cause::Caution));
            entry.listing = None;
        } else if copies[0] != index {
            (entry.listing, rows) = (None, Vec::new());
        } else if !found.stands_alone {
            // Most agents are not meant to load a skill inside another; its results still matter.
            entry.listing = None;
            // Its files are its parent's too, so the parent's rows already tell of risks and changes.
            use Cause::{Caution, Changed, Risk, Shadowed, WontLoad};
            rows.retain(|row| !matches!(row.cause, WontLoad | Shadowed | Risk | Caution | Changed));
        }
        (entry, rows)
    }

    fn suite(&self, suite: &Suite) -> (Entry, Vec<InboxRow>) {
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
        let (mut entry, rows) =
            self.entry(&node.dir, &paths::file_name(&node.dir), &profile, &[&node.dir], &[suite]);
        entry.card.description = Some(tr!("card-suite-description", subject = &node.subject));
        entry.dir = node.root.clone();
        entry.main_file = paths::relative(&node.dir.join(EVAL_MD), &node.root).unwrap_or_default();
        (entry, rows)
    }

    /// What skills and suites have in common.
    fn entry(
        &self,
        real: &Path,
        name: &str,
        profile: &Profile,
        places: &[&PathBuf],
        suites: &[&Suite],
    ) -> (Entry, Vec<InboxRow>) {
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
        let entry = Entry {
            card,
            dir: real.to_owned(),
            main_file: assessment.map(|it| it.main_file.clone()).unwrap_or_default(),
            version: hash::parts(
                assessment.map(|it| it.content.clone()).into_iter().chain(measured),
            ),
            listing: Some(Listed { attention: card::attention(profile, &concerns), tags }),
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
        };
        (entry, notices::rows(&id, name, profile, concerns))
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
