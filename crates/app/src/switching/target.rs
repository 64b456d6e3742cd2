//! One switch to move, and what can stand in its way.

use std::path::{Path, PathBuf};

use skillmark_messages::Join;
use skillmark_skill::agents::{Handle, InstalledAgent, SwitchKind, SwitchPosition};

use super::SwitchObstacle;
use super::stock::Stock;
use crate::{shown, tr};

pub(super) struct Target<'a> {
    /// The chosen skill, in the stock. The handle may be that of an identical copy.
    pub skill: usize,
    pub handle: &'a Handle,
    pub agent: &'a InstalledAgent,
    /// The only project that was asked for.
    pub project: Option<&'a Path>,
    pub position: SwitchPosition,
}

#[derive(Clone)]
pub(super) struct Obstacle {
    pub cause: SwitchObstacle,
    pub reason: String,
    pub move_affects: Vec<String>,
}

impl Obstacle {
    pub fn new(cause: SwitchObstacle, reason: String) -> Self {
        Self { cause, reason, move_affects: Vec::new() }
    }
}

impl Target<'_> {
    /// The project whose settings are written. `None` for the user's.
    pub fn written_project(&self) -> Option<&Path> {
        let has_its_own = self.agent.switch_kind().is_some_and(SwitchKind::has_project_settings);
        self.project.or(self.handle.project.as_deref()).filter(|_| has_its_own)
    }

    /// The files that may be edited, strongest first.
    pub fn files(&self) -> Vec<PathBuf> {
        self.agent.own_settings(self.written_project())
    }

    /// The switch that can do it, if there is one.
    pub fn switch(&self, stock: &Stock) -> Result<SwitchKind, Obstacle> {
        let agent = &self.agent.rules.name;
        let Some(kind) = self.agent.switch_kind().filter(|_| !self.files().is_empty()) else {
            return Err(self.no_switch(stock));
        };
        let is_for_everywhere = self.handle.project.is_none();
        let (cause, reason) = if !kind.positions().contains(&self.position) {
            (SwitchObstacle::NoPosition, tr!("switch-only-on-off", agent = agent))
        } else if self.handle.plugin.is_some() && self.position.limit().is_some() {
            (SwitchObstacle::NoPosition, tr!("switch-plugin-only-on-off"))
        } else if self.project.is_some() && is_for_everywhere && !kind.has_project_settings() {
            (SwitchObstacle::NotPerProject, tr!("switch-not-per-project", agent = agent))
        } else if let Some(gone) = self.written_project().filter(|project| !project.is_dir()) {
            (SwitchObstacle::NotLoaded, tr!("path-missing", path = shown(gone)))
        } else {
            return Ok(kind);
        };
        Err(Obstacle::new(cause, reason))
    }

    fn no_switch(&self, stock: &Stock) -> Obstacle {
        let moved = self.handle;
        // Moving a real folder also breaks every link to it.
        let is_link = moved.path.is_symlink();
        let loses_it = |other: &&Handle| {
            let shares_it =
                if is_link { other.path == moved.path } else { other.real == moved.real };
            shares_it && other.in_use && other.refusal.is_none() && other.agent != moved.agent
        };
        let others = stock.handles(self.skill, self.project).filter(loses_it);
        let mut move_affects: Vec<_> =
            others.filter_map(|it| Some(stock.agents.get(&it.agent)?.rules.name.clone())).collect();
        move_affects.sort();
        move_affects.dedup();
        let reason = tr!(
            "switch-none",
            agent = &self.agent.rules.name,
            path = shown(&moved.path),
            count = move_affects.len(),
            others = move_affects.join_items()
        );
        Obstacle { cause: SwitchObstacle::NoSwitch, reason, move_affects }
    }
}
