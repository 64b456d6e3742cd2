//! What `skillmark usage` prints.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::Serialize;
use skillmark_skill::{Problem, paths};

use super::{Usage, UsageCounts};
use crate::context::prefixed;
use crate::library::{Library, Placed, Scope};
use crate::switching::agent_named;
use crate::{App, Result, shown, tr};

#[derive(Debug, Serialize)]
pub struct UsageReport {
    /// False if the user has switched the reading of transcripts off.
    pub enabled: bool,
    /// Those that were asked for, or else those that meet any of the skills.
    pub agents: Vec<AgentCoverage>,
    /// One for each real folder, the most used first.
    pub skills: Vec<SkillUsage>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize)]
pub struct AgentCoverage {
    pub agent: String,
    pub name: String,
    /// It has transcripts, and they have been read.
    pub known: bool,
}

#[derive(Debug, Serialize)]
pub struct SkillUsage {
    pub name: String,
    pub path: String,
    #[serde(flatten)]
    pub total: Tally,
    pub agents: Vec<AgentUsage>,
}

#[derive(Debug, Serialize)]
pub struct AgentUsage {
    pub agent: String,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Debug, Serialize)]
pub struct Tally {
    pub status: UsageStatus,
    /// `None` where it is unknown.
    pub uses: Option<u32>,
    pub last_used: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum UsageStatus {
    Used,
    Unused,
    Unknown,
}

impl App {
    /// Reads what is new in the transcripts first. With `agents`, only their skills and uses.
    pub fn usage_report(&self, agents: &[String]) -> Result<UsageReport> {
        let library = Library::scan(self, &Scope::installed());
        let known = &library.survey.agents;
        let id_of = |name: &String| Ok(agent_named(known, name)?.rules.id.as_str());
        let asked: BTreeSet<_> = agents.iter().map(id_of).collect::<Result<_>>()?;
        let unreadable = self.read_transcripts(&|| true)?.unreadable;
        let counts = self.usage_counts();

        let placed = library.place();
        let mut skills: Vec<_> = placed.iter().map(|it| skill_usage(it, &asked, &counts)).collect();
        skills.retain(|skill| asked.is_empty() || !skill.agents.is_empty());
        skills.sort_by_cached_key(|skill| (Reverse(skill.total.uses), skill.name.to_lowercase()));
        let met = skills.iter().flat_map(|skill| &skill.agents).map(|it| it.agent.as_str());
        let listed: BTreeSet<_> = met.chain(asked).collect();
        let agents =
            known.all.iter().map(|agent| &agent.rules).filter(|it| listed.contains(&*it.id));
        let agents = agents.map(|rules| AgentCoverage {
            agent: rules.id.clone(),
            name: rules.name.clone(),
            known: counts.covers(&rules.id),
        });
        let problems = unreadable.iter().map(|(path, error)| {
            Problem::new(path, tr!("usage-transcript-unreadable", cause = error.to_string()))
        });
        Ok(UsageReport {
            enabled: self.preferences().read_usage,
            agents: agents.collect(),
            problems: problems.collect(),
            skills,
        })
    }
}

fn skill_usage(skill: &Placed, asked: &BTreeSet<&str>, counts: &UsageCounts) -> SkillUsage {
    let locations = skill.placement.locations.iter();
    let agents = locations.filter_map(|location| {
        let agent = location.agent.as_deref()?;
        (asked.contains(agent) || asked.is_empty() && location.in_use).then_some(agent)
    });
    let agents: BTreeSet<_> = agents.collect();
    // Some agents call a skill by its folder, and a link need not be named as its target is.
    let plugin = skill.placement.plugin.as_deref();
    let folders = skill.found.paths.iter().map(|it| prefixed(plugin, paths::file_name(it)));
    let names: Vec<_> = folders.chain([skill.name()]).collect();
    let of_agent = |agent: &&str| AgentUsage {
        agent: (*agent).to_owned(),
        tally: counts.of(agent, &names).into(),
    };
    SkillUsage {
        name: skill.name(),
        path: shown(&skill.found.real),
        total: counts.across(&agents, &names).into(),
        agents: agents.iter().map(of_agent).collect(),
    }
}

impl From<Usage> for Tally {
    fn from(usage: Usage) -> Self {
        match usage {
            Usage::Unknown => Self { status: UsageStatus::Unknown, uses: None, last_used: None },
            Usage::Counted { uses, last_used } => Self {
                status: if uses > 0 { UsageStatus::Used } else { UsageStatus::Unused },
                uses: Some(uses),
                last_used: last_used.and_then(|second| Timestamp::from_second(second).ok()),
            },
        }
    }
}
