//! From requests to one change set and its preview.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_skill::agents::{ConfigFiles, InstalledAgent, SwitchPosition};

use super::board::Board;
use super::draft::{Attempt, Draft};
use super::stock::Stock;
use super::target::{Obstacle, Target};
use super::{BlockedSwitch, SwitchObstacle, SwitchPreview, SwitchRequest, SwitchedSkill, wording};
use crate::library::Library;
use crate::{Result, folder_argument, shown, tr};

pub struct SwitchPlan {
    pub preview: SwitchPreview,
    pub(super) set: ChangeSet,
}

struct Planner<'a> {
    stock: &'a Stock<'a>,
    before: Board<'a>,
    attempts: Vec<Attempt<'a>>,
    preview: SwitchPreview,
}

impl SwitchPlan {
    /// All of `requests` as one operation. `library` must hold their skills.
    pub(crate) fn of(library: &Library, requests: &[SwitchRequest]) -> Result<Self> {
        Self::from_stock(&Stock::of(library), &library.survey.settings.folders, requests)
    }

    /// `added` are the user's projects, whose own settings may override a change.
    pub(super) fn from_stock(
        stock: &Stock,
        added: &[String],
        requests: &[SwitchRequest],
    ) -> Result<Self> {
        let folder = |project: &str| folder_argument(Path::new(project));
        let projects = requests.iter().map(|it| it.project.as_deref().map(folder).transpose());
        let projects: Vec<Option<PathBuf>> = projects.collect::<Result<_>>()?;
        let mut planner = Planner {
            stock,
            before: Board::new(stock.agents, ConfigFiles::default()),
            attempts: Vec::new(),
            preview: SwitchPreview::default(),
        };
        for (request, project) in requests.iter().zip(&projects) {
            let agent = super::agent_named(stock.agents, &request.agent)?;
            for id in &request.skills {
                planner.consider(stock.find(id)?, agent, project.as_deref(), request.position);
            }
        }
        Ok(planner.finish(added))
    }
}

impl<'a> Planner<'a> {
    fn consider(
        &mut self,
        skill: usize,
        agent: &'a InstalledAgent,
        project: Option<&'a Path>,
        position: SwitchPosition,
    ) {
        let (mut is_loaded, mut refusal) = (false, None);
        for handle in self.stock.handles(skill, project).filter(|it| it.agent == agent.rules.id) {
            let now = self.before.setting(agent, project, handle).position;
            // A rule for a skill that never loads could only catch another of the same name.
            if now == SwitchPosition::On && handle.refusal.is_some() {
                refusal = handle.refusal.clone();
                continue;
            }
            is_loaded = true;
            let target = Target { skill, handle, agent, project, position };
            match (self.broken_settings(&target), target.switch(self.stock)) {
                (Some(obstacle), _) => self.block(skill, agent, obstacle),
                _ if now == position => {
                    self.preview.unchanged.push(self.stock.describe(skill, agent))
                }
                (None, Ok(kind)) => self.attempts.push(Attempt::new(target, kind)),
                (None, Err(obstacle)) => self.block(skill, agent, obstacle),
            }
        }
        if !is_loaded {
            let agent_name = &agent.rules.name;
            let reason = match refusal {
                Some(cause) => tr!("switch-refused-by-agent", agent = agent_name, cause = cause),
                None => tr!("switch-not-loaded", agent = agent_name),
            };
            self.block(skill, agent, Obstacle::new(SwitchObstacle::NotLoaded, reason));
        }
    }

    /// A file that cannot be read may hold anything, so nothing is "as asked already".
    fn broken_settings(&self, target: &Target) -> Option<Obstacle> {
        let files = target.files();
        let problem = self.before.config.problems.iter().find(|it| files.contains(&it.path))?;
        let reason =
            tr!("switch-settings-broken", file = shown(&problem.path), cause = &problem.message);
        Some(Obstacle::new(SwitchObstacle::SettingsUnusable, reason))
    }

    fn block(&mut self, skill: usize, agent: &InstalledAgent, obstacle: Obstacle) {
        let Obstacle { cause, reason, move_affects } = obstacle;
        let skill = self.stock.describe(skill, agent);
        let blocked = BlockedSwitch { skill, cause, reason, move_affects };
        if self.preview.blocked.last() != Some(&blocked) {
            self.preview.blocked.push(blocked);
        }
    }

    fn finish(mut self, added: &[String]) -> SwitchPlan {
        let mut attempts = std::mem::take(&mut self.attempts);
        let mut draft = Draft::settle(self.stock.agents, &mut self.before.config, &mut attempts);
        let mut moved = Vec::new();
        for Attempt { target, obstacle, .. } in attempts {
            match obstacle {
                Some(obstacle) => self.block(target.skill, target.agent, obstacle),
                None => moved.push(target),
            }
        }
        let siblings = self.siblings(&moved, &mut draft.after);
        let mut preview = SwitchPreview {
            switched: moved.iter().map(|it| self.stock.describe(it.skill, it.agent)).collect(),
            siblings,
            files: draft.files.iter().map(|(path, edited)| wording::edit(path, edited)).collect(),
            notes: overriding_projects(self.stock, &moved, added, &mut draft.after),
            ..self.preview
        };
        list_each_once(&mut preview);
        preview.summary = wording::summary(&moved, &preview.switched);
        draft.set.summarise(preview.summary.clone());
        SwitchPlan { preview, set: draft.set }
    }

    /// The skills that were not chosen and whose switches the edits move all the same.
    fn siblings(&mut self, moved: &[Target], after: &mut Board) -> Vec<SwitchedSkill> {
        let chosen: HashSet<_> =
            moved.iter().map(|it| (&it.handle.agent, &it.handle.real)).collect();
        let mut seen = HashSet::new();
        let mut siblings = Vec::new();
        for target in
            moved.iter().filter(|it| seen.insert((&it.handle.agent, it.written_project())))
        {
            for (index, skill) in self.stock.skills.iter().enumerate() {
                for handle in skill.handles.iter().filter(|it| it.agent == target.handle.agent) {
                    if handle.refusal.is_some() || chosen.contains(&(&handle.agent, &handle.real)) {
                        continue;
                    }
                    let project = target.written_project().filter(|it| handle.is_seen_from(it));
                    let was = self.before.setting(target.agent, project, handle).position;
                    if after.setting(target.agent, project, handle).position != was {
                        siblings.push(self.stock.describe(index, target.agent));
                    }
                }
            }
        }
        siblings
    }
}

/// A note for each project whose own settings will win over a change to the user's.
fn overriding_projects(
    stock: &Stock,
    moved: &[Target],
    projects: &[String],
    after: &mut Board,
) -> Vec<String> {
    let mut notes = Vec::new();
    for target in moved.iter().filter(|it| it.project.is_none() && it.handle.project.is_none()) {
        for project in projects {
            let setting = after.setting(target.agent, Some(Path::new(project)), target.handle);
            if let Some(file) = setting.file.filter(|_| setting.position != target.position) {
                let skill = stock.name_of(target.handle);
                notes.push(tr!("switch-project-overrides", skill = skill, file = shown(file)));
            }
        }
    }
    notes.dedup();
    notes
}

/// A skill that an agent meets in several places is listed once, under what matters most.
fn list_each_once(preview: &mut SwitchPreview) {
    let key = |skill: &SwitchedSkill| (skill.id.clone(), skill.agent.clone());
    let mut listed = HashSet::new();
    preview.switched.retain(|skill| listed.insert(key(skill)));
    preview.siblings.retain(|skill| listed.insert(key(skill)));
    listed.extend(preview.blocked.iter().map(|blocked| key(&blocked.skill)));
    preview.unchanged.retain(|skill| listed.insert(key(skill)));
}
